import { refuse } from "../../rules/core/refusal.ts";
import { text, type Text, type Word } from "../../rules/core/text.ts";
import type { Stat } from "../../rules/red/model/skills.ts";
import type { Person } from "../../rules/red/model/types.ts";
import type { Stock } from "./stock.ts";

export const MOST_MEGABYTES = 10;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_ACTORS = 500;

/** The most tokens of one actor that are placed at once. */
export const MOST_TOKENS = 99;

/** The most skills, weapons or other things that one actor is given. Any more go in its notes. */
export const MOST_ENTRIES = 200;

const LONGEST_QUOTE = 80;

export interface Imported {
  readonly fighter: Person;
  /** How many tokens to place. */
  readonly count: number;
  /** The STATs that were not stated. */
  readonly assumed: readonly Stat[];
  /** What was not understood, or had to be guessed. */
  readonly remarks: readonly Text[];
}

export interface Reading {
  readonly fighters: readonly Imported[];
  /** What was not understood, and belongs to no fighter. */
  readonly remarks: readonly Text[];
}

export interface Context {
  readonly stock: Stock;
  /** Words the few names that an import has to make up, such as that of nameless armor. */
  readonly say: (what: Word) => string;
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuse(text("import.refuse.size", { most: MOST_MEGABYTES }));
}

export function checkActors(count: number): void {
  if (count > MOST_ACTORS) refuse(text("import.refuse.actors", { most: MOST_ACTORS }));
}

export function atLine(line: number, remark: Text): Text {
  return text("import.atLine", { line, remark });
}

/** Enough of a user's text to find it by. */
export function quote(source: string): string {
  const start = source.slice(0, LONGEST_QUOTE).replaceAll("\n", " ");
  return source.length > LONGEST_QUOTE ? `${start}…` : start;
}
