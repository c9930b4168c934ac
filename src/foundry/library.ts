import { migrated } from "../migration/documents.ts";
import type { Gear } from "../rules/core/fighter.ts";
import type { RulesetBasics } from "../rules/core/ruleset.ts";
import { Library } from "../rules/core/situation.ts";
import { text } from "../rules/core/text.ts";
import { RULESETS } from "../rules/on-demand.ts";
import { once } from "./once.ts";
import { say, warn } from "./words.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** What has been read from each pack, by the pack's id and then the item's. */
const packed = new Map<string, Map<string, Gear>>();
const libraries = new Map<string, Library>();

const READERS = new Map(RULESETS.map((ruleset) => [ruleset.id, once(() => readPacks(ruleset))]));

/** Reads the packs that hold a ruleset's items. The rules are synchronous, so their tables must be at hand. */
export async function loadLibrary({ id }: RulesetBasics): Promise<void> {
  await READERS.get(id)?.();
}

/** Of items with the same key, a module's overrides the system's, and one in the Items directory overrides both. */
export function libraryOf(ruleset: RulesetBasics): Library {
  const known = libraries.get(ruleset.id);
  if (known) return known;
  const isOwn = ({ type }: { readonly type: string }): boolean => type in ruleset.items;
  const library = new Library([
    ...itemPacks().flatMap(({ collection }) => [...(packed.get(collection)?.values() ?? [])].filter(isOwn)),
    ...game.items.filter(isOwn).map((item) => item.toGear()),
  ]);
  libraries.set(ruleset.id, library);
  return library;
}

/** Keeps the libraries true while a GM edits the Items directory, or a module's pack that they have unlocked. */
export function watchLibraryItems(): void {
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      if (item.parent) return;
      if (item.pack && hook === "deleteItem") packed.get(item.pack)?.delete(item.id ?? "");
      else if (item.pack) keep(item.pack, item.toGear());
      libraries.clear();
    });
  }
}

/** The system's packs and then the modules'. A world's own compendiums are left out, as GMs keep old copies there. */
function itemPacks(): Pack[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item");
  return ["system", "module"].flatMap((kind) =>
    packs
      .filter(({ metadata }) => metadata.packageType === kind)
      // Every client must settle a clash between two modules the same way.
      .sort((a, b) => (a.collection < b.collection ? -1 : 1)),
  );
}

async function readPacks({ id, items }: RulesetBasics): Promise<void> {
  const types = Object.keys(items);
  const holdsAny = ({ index }: Pack): boolean =>
    index.some((entry) => "type" in entry && types.includes(String(entry.type)));
  await Promise.all(
    itemPacks()
      .filter(holdsAny)
      .map((pack) => readPack(pack, types)),
  );
  libraries.delete(id);
}

async function readPack(pack: Pack, types: string[]): Promise<void> {
  try {
    for (const item of await pack.getDocuments({ type__in: types })) {
      if (item instanceof Item.implementation) keep(pack.collection, item.toGear());
    }
  } catch (cause) {
    const message = text("loading.pack", { pack: pack.title, owner: pack.metadata.packageName });
    warn(message);
    throw new Error(say(message), { cause });
  }
}

/** A module's pack may be in an older format. */
function keep(pack: string, gear: Gear): void {
  packed.set(pack, (packed.get(pack) ?? new Map<string, Gear>()).set(gear.id, migrated(gear)));
}
