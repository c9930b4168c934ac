import { patchFor, patchForDelta } from "../migration/documents.ts";
import { isData, isList, valueAt, same, merge, type Data } from "../rules/core/data.ts";
import { asStored, savedOf } from "./stored.ts";

type Migrating = Actor.Implementation | Item.Implementation;

export function needsMigration(document: Migrating): boolean {
  return !!patchFor(savedOf(document)) || ("items" in document && document.items.some(needsMigration));
}

export async function migrateDocument(document: Migrating): Promise<void> {
  if ("items" in document) for (const item of document.items.contents) await migrateDocument(item);
  await write(document, patchFor(savedOf(document)));
}

/** Writes only what an unlinked token keeps for itself. What it inherits is migrated with its base actor. */
export async function migrateToken(token: TokenDocument.Implementation): Promise<void> {
  const { actor, baseActor } = token;
  if (token.actorLink || !actor || !baseActor) return;
  const { delta } = asStored(token);
  const [system, items] = [valueAt(delta, "system"), valueAt(delta, "items")];
  const own = isList(items) ? items.map((item) => valueAt(item, "_id")) : [];
  for (const item of actor.items.filter(({ id }) => own.includes(id))) await migrateDocument(item);
  await write(actor, patchForDelta(savedOf(actor), savedOf(baseActor), isData(system) ? system : {}));
}

export async function migrateScene(scene: Scene.Implementation): Promise<void> {
  for (const token of scene.tokens.contents) await migrateToken(token);
}

/** A token may have to keep a value that it inherits today, so the update is sent even where it changes nothing. */
async function write(document: Migrating, system: Data | undefined): Promise<void> {
  if (!system) return;
  await document.update({ system }, { diff: false });
  // Foundry reports a refused update only by leaving the data as it was.
  const { stored } = document;
  if (!same(stored, merge(stored, system))) throw new Error(`${document.uuid} did not take its changes.`);
}
