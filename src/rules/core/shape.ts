import { mapValues, type Json } from "./data.ts";
import type { Names } from "./helpers/names.ts";

/**
 * A shape says once what a document stores. The rules take their types from it, and Foundry's data models,
 * `template.json`, the item sheets, the house-rule menus and the checks on pack sources are all built from it.
 */
export type Shape = Readonly<Record<string, Field>>;

export type DataOf<S extends Shape> = { readonly [K in keyof S]: S[K]["initial"] };

export type Field<T = Json> = FieldKind & Display & { readonly initial: T };

export type FieldKind =
  | ({ readonly kind: "number"; readonly integer: boolean; readonly nullable: boolean } & Bounds)
  | { readonly kind: "text" | "html" | "flag" }
  | { readonly kind: "choice"; readonly options: readonly string[]; readonly labels: string }
  | { readonly kind: "list"; readonly of: Field }
  | { readonly kind: "group"; readonly fields: Shape };

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

interface Display {
  /** The language key of its label, when `<ruleset>.field.<name>` will not do. */
  readonly label?: string;
  /** For a text that holds a library key: the item type, whose items the form then offers by name. */
  readonly keyOf?: string;
  /** For a text that holds an id or a name of the user's own, such as a skill: the ids, which the form suggests. */
  readonly names?: Names;
  /** With `names`: this is where a name of the user's own is declared, so no name is a wrong one here. */
  readonly invents?: boolean;
  /** For a text that holds dice: whether it may be left empty. */
  readonly formula?: "required" | "optional";
  /** Kept by the rules and left off generated forms. */
  readonly internal?: boolean;
  /** Worked out afresh from other values, so that what is stored counts for nothing. */
  readonly derived?: boolean;
}

export function integer(initial: number, more: Bounds & Display = {}): Field<number> {
  return { kind: "number", integer: true, nullable: false, initial, ...more };
}

/** A whole number that is never negative. */
export function count(initial = 0, more: Bounds & Display = {}): Field<number> {
  return integer(initial, { min: 0, ...more });
}

export function decimal(initial: number, more: Bounds & Display = {}): Field<number> {
  return { kind: "number", integer: false, nullable: false, initial, ...more };
}

/** A whole number that may be left empty, such as a typed total that overrides a formula. */
export function optionalInteger(more: Bounds & Display = {}): Field<number | null> {
  return { kind: "number", integer: true, nullable: true, initial: null, ...more };
}

export function plainText(initial = "", more: Display = {}): Field<string> {
  return { kind: "text", initial, ...more };
}

/** Dice such as "3d6", which forms check as they are typed. One that starts empty may stay so. */
export function formula(initial = ""): Field<string> {
  return plainText(initial, { formula: initial ? "required" : "optional" });
}

/** Rich text. Only a top-level field can be one, since the manifest lists it for the server to sanitise. */
export function richText(more: Display = {}): Field<string> {
  return { kind: "html", initial: "", ...more };
}

export function flag(initial = false, more: Display = {}): Field<boolean> {
  return { kind: "flag", initial, ...more };
}

/** One of a fixed set. Each option is worded by the language key `<labels>.<option>`. */
export function choice<const T extends string>(
  options: readonly T[],
  initial: NoInfer<T>,
  labels: string,
  more: Display = {},
): Field<T> {
  return { kind: "choice", options, labels, initial, ...more };
}

export function list<T extends Json>(
  of: Field<T>,
  more: Display & { readonly initial?: readonly NoInfer<T>[] } = {},
): Field<readonly T[]> {
  return { kind: "list", of, initial: [], ...more };
}

export function group<S extends Shape>(fields: S, more: Display = {}): Field<DataOf<S>> {
  return { kind: "group", fields, initial: initialData(fields), ...more };
}

/** The same field once for each key, labelled `<labels>.<key>`: ten stats, six hit locations. */
export function keyed<const K extends string, T extends Json>(
  keys: readonly K[],
  field: Field<T>,
  labels: string,
  more?: Display,
): Field<Readonly<Record<K, T>>>;
export function keyed(keys: readonly string[], field: Field, labels: string, more?: Display): Field {
  return group(Object.fromEntries(keys.map((key) => [key, { ...field, label: `${labels}.${key}` }])), more);
}

export function initialData<S extends Shape>(shape: S): DataOf<S>;
export function initialData(shape: Shape): Record<string, Json> {
  return mapValues(shape, (field) => field.initial);
}

/** The field at a dotted path such as `hp.value`. */
export function fieldAt(shape: Shape, path: string): Field | undefined {
  const [key = "", ...rest] = path.split(".");
  const field = shape[key];
  if (rest.length === 0) return field;
  return field?.kind === "group" ? fieldAt(field.fields, rest.join(".")) : undefined;
}
