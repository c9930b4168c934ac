/** Users type and paste some of the keys, so the memory is bounded. */
const MOST_KEPT = 20_000;
const LONGEST_KEPT = 120;

/** Remembers what a pure function makes of each string. Forecasts and imports ask about the same few over and over. */
export function memoized<Result>(make: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, { readonly result: Result }>();
  return (key) => {
    if (key.length > LONGEST_KEPT) return make(key);
    const found = known.get(key);
    if (found) return found.result;
    if (known.size >= MOST_KEPT) known.clear();
    const result = make(key);
    known.set(key, { result });
    return result;
  };
}
