import { say } from "../../foundry/words.ts";
import { clamp, valueAt } from "../../rules/core/data.ts";
import { distanceBetween } from "../../rules/core/situation.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import { signed, text } from "../../rules/core/text.ts";
import { draftOf } from "../forms/editable.ts";
import { formOf } from "../forms/field-view.ts";
import { editableOf } from "./document-form.ts";
import type { SheetKit } from "./sheet-kit.ts";

/** What every ruleset's sheet can show without asking: the shared parts draw on these. */
export function commonContext(kit: SheetKit): object {
  const { actor, ruleset, fighter, situation, vitals } = kit;
  const editable = editableOf(actor);
  const hp = Number(valueAt(draftOf(editable), "hp.value"));
  const owner = { ruleset: ruleset.id, prefix: kit.sheet.id, named: true };
  return {
    hp: { value: hp, max: vitals.maxHp, percent: clamp((100 * hp) / (vitals.maxHp || 1), 0, 100) },
    state: { label: say(vitals.label), tone: vitals.tone },
    conditions: fighter.statuses
      .filter((id) => id in ruleset.statuses && !ruleset.marks.includes(id) && id !== vitals.woundState)
      .map((id) => say(text(`status.${id}`))),
    penalties: vitals.penalties
      .filter(({ value }) => value !== 0)
      .map(({ label, value }) => `${say(label)} ${signed(value)}`),
    turn: situation.fight && {
      mine: situation.fight.current === fighter.id,
      canEnd: situation.fight.current === fighter.id && actor.isOwner,
      parts: ruleset
        .budget(fighter, situation)
        .parts.map((part) => ({ ...part, label: say(part.label), left: say(part.left) })),
    },
    target: targetLine(kit),
    actions: kit.buttons(({ group }) => group === "action"),
    more: kit.buttons(({ group }) => group === "more"),
    gm: kit.buttons(({ group }) => group === "gm"),
    form: formOf(editable, owner),
  };
}

function targetLine({ targets, situation, fighter, ruleset }: SheetKit): string {
  const [target, ...others] = targets;
  if (!target) return say(text("sheet.noTarget"));
  const metres = others.length > 0 ? null : distanceBetween(situation, fighter, target);
  const names = targets.map(({ name }) => name);
  if (metres === null) return say(text("sheet.targets", { names }));
  const [key, distance] =
    ruleset.units === "feet"
      ? ["sheet.targetFeet", metres / METRES_PER_FOOT]
      : ["sheet.targetMetres", metres];
  return say(text(key, { names, distance: Math.round(distance * 10) / 10 }));
}
