import { memoized } from "./memoized.ts";

/** The ids that a text field may hold, each with the language key of its name. Any other text is the user's own. */
export type Names = Readonly<Record<string, string>>;

/** Each id worded by the language key `<labels>.<id>`. */
export function namesFor(ids: readonly string[], labels: string): Names {
  return Object.fromEntries(ids.map((id) => [id, `${labels}.${id}`]));
}

/** Ids are compared without case, spaces or punctuation, so "Resist Torture/Drugs" spells `resistTortureDrugs`. */
export const fold = memoized((name) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/\band\b|[^\p{L}\p{N}]/gu, ""),
);

/** The id that a text spells. */
export function idIn(names: Names, name: string): string | undefined {
  const folded = fold(name);
  return Object.keys(names).find((id) => fold(id) === folded);
}

/** "Language (Polish)" or "Language: Polish" as its family and its field. Most names have no field. */
export function partsOf(name: string): [family: string, field: string] {
  const [, family = name, field = ""] = /^([^(:（：]*)[(:（：](.*?)[)）]?$/s.exec(name.trim()) ?? [];
  return [family.trim(), field.trim()];
}
