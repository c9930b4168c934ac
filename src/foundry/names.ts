import { isData, isList, mapValues, type Json } from "../rules/core/data.ts";
import { fold, idIn, partsOf, type Names } from "../rules/core/helpers/names.ts";
import type { Field, Shape } from "../rules/core/shape.ts";
import { say } from "./words.ts";

/*
 * The rules know a skill by its id, and must give one result whatever language the Referee's tab is in. So a name in
 * the user's language becomes its id here, in their own tab, before it is saved or sent.
 */

/**
 * The text to save for a typed name: its id if it is a name in the user's language, and otherwise just as typed.
 * @param owner What the actor who will use it stores. A skill that they have invented keeps its name.
 */
export function storedName(names: Names, typed: string, owner: Json = null): string {
  if (idIn(names, typed) || holds(owner, typed)) return typed;
  const whole = idNamed(names, typed);
  if (whole) return whole;
  const [family, field] = partsOf(typed);
  const id = idIn(names, family) ?? idNamed(names, family);
  const translated = `${id} (${idNamed(names, field) ?? field})`;
  return id && fold(translated) !== fold(typed) ? translated : typed;
}

/** A saved name in the user's language. */
export function shownName(names: Names, stored: string): string {
  const id = idIn(names, stored);
  if (id) return nameOf(names, id);
  const [family, field] = partsOf(stored);
  if (!Object.hasOwn(names, family)) return stored;
  return `${nameOf(names, family)} (${shownName(names, field)})`;
}

/** Every known name in the user's language, for a field to suggest. */
export function suggestedNames(names: Names): string[] {
  return Object.keys(names)
    .map((id) => nameOf(names, id))
    .sort((a, b) => a.localeCompare(b));
}

/**
 * What a typed name resolves to: a `known` id or a field of one, a name that its owner has `invented`, or neither.
 */
export function meaningOf(names: Names, typed: string, owner: Json = null): "known" | "invented" | "unknown" {
  const stored = storedName(names, typed, owner);
  if (idIn(names, stored) ?? idIn(names, partsOf(stored)[0])) return "known";
  return holds(owner, stored) ? "invented" : "unknown";
}

/** An update to `system`, with `storedName` applied to every field that takes names. */
export function withIds<Patch>(shape: Shape, patch: Patch, owner: Json): Patch;
export function withIds(shape: Shape, patch: unknown, owner: Json): unknown {
  const follow = (field: Field | undefined, value: Json | undefined): Json | undefined => {
    if (field?.names && typeof value === "string") return storedName(field.names, value, owner);
    if (field?.kind === "list" && isList(value)) return value.map((row) => follow(field.of, row) ?? row);
    return field?.kind === "group" ? withIds(field.fields, value, owner) : value;
  };
  return isData(patch) ? mapValues(patch, (value, key) => follow(shape[key], value)) : patch;
}

function nameOf(names: Names, id: string): string {
  return say({ key: names[id] ?? id });
}

function idNamed(names: Names, name: string): string | undefined {
  const folded = fold(name);
  return Object.keys(names).find((id) => fold(nameOf(names, id)) === folded);
}

/** Whether the data has a row of this `name`, which is how an invented skill is kept. */
function holds(data: Json | undefined, name: string): boolean {
  if (isList(data)) return data.some((each) => holds(each, name));
  if (!isData(data)) return false;
  if (typeof data.name === "string" && fold(data.name) === fold(name)) return true;
  return Object.values(data).some((each) => holds(each, name));
}
