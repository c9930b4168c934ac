import type { Gear } from "../rules/core/fighter.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { Library } from "../rules/core/situation.ts";
import { once } from "./once.ts";

let packItems: readonly Gear[] = [];
const libraries = new Map<Ruleset, Library>();

/** Reads the system's item packs. The rules are synchronous, so their tables must be at hand. */
export const loadLibrary = once(readPacks);

/** The packs' items, then the world's: a GM's copy with the same key overrides the pack's. */
export function libraryOf(ruleset: Ruleset): Library {
  const known = libraries.get(ruleset);
  if (known) return known;
  const isOwn = ({ type }: { readonly type: string }): boolean => type in ruleset.items;
  const library = new Library([
    ...packItems.filter(isOwn),
    ...game.items.filter(isOwn).map((item) => item.toGear()),
  ]);
  libraries.set(ruleset, library);
  return library;
}

export function watchWorldItems(): void {
  const forget = ({ parent }: Item.Implementation): void => void (parent ?? libraries.clear());
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, forget);
}

async function readPacks(): Promise<void> {
  const packs = game.packs.filter(
    (pack) => pack.metadata.packageName === "flatline" && pack.documentName === "Item",
  );
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  packItems = documents.flat().flatMap((item) => (item instanceof Item.implementation ? item.toGear() : []));
  libraries.clear();
}
