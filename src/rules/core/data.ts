/** Everything the rules read and write is plain JSON, so it can cross a socket and sit on a chat card. */
export type Json = string | number | boolean | null | readonly Json[] | Data;

export interface Data {
  readonly [key: string]: Json | undefined;
}

/** Any part of `T`. Lists are replaced whole, as Foundry replaces them. */
export type Patch<T> = {
  readonly [K in keyof T]?: T[K] extends readonly unknown[] ? T[K] : T[K] extends object ? Patch<T[K]> : T[K];
};

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !isList(value);
}

/** A deep copy of plain data. */
export function copy<T>(value: T): T;
export function copy(value: unknown): unknown {
  if (isList(value)) return value.map(copy);
  if (!isData(value)) return value;
  const copied = { ...value };
  for (const key in copied) if (typeof copied[key] === "object") copied[key] = copy(copied[key]);
  return copied;
}

/** Freezes plain data all the way down, so that a write to what is shared throws. */
export function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  for (const each of Object.values(value)) frozen(each);
  return Object.freeze(value);
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((each, i) => same(each, b[i]));
  if (!isData(a) || !isData(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** `base` with `patch` laid over it. */
export function merge<T extends Data>(base: T, patch: NoInfer<Patch<T>>): T;
export function merge(base: Data, patch: Data): Data {
  const laid = mapValues(patch, (value, key) => {
    const under = base[key];
    if (value === undefined) return under;
    return isData(under) && isData(value) ? merge<Data>(under, value) : value;
  });
  return { ...base, ...laid };
}

/** The value at a dotted path such as `hp.value`. */
export function valueAt(data: Json | undefined, path: string): Json | undefined {
  return path.split(".").reduce((value, key) => (isData(value) ? value[key] : undefined), data);
}

/** The patch that sets one dotted path. */
export function patchAt(path: string, value: Json): Data {
  const [key = "", ...rest] = path.split(".");
  return { [key]: rest.length > 0 ? patchAt(rest.join("."), value) : value };
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** One list after another. Most are empty, and then nothing is copied. */
export function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  if (second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second];
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
