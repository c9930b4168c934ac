import * as v from "valibot";
import { migrated } from "../migration/documents.ts";
import { isData, merge, type Data } from "../rules/core/data.ts";
import type { Fighter, Gear, Shapes } from "../rules/core/fighter.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { memoized } from "../rules/core/helpers/memoized.ts";
import { schemaOf } from "../rules/core/helpers/shape-schema.ts";
import { Library } from "../rules/core/situation.ts";
import { icon } from "../rules/core/text.ts";
import { BadInput, notOneOf, parse } from "./bad-input.ts";

export const DATA = v.custom<Data>(isData, "expected an object");

/** A pack item's name, or one with changes (`as` renames it), or with a `type` an item of one's own. */
export const GEAR_SPEC = v.pipe(
  v.unknown(),
  v.transform((spec) => (typeof spec === "string" ? { name: spec } : spec)),
  v.strictObject({
    name: v.string(),
    as: v.optional(v.string()),
    id: v.optional(v.string()),
    type: v.optional(v.string()),
    system: v.optional(DATA, {}),
  }),
);

export type GearSpec = v.InferOutput<typeof GEAR_SPEC>;

const ENTRY = {
  name: v.pipe(v.string(), v.nonEmpty()),
  type: v.string(),
  icon: v.string(),
  system: v.optional(DATA, {}),
};

const PACK = v.variant("type", [
  v.strictObject({ type: v.literal("Item"), label: v.string(), entries: v.array(v.strictObject(ENTRY)) }),
  v.strictObject({
    type: v.literal("Actor"),
    label: v.string(),
    entries: v.array(
      v.strictObject({
        ...ENTRY,
        gear: v.optional(v.array(GEAR_SPEC), []),
        side: v.optional(v.picklist(["friendly", "neutral", "hostile"]), "hostile"),
      }),
    ),
  }),
]);

export type Pack = { readonly name: string; readonly label: string } & (
  | { readonly type: "Item"; readonly entries: readonly Gear[] }
  | { readonly type: "Actor"; readonly entries: readonly Fighter[] }
);

/** Where a fighter stands before it is put on a map or in a fight. */
export const OFF_STAGE = {
  statuses: [],
  player: false,
  hidden: false,
  place: null,
  moved: 0,
  initiative: null,
};

/** One ruleset's pack sources, checked and filled in. The build, the command line and the tests all read this. */
export class Catalogue {
  readonly packs: Pack[] = [];
  readonly items: Gear[] = [];
  readonly actors: Fighter[] = [];
  readonly library: Library;

  /** @param sources The parsed files of `packs/<ruleset>/`, by name without the extension. */
  constructor(
    readonly ruleset: Ruleset,
    sources: Readonly<Record<string, unknown>>,
  ) {
    const files = Object.entries(sources).map(([file, source]) => {
      const place = `packs/${ruleset.id}/${file}.json`;
      return { name: `${ruleset.id}-${file}`, place, pack: parse(PACK, source, place) };
    });
    for (const { name, place, pack } of files) {
      if (pack.type !== "Item") continue;
      const entries = pack.entries.map((entry) => this.#addItem(entry, `${place}: ${entry.name}`));
      this.packs.push({ name, label: pack.label, type: "Item", entries });
    }
    for (const { name, place, pack } of files) {
      if (pack.type !== "Actor") continue;
      const entries = pack.entries.map((entry) =>
        migrated({
          ...OFF_STAGE,
          ...basics(ruleset.actors, entry, `${place}: ${entry.name}`),
          items: this.outfit(entry.gear, `${place}: ${entry.name}.gear`),
          side: entry.side,
        }),
      );
      for (const entry of entries) {
        if (this.actors.some((actor) => sameName(actor.name, entry.name)))
          throw new BadInput(`${place}: ${entry.name}`, "another actor has this name");
        this.actors.push(entry);
      }
      this.packs.push({ name, label: pack.label, type: "Actor", entries });
    }
    this.library = new Library(this.items);
  }

  item(name: string, place: string): Gear {
    return named(this.items, name, place, "item");
  }

  actor(name: string, place: string): Fighter {
    return named(this.actors, name, place, "actor");
  }

  /** Gear from its specs, after any that is `held` already. An item's id is its name, numbered if repeated. */
  outfit(specs: readonly GearSpec[], place: string, held: readonly Gear[] = []): Gear[] {
    const items = [...held];
    specs.forEach((spec, i) => {
      const at = `${place}[${i}]`;
      const model = spec.type ? { ...spec, type: spec.type, img: "", system: {} } : this.item(spec.name, at);
      const name = spec.as ?? model.name;
      let id = spec.id ?? name;
      for (let n = 2; items.some((item) => item.id === id); n++) id = `${name} ${n}`;
      const system = systemOf(this.ruleset.items, model.type, merge<Data>(model.system, spec.system), at);
      items.push({ id, name, img: model.img, type: model.type, system });
    });
    return items;
  }

  #addItem(entry: Entry, place: string): Gear {
    const key =
      entry.system.key ??
      entry.name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-");
    const item = migrated(basics(this.ruleset.items, { ...entry, system: { ...entry.system, key } }, place));
    const twin = this.items.find(
      ({ name, type, system }) => sameName(name, item.name) || (type === item.type && system.key === key),
    );
    if (twin) throw new BadInput(place, `its name or key is already that of "${twin.name}"`);
    this.items.push(item);
    return item;
  }
}

type Entry = v.InferOutput<v.ObjectSchema<typeof ENTRY, undefined>>;

function basics(shapes: Shapes, { name, type, system, icon: glyph }: Entry, place: string): Gear {
  return { id: name, name, type, img: icon(glyph), system: systemOf(shapes, type, system, place) };
}

/** A document's stored data, checked against its type's shape and filled in. */
export function systemOf(shapes: Shapes, type: string, system: Data, place: string): Data {
  const shape = Object.hasOwn(shapes, type) ? shapes[type] : undefined;
  if (!shape) throw notOneOf(`${place}.type`, type, Object.keys(shapes));
  return parse(schemaOf(shape), system, `${place}.system`);
}

function named<T extends { readonly name: string }>(
  things: readonly T[],
  name: string,
  place: string,
  kind: string,
): T {
  const found = things.find((thing) => sameName(thing.name, name));
  if (found) return found;
  const near = things
    .map((thing) => ({ name: thing.name, score: likeness(name, thing.name) }))
    .filter(({ score }) => score >= 0.6)
    .sort((a, b) => b.score - a.score || a.name.length - b.name.length)
    .slice(0, 4);
  const hint =
    near.length > 0 ? `; did you mean ${near.map((thing) => `"${thing.name}"`).join(" or ")}?` : "";
  throw new BadInput(place, `no pack ${kind} is named ${JSON.stringify(name)}${hint}`);
}

const tidy = memoized((name) => name.normalize("NFKC").trim().toLowerCase());

/** Pasted names bring no-break spaces and split accents, which nobody could see in a message. */
export function sameName(a: string, b: string): boolean {
  return tidy(a) === tidy(b);
}

/** The share of a typed name's letter pairs that a known name has too. */
function likeness(typed: string, known: string): number {
  const pairs = Array.from(typed.slice(1), (_, i) => typed.slice(i, i + 2).toLowerCase());
  return pairs.filter((pair) => known.toLowerCase().includes(pair)).length / pairs.length;
}
