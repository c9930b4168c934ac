import type { Data } from "../../rules/core/data.ts";
import { group, type Field, type Shape } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { keyOf } from "../names.ts";
import type { Alias, Roster, RosterContext } from "./roster.ts";

/** A field of a shape, or a group of them, as a column can name it. */
export interface Column {
  readonly path: string;
  readonly field: Field;
  /** The labels of its groups, and then its own. */
  readonly labels: readonly string[];
  readonly implies?: Data;
}

/** Where the figures of an NPC's own armor are gathered, beside the actor's fields. */
export const ARMOR = "armor";

/** What a sheet leaves out cannot be stated, and nor can a pack's key. */
function isStated([key, field]: [string, Field]): boolean {
  return !field.internal && field.kind !== "html" && key !== "key";
}

/** The language keys that may label a field, as on a sheet. */
function labelsFor(ruleset: string, key: string, { label }: Field): Text[] {
  return label ? [text(label)] : [text(`${ruleset}.field.${key}`), text(`field.${key}`)];
}

/** Every language key that reading may ask for. A worker has no language files, so it is sent these. */
export function labelKeys({ ruleset, npc, carries }: Roster): string[] {
  const keysIn = (shape: Shape): string[] =>
    Object.entries(shape).flatMap(([key, field]) => [
      ...labelsFor(ruleset.id, key, field).map((label) => label.key),
      ...(field.kind === "group" ? keysIn(field.fields) : []),
      ...(field.kind === "choice" ? field.options.map((id) => `${field.labels}.${id}`) : []),
    ]);
  const shapes = [ruleset.actors[npc], ...carries.map((type) => ruleset.items[type])];
  return [...new Set(shapes.flatMap((shape) => keysIn(shape ?? {})))];
}

/**
 * A shape's fields by every name that a GM might give them: an id or a label, alone or beside that of a group that
 * it is in. So `guns.rifle.sharpshooter` is "Rifle sharpshooter", and `hp.max` is "Max HP" or "HP maximum".
 */
export class Fields {
  /** In the shape's order. */
  readonly all: Column[] = [];
  readonly #byName = new Map<string, Column[]>();

  constructor(
    shape: Shape,
    private readonly context: RosterContext,
    private readonly extras: { aliases?: readonly Alias[]; omits?: readonly string[] } = {},
  ) {
    this.#add(shape, undefined, []);
  }

  /** What a name may mean, anywhere or `within` a group. A field hides those of its name that lie deeper. */
  named(name: string, within?: string): Column[] {
    const found = (this.#byName.get(keyOf(name)) ?? []).filter(
      ({ path }) => within === undefined || path.startsWith(`${within}.`),
    );
    const depth = Math.min(...found.map(({ labels }) => labels.length));
    return found.filter(({ labels }) => labels.length === depth);
  }

  at(path: string): Column | undefined {
    return this.all.find((column) => column.path === path);
  }

  /** @param outer The names of each group that the shape is in, outermost first. */
  #add(shape: Shape, parent: Column | undefined, outer: readonly (readonly string[])[]): void {
    const { roster, say } = this.context;
    for (const [key, field] of Object.entries(shape).filter(isStated)) {
      const path = parent ? `${parent.path}.${key}` : key;
      if (this.extras.omits?.includes(path)) continue;
      const label = say(
        labelsFor(roster.ruleset.id, key, field).find((each) => say(each) !== each.key) ?? key,
      );
      const column = { path, field, labels: [...(parent?.labels ?? []), label] };
      // A unit in brackets may be left out, and so may a plural's ending.
      const own = [key, label, label.replace(/\(.*/, ""), key.replace(/(?<=us)es$|(?<=.{3})s$/, "")];
      const aliases = this.extras.aliases?.filter((alias) => alias.path === path) ?? [];
      this.all.push(column);
      this.#name(column, own, outer);
      for (const { names, implies } of aliases) this.#name({ ...column, implies }, names.split(","), outer);
      const plain = aliases.flatMap(({ names, implies }) => (implies ? [] : names.split(",")));
      if (field.kind === "group") this.#add(field.fields, column, [...outer, [...own, ...plain]]);
    }
  }

  #name(column: Column, own: readonly string[], outer: readonly (readonly string[])[]): void {
    const paired = outer
      .flat()
      .flatMap((group) => own.flatMap((name) => [`${group} ${name}`, `${name} ${group}`]));
    for (const key of new Set([...own, ...paired, column.path, column.labels.join(" ")].map(keyOf))) {
      const known = this.#byName.get(key) ?? [];
      if (!known.some(({ path }) => path === column.path)) this.#byName.set(key, [...known, column]);
    }
  }
}

/** The fields of a ruleset's NPC, and those of armor that is given only by its figures. */
export function npcFields(context: RosterContext): Fields {
  const { ruleset, npc, armor } = context.roster;
  const figures = Object.entries(ruleset.items[armor?.type ?? ""] ?? {}).filter(([key]) =>
    armor?.fields.includes(key),
  );
  const own: Shape = armor
    ? { [ARMOR]: group(Object.fromEntries(figures), { label: "import.name.armor" }) }
    : {};
  return new Fields({ ...ruleset.actors[npc], ...own }, context, context.roster);
}

/** Whether it is a `value` beside a `max`, such as HP. */
export function isPool(field: Field): boolean {
  return field.kind === "group" && "value" in field.fields && "max" in field.fields;
}

/** The shortest label that tells a field from the others, such as "REF", "HP" or "Rifle Tier". */
export function labelOf({ path, labels }: Column): string {
  if (/\.(?:value|max)$/.test(path)) return labels.at(-2) ?? "";
  return labels.slice(labels.length > 2 ? -2 : -1).join(" ");
}
