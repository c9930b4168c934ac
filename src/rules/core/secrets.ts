import { isData, isList, mapValues } from "./data.ts";
import type { Fighter } from "./fighter.ts";
import { text } from "./text.ts";

/** The user whom something is shown to. */
export interface Viewer {
  readonly isGm: boolean;
  readonly owns: (fighter: string) => boolean;
}

export type Concealable = Pick<Fighter, "id" | "name" | "hidden">;

/** What a player reads in place of a hidden fighter's name. */
export const SOMEONE = text("secrets.someone");

/** The fields of a line, a question or a text that hold ids and never words. */
const NOT_WORDS = [
  "id",
  "key",
  "kind",
  "tone",
  "about",
  "secret",
  "roller",
  "event",
  "damageKey",
  "fighter",
  "fallback",
];

export function isHiddenFrom(viewer: Viewer, { id, hidden }: Concealable): boolean {
  return hidden && !viewer.isGm && !viewer.owns(id);
}

/** The names that a viewer must not read. One that a visible fighter also has gives nothing away. */
export function secretNames(viewer: Viewer, fighters: readonly Concealable[]): Set<string> {
  const names = new Set(fighters.map(({ name }) => name));
  for (const fighter of fighters) if (!isHiddenFrom(viewer, fighter)) names.delete(fighter.name);
  return names;
}

/** Words, or anything made of them, with each of these names replaced. A list of names just leaves them out. */
export function withoutNames<Words>(words: Words, names: ReadonlySet<string>): Words;
export function withoutNames(words: unknown, names: ReadonlySet<string>): unknown {
  const isSecret = (each: unknown): boolean => typeof each === "string" && names.has(each);
  if (names.size === 0) return words;
  if (isSecret(words)) return SOMEONE;
  if (isList(words)) {
    const kept = words.filter((each) => !isSecret(each));
    return kept.length === 0 && words.length > 0 ? [SOMEONE] : kept.map((each) => withoutNames(each, names));
  }
  if (!isData(words)) return words;
  const isText = typeof words.key === "string";
  return mapValues(words, (value, field) => {
    if (isText && field === "data" && isData(value))
      return mapValues(value, (gap) => withoutNames(gap, names));
    return NOT_WORDS.includes(field) ? value : withoutNames(value, names);
  });
}

/** Every bare string in some words, which is where names stand. */
export function namesIn(words: unknown): string[] {
  if (typeof words === "string") return [words];
  if (isList(words)) return words.flatMap(namesIn);
  if (!isData(words)) return [];
  if (typeof words.key === "string") return isData(words.data) ? namesIn(Object.values(words.data)) : [];
  return Object.entries(words).flatMap(([field, value]) => (NOT_WORDS.includes(field) ? [] : namesIn(value)));
}
