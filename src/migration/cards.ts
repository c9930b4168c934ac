import type { Card } from "../referee/card.ts";
import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { isData, isList, mapValues, type Data, type Json } from "../rules/core/data.ts";
import type { Change } from "../rules/core/outcome.ts";
import { between } from "../rules/core/engine/changes.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { fieldAt, type Field, type Shape } from "../rules/core/shape.ts";
import { XYBERPUNK_BASICS } from "../rules/xyberpunk/basics.ts";
import { migrated } from "./documents.ts";

/** A card as it was saved. Format 1 wrote no version on it. */
export type SavedCard = Omit<Card, "format"> & Partial<Pick<Card, "format">>;

/** A list, so that a build can leave the ruleset out. */
const HAD_OWN_WORDS = [XYBERPUNK_BASICS.id];

/** Language keys that format 1 cards quote, and that have since moved to the words which all rulesets share. */
const MOVED_WORDS = new RegExp(
  `"key":"(?:${HAD_OWN_WORDS.join("|")})\\.(refuse\\.outOfReach|field\\.loaded)"`,
  "g",
);

type Shapes = Pick<Ruleset, "actors" | "items" | "fightState">;

/** A card's saved text, with the keys that its words have now. */
export function withMovedWords(record: string): string {
  return record.replace(MOVED_WORDS, '"key":"$1"');
}

/**
 * A card in the current format. Cards are migrated as they are read, so a long chat log is never rewritten.
 * One from a later release is left as it is, and the Referee refuses to act on it.
 */
export function migratedCard({ format = 1, ...card }: SavedCard, shapes: Shapes | undefined): Card {
  if (format >= DATA_FORMAT || !shapes) return { ...card, format };
  const all = (changes: readonly Change[]): Change[] =>
    changes.map((change) => migratedChange(change, shapes));
  return {
    ...card,
    format: DATA_FORMAT,
    steps: card.steps.map((step) => ({ ...step, changes: all(step.changes) })),
    writing: card.writing && { ...card.writing, changes: all(card.writing.changes) },
  };
}

/** A change keeps whole lists, items and fighters. Those must gain what the stored ones have gained. */
function migratedChange(change: Change, shapes: Shapes): Change {
  const both = (map: (value: Json) => Json): Change => between(change, map(change.before), map(change.after));
  if (change.kind === "item" || change.kind === "fighter")
    return both((value) => migratedDocument(value, shapes));
  if (change.kind !== "field" && change.kind !== "fight") return change;
  const holders =
    change.kind === "fight" ? [shapes.fightState] : Object.values(change.item ? shapes.items : shapes.actors);
  const field = holders.map((shape) => fieldAt(shape, change.path)).find((each) => each?.kind === "list");
  return field ? both((value) => filled(value, field)) : change;
}

function migratedDocument(value: Json, shapes: Shapes): Json {
  if (!isData(value)) return value;
  const { name, type, system, items } = value;
  if (typeof name !== "string" || typeof type !== "string" || !isData(system)) return value;
  const shape = shapes.actors[type] ?? shapes.items[type] ?? {};
  const gear = isList(items) ? { items: items.map((item) => migratedDocument(item, shapes)) } : {};
  return { ...value, ...gear, system: migrated({ name, type, system: filledGroup(system, shape) }).system };
}

/** A value with the initial value of every field that it lacks, as Foundry would load it. */
function filled(value: Json | undefined, field: Field): Json {
  if (value === undefined) return field.initial;
  if (field.kind === "list" && isList(value)) return value.map((each) => filled(each, field.of));
  return field.kind === "group" && isData(value) ? filledGroup(value, field.fields) : value;
}

function filledGroup(data: Data, shape: Shape): Data {
  return { ...data, ...mapValues(shape, (field, key) => filled(data[key], field)) };
}
