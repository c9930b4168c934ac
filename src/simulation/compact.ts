/**
 * A copy of plain data in the form that V8 reads fastest. Parsed objects hold their fields inline, where spread
 * and cloned ones do not, and a string that has been a key is compared by address instead of letter by letter.
 */
export function compact<T>(data: T): T;
export function compact(data: unknown): unknown {
  const parsed: unknown = JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    typeof value === "string" ? Object.keys({ [value]: null })[0] : value,
  );
  return parsed;
}
