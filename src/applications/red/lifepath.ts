import { actorAt } from "../../foundry/situation.ts";
import { say, warn } from "../../foundry/words.ts";
import { valueAt } from "../../rules/core/data.ts";
import { text } from "../../rules/core/text.ts";
import { LIFEPATH } from "../../rules/red/model/campaign.ts";
import { draftOf, saveEdit } from "../forms/editable.ts";
import type { Opening } from "../ruleset-ui.ts";
import { editableOf } from "../sheets/document-form.ts";

/** One line of `red/lifepath`. */
export interface LifepathField {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  /** Whether the GM has attached a roll table to it. */
  readonly rollable: boolean;
}

export interface LifepathView {
  readonly fields: readonly LifepathField[];
  readonly anyTable: boolean;
  readonly isGm: boolean;
}

/** The UUID of the roll table that the GM has attached to a field, or "". */
export function tableFor(field: string): string {
  const uuid = game.settings.get("flatline", "lifepathTables")[field];
  return typeof uuid === "string" ? uuid : "";
}

export function lifepathView(actor: Actor.Implementation): LifepathView {
  const draft = draftOf(editableOf(actor));
  const fields = LIFEPATH.map((id) => {
    const value = valueAt(draft, `lifepath.${id}`);
    return {
      id,
      label: say(text(`red.lifepath.${id}`)),
      value: typeof value === "string" ? value : "",
      rollable: actor.isOwner && tableFor(id) !== "",
    };
  });
  return { fields, anyTable: fields.some(({ rollable }) => rollable), isGm: game.user.isGM };
}

/** Rolls the field that is the link's `page`, or with none every empty field that has a table. */
export async function rollLifepath({ actor: uuid = "", page: field }: Opening): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) return;
  const due = lifepathView(actor).fields.filter(
    ({ id, value, rollable }) => rollable && (field ? id === field : value === ""),
  );
  for (const { id, label } of due) {
    const result = await rollOn(tableFor(id));
    if (result) await saveEdit(editableOf(actor), { lifepath: { [id]: result } });
    else warn(text("red.story.noResult", { field: label }));
  }
}

/** A roll, unlike a draw, marks no result as used, which only the table's owner could do. */
async function rollOn(uuid: string): Promise<string> {
  const table = await fromUuid(uuid);
  if (!(table instanceof RollTable)) return "";
  const { results } = await table.roll();
  return results
    .map(({ name, description }) => [name, withoutMarkup(description)].filter(Boolean).join(": "))
    .join("; ");
}

function withoutMarkup(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent?.trim() ?? "";
}
