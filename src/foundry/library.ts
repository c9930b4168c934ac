import type { Gear } from "../rules/core/fighter.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { Library } from "../rules/core/situation.ts";
import { once } from "./once.ts";

let packItems: readonly Gear[] = [];

/** Reads the system's item packs. The rules are synchronous, so their tables must be at hand. */
export const loadLibrary = once(readPacks);

/** The packs' items, then the world's: a GM's copy with the same key overrides the pack's. */
export function libraryOf({ items }: Ruleset): Library {
  const worldItems = game.items.contents.filter(({ type }) => type in items).map((item) => item.toGear());
  return new Library([...packItems.filter(({ type }) => type in items), ...worldItems]);
}

async function readPacks(): Promise<void> {
  const packs = game.packs.filter(
    (pack) => pack.metadata.packageName === "flatline" && pack.documentName === "Item",
  );
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  packItems = documents.flat().flatMap((item) => (item instanceof Item.implementation ? item.toGear() : []));
}
