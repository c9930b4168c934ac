import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";

export const MOST_MEGABYTES = 100;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_DOCUMENTS = 2000;

/** The most tokens of one actor that are placed at once. */
export const MOST_TOKENS = 99;

/** The most skills, weapons or other things that one actor is given. Any more go in its notes. */
export const MOST_ENTRIES = 200;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuse(text("import.refuse.size", { most: MOST_MEGABYTES }));
}

export function checkDocuments(count: number): void {
  if (count > MOST_DOCUMENTS) refuse(text("import.refuse.documents", { most: MOST_DOCUMENTS }));
}
