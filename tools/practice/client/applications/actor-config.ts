import { dataOf, listOf, messageOf } from "../../shared/data.ts";
import { h } from "../core/dom.ts";
import { escapeHTML } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import type { Actor } from "../documents/actor.ts";
import { users } from "../documents/world.ts";
import { prompt, selectRow } from "./prompt.ts";

const OWNER = 3;
const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", [OWNER]: "Owner" };

/** Foundry's Configure Ownership and Import Data, in one window. A player's first actor is their character. */
export async function configureActor(actor: Actor): Promise<void> {
  const players = users.filter(({ isGM }) => !isGM);
  const answer = await prompt(
    `Configure ${actor.name}`,
    ...players.map((user) => selectRow(user.name, user.id, LEVELS, String(actor.getUserLevel(user)))),
    h(
      "label",
      { class: "form-group" },
      "Import Data",
      h("input", { type: "file", name: "file", accept: ".json" }),
    ),
  );
  if (!answer) return;
  await actor.update({ ownership: Object.fromEntries(players.map(({ id }) => [id, Number(answer[id])])) });
  for (const user of players) {
    const owns = actor.getUserLevel(user) === OWNER;
    if (owns && !user.character) await user.update({ character: actor.id });
    if (!owns && user.character === actor) await user.update({ character: null });
  }
  if (!(answer.file instanceof File) || answer.file.name === "") return;
  await importData(actor, answer.file).catch((error: unknown) =>
    notifications.error(escapeHTML(messageOf(error))),
  );
}

/** It is an update, so nothing that a system does for a new actor is done for it. */
async function importData(actor: Actor, file: File): Promise<void> {
  const { name, type, img, system, prototypeToken, items } = dataOf(JSON.parse(await file.text()));
  if (type !== actor.type) throw new Error(`${file.name} does not hold an actor of ${actor.name}'s type.`);
  await actor.update({ name, img, system, prototypeToken });
  await actor.deleteEmbeddedDocuments(
    "Item",
    actor.items.map(({ id }) => id),
  );
  await actor.createEmbeddedDocuments("Item", listOf(items), { keepId: true });
}
