import { actorData } from "../../import/red/documents.ts";
import type { Entry } from "./entry.ts";

/** Actors in one request to the server. */
const AT_ONCE = 50;

/** The world's actor of the same name and type, for each entry that is still to be imported. No actor serves twice. */
export function twinsOf(entries: readonly Entry[]): Map<Entry, Actor.Implementation> {
  const keyOf = (type: string, name: string): string => `${type} ${name.toLowerCase()}`;
  const taken = new Set(entries.map(({ saved }) => saved?.id));
  const free = new Map<string, Actor.Implementation[]>();
  for (const actor of game.actors.filter(({ id }) => !taken.has(id))) {
    const key = keyOf(actor.type, actor.name);
    free.set(key, [...(free.get(key) ?? []), actor]);
  }
  const twins = new Map<Entry, Actor.Implementation>();
  for (const entry of entries) {
    const twin = entry.actor ? undefined : free.get(keyOf(entry.fighter.type, entry.name))?.shift();
    if (twin) twins.set(entry, twin);
  }
  return twins;
}

/** Creates, updates or skips each entry that is not yet in the world. After a failure it can be run again. */
export async function save(entries: readonly Entry[]): Promise<void> {
  const twins = twinsOf(entries);
  const fresh = [];
  for (const entry of entries.filter(({ actor }) => !actor)) {
    const twin = twins.get(entry);
    if (!twin?.id || entry.choice === "create") fresh.push(entry);
    else {
      if (entry.choice === "update") await update(twin, entry);
      entry.saved = { id: twin.id, by: entry.choice };
    }
  }
  while (fresh.length > 0) await create(fresh.splice(0, AT_ONCE));
}

/** Each is given its id first, to be found by afterwards. */
async function create(entries: readonly Entry[]): Promise<void> {
  const sources = entries.map((entry) => {
    entry.saved = { id: foundry.utils.randomID(), by: "create" };
    const data = actorData({ ...entry.fighter, name: entry.name });
    return {
      ...data,
      _id: entry.saved.id,
      prototypeToken: { ...data.prototypeToken, displayName: CONST.TOKEN_DISPLAY_MODES.HOVER },
    };
  });
  await Actor.implementation.createDocuments(sources, { keepId: true });
}

/** Its figures, notes and items are replaced. Its picture, token, folder and owners stay. */
async function update(actor: Actor.Implementation, { fighter }: Entry): Promise<void> {
  const { system, items } = actorData(fighter);
  await actor.deleteEmbeddedDocuments(
    "Item",
    actor.items.contents.flatMap(({ id }) => id ?? []),
  );
  await actor.createEmbeddedDocuments("Item", items, { keepId: true });
  await actor.update({ system });
}
