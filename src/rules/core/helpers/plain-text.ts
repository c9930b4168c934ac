import type { CardLine } from "../outcome.ts";
import type { Term } from "../sum.ts";
import { signed, word } from "../text.ts";

/** A line of a card as one line of text, for the command line and for tests. */
export function plainLine(line: CardLine, lookUp: (key: string) => string): string {
  switch (line.kind) {
    case "verdict":
      return `${word(line.text, lookUp)} ${word(line.detail ?? "", lookUp)}`.trim();
    case "note":
      return word(line.text, lookUp);
    case "change":
      return `${word(line.label, lookUp)} ${word(line.before, lookUp)} → ${word(line.after, lookUp)}`;
    case "sum": {
      const terms = line.terms.map((term) => {
        const faces = term.faces ? ` [${term.faces.join(" ")}]` : "";
        return `${word(term.label, lookUp)}${faces} ${termValue(term)}`;
      });
      return `${word(line.label, lookUp)} ${line.total} (${terms.join(", ")})`;
    }
  }
}

export function termValue({ times, value }: Term): string {
  return times ? `×${value}` : signed(value);
}
