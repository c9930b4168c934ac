import { createHash } from "node:crypto";
import { tokenDefaults } from "../../src/foundry/token-defaults.ts";
import { isData, isList, mapValues, type Data, type Json } from "../../src/rules/core/data.ts";
import type { Fighter, Gear } from "../../src/rules/core/fighter.ts";
import type { Ruleset } from "../../src/rules/core/ruleset.ts";
import type { Field, Shape } from "../../src/rules/core/shape.ts";
import type { Pack } from "../../src/simulation/catalogue.ts";
import { portraitOf } from "./art.ts";
import { SYSTEM } from "./manifest.ts";

export type PackDocument = Data & { readonly _id: string };

const DISPOSITIONS: Readonly<Record<string, number>> = { friendly: 1, neutral: 0, hostile: -1 };

const DISPLAY = { onHover: 30, toOwner: 40 };

/** A core newer than the one running fails migration, so every document claims the oldest that we support. */
export const STATS = {
  coreVersion: SYSTEM.compatibility.minimum,
  systemId: SYSTEM.id,
  systemVersion: SYSTEM.version,
};

/** A pack's entries as Foundry stores them, with the keys that its compiler needs. */
export function documentsOf(ruleset: Ruleset, pack: Pack): PackDocument[] {
  if (pack.type === "Actor") return pack.entries.map((actor) => actorDocument(ruleset, actor));
  return pack.entries.map((item) => {
    const id = stableId(ruleset.id, item.type, item.system.key);
    return { ...document(item, id), _key: `!items!${id}` };
  });
}

/** Samples of these types were first released under another, and must keep the ids that it gave them. */
const ADDRESSED_AS: Readonly<Record<string, string>> = { steelNpc: "steelCharacter" };

/** Worlds link to pack entries by id, so an id depends only on what identifies the entry. */
export function stableId(...parts: readonly (Json | undefined)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

function document({ name, type, img, system }: Gear, id: string): PackDocument {
  return { _id: id, name, type, ...(img ? { img } : {}), system, effects: [], flags: {}, _stats: STATS };
}

function actorDocument(ruleset: Ruleset, actor: Fighter): PackDocument {
  const id = stableId(ruleset.id, ADDRESSED_AS[actor.type] ?? actor.type, actor.name);
  const itemIds = new Map(actor.items.map((item) => [item.id, stableId(id, item.id)]));
  const img = portraitOf(actor);
  return {
    ...document({ ...actor, img, system: relinked(actor.system, ruleset.actors[actor.type], itemIds) }, id),
    _key: `!actors!${id}`,
    items: actor.items.map((item, i) => {
      const itemId = stableId(id, item.id);
      const system = relinked(item.system, ruleset.items[item.type], itemIds);
      return { ...document({ ...item, system }, itemId), sort: i, _key: `!actors.items!${id}.${itemId}` };
    }),
    prototypeToken: {
      name: actor.name,
      texture: { src: img },
      ...tokenDefaults(
        actor.type === Object.keys(ruleset.actors)[0],
        ruleset.installations?.includes(actor.type),
      ),
      // Cover and vehicles take no side, and go by their plain names.
      ...(actor.side === "neutral" && { appendNumber: false }),
      disposition: DISPOSITIONS[actor.side],
      displayName: DISPLAY.onHover,
      displayBars: DISPLAY.toOwner,
      bar1: { attribute: SYSTEM.primaryTokenAttribute },
    },
  };
}

/**
 * Gear refers to other gear by id, in internal text fields, and those follow the item to its Foundry id.
 * Text that people edit is left alone, since a skill or a table may well share an item's name.
 */
function relinked(system: Data, shape: Shape = {}, ids: ReadonlyMap<string, string>, internal = false): Data {
  const follow = (value: Json | undefined, field: Field | undefined, within: boolean): Json | undefined => {
    const kept = within || field?.internal === true;
    if (field?.kind === "text" && typeof value === "string") return (kept ? ids.get(value) : value) ?? value;
    if (field?.kind === "list" && isList(value))
      return value.map((each) => follow(each, field.of, kept) ?? each);
    return field?.kind === "group" && isData(value) ? relinked(value, field.fields, ids, kept) : value;
  };
  return mapValues(system, (value, name) => follow(value, shape[name], internal));
}
