const MOST_KEPT = 20_000;
const LONGEST_KEPT = 120;

/** A reader asks about the same few words over and over, so the answers for short texts are kept. */
export function memoised<T>(answer: (source: string) => T): (source: string) => T {
  const answers = new Map<string, { readonly value: T }>();
  return (source) => {
    if (source.length > LONGEST_KEPT) return answer(source);
    const known = answers.get(source);
    if (known) return known.value;
    if (answers.size >= MOST_KEPT) answers.clear();
    const value = answer(source);
    answers.set(source, { value });
    return value;
  };
}
