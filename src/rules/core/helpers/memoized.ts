/** Users type some of the keys, so the memory is bounded. */
const MOST_KEPT = 2000;

/** Remembers what a pure function makes of each string. A forecast asks about the same few millions of times. */
export function memoized<Result, Key extends string = string>(
  make: (key: Key) => Result,
): (key: Key) => Result {
  const known = new Map<Key, Result>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) {
      result = make(key);
      if (known.size < MOST_KEPT) known.set(key, result);
    }
    return result;
  };
}
