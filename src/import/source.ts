import { text, type Text } from "../rules/core/text.ts";

/** Where something was read, and how it was written there. */
export interface Source {
  readonly line: number;
  readonly text: string;
}

/** A row of a table or a spreadsheet. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const LONGEST_QUOTE = 80;
const LONGEST_EXCERPT = 8000;

export function atLine(line: number, remark: Text): Text {
  return text("import.atLine", { line, remark });
}

/** Enough of a user's text to find it by. */
export function quote(source: string): string {
  const start = source.slice(0, LONGEST_QUOTE).replaceAll("\n", " ");
  return source.length > LONGEST_QUOTE ? `${start}…` : start;
}

/** As much of some lines as is worth showing beside what was read from them. */
export function excerpt(lines: readonly string[]): string {
  const whole = lines.join("\n").replace(/^\n+/, "").trimEnd();
  return whole.length > LONGEST_EXCERPT ? `${whole.slice(0, LONGEST_EXCERPT)}…` : whole;
}

export function lineBreaksIn(source: string): number {
  let count = 0;
  for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) count++;
  return count;
}
