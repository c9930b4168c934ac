import { memoized } from "../rules/core/helpers/memoized.ts";

const LONGEST_NAME = 120;

/** The words of a name, without case, accents or punctuation. */
export const wordsOf = memoized((name): readonly string[] => {
  const bare = name
    .slice(0, LONGEST_NAME)
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "");
  return (bare.toLowerCase().match(/[\p{L}\p{N}#]+/gu) ?? []).filter((word) => word !== "and");
});

/** What two spellings of one name have in common: "Head SP", "head_sp" and "HeadSP" are all `headsp`. */
export const keyOf = memoized((name): string => wordsOf(name).join(""));

/** A look-up by any spelling, from each meaning's comma-separated spellings. */
export function spellings<Meaning extends string>(
  table: readonly (readonly [Meaning, string])[],
): Map<string, Meaning> {
  return new Map(table.flatMap(([meaning, all]) => all.split(",").map((each) => [keyOf(each), meaning])));
}

/** Whether one key becomes the other with a letter added, dropped or changed, or two letters swapped. */
export function isOneSlipFrom(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agree = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  return (
    agree(1, 1) || agree(1, 0) || agree(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2))
  );
}

/** A name fit for a document: one line, of a sane length. */
export const tidyName = memoized((name): string =>
  name
    .trim()
    .slice(0, LONGEST_NAME)
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim(),
);
