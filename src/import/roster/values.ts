import type { Json } from "../../rules/core/data.ts";
import type { Field } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { keyOf, spellings } from "../names.ts";
import { quote } from "../source.ts";
import type { RosterContext } from "./roster.ts";

const FLAGS = spellings([
  ["yes", "yes, y, true, x, 1, on, trained"],
  ["no", "no, n, false, 0, off, untrained"],
]);

/** A spreadsheet may write 6 as 6.0 or 6,00. It never writes 1,000 for 1. */
const NUMBER = /^([-+]?\d{1,9})(?:[.,]0{1,2})?%?$/;

const SCIENTIFIC = /^-?\d(?:\.\d+)?e\+?\d{1,2}$/i;

export const DICE = /\b\d{0,2}d\d{1,3}(?: ?[x*×] ?\d{1,3})?(?: ?[-+] ?\d{1,3}(?!\d*d))?\b/i;

/** What people put in a cell to say that it is empty. */
export function isBlank(cell: string): boolean {
  return /^(?:[-–—]*|n\/?a|none|null)$/i.test(cell);
}

export function numberIn(cell: string): number | undefined {
  if (SCIENTIFIC.test(cell) && Number.isInteger(Number(cell))) return Number(cell);
  const [, digits] = NUMBER.exec(cell.replace(/[−–]/, "-").replace(/^([-+]) /, "$1")) ?? [];
  return digits === undefined ? undefined : Number(digits) || 0;
}

/** What was typed as the value of one field, or why it cannot be. */
export function valueOf(
  field: Field,
  typed: string,
  context: RosterContext,
): { value: Json } | { fault: Text } {
  const fault = (key: string, data?: Text["data"]): { fault: Text } => ({
    fault: text(key, { text: quote(typed), ...data }),
  });
  const oneOf = (options: readonly { id: string; label: string }[]): { value: Json } | { fault: Text } => {
    const option = options.find(({ id, label }) => [id, label].map(keyOf).includes(keyOf(typed)));
    return option
      ? { value: option.id }
      : fault("roster.remark.choice", { options: options.map(({ label }) => label) });
  };
  switch (field.kind) {
    case "number": {
      const [value, least, most] = [numberIn(typed), field.min ?? -9999, field.max ?? 999_999];
      if (value === undefined) return fault("import.remark.notNumber");
      return value >= least && value <= most ? { value } : fault("import.remark.range", { least, most });
    }
    case "flag": {
      const said = /^[✓✔]/.test(typed) ? "yes" : FLAGS.get(keyOf(typed));
      return said ? { value: said === "yes" } : fault("roster.remark.flag");
    }
    case "choice":
      return oneOf(field.options.map((id) => ({ id, label: context.say(text(`${field.labels}.${id}`)) })));
    case "text":
      if (field.keyOf)
        return oneOf(
          context.library.all(field.keyOf).map(({ name, system }) => ({
            id: typeof system.key === "string" ? system.key : "",
            label: name,
          })),
        );
      if (!field.formula) return { value: typed };
      if (DICE.exec(typed)?.[0] !== typed) return fault("import.remark.notDice");
      return { value: typed.toLowerCase().replaceAll(" ", "").replace(/[*×]/, "x").replace(/^d/, "1d") };
    default:
      return fault("import.remark.unread");
  }
}

/** The entries of a list. A separator inside brackets does not count. */
export function entriesOf(cell: string): string[] {
  const entries = cell.match(/(?:\([^()]*\)|\[[^[\]]*\]|(?! \+ )[^,;|•·\n\t])+/g) ?? [];
  return entries
    .map((entry) => entry.trim().replace(/^\+ |^and |(?<=[\d)]|\p{L}{2})\.$/gu, ""))
    .filter((entry) => !isBlank(entry));
}

/** "Ganger x4", "4x Ganger" and "Ganger (x4)" as a name and a number. */
export function counted(entry: string): { name: string; count: number | undefined } {
  const [, before, first] = /^(\d{1,6}) ?[x×] (.+)$/is.exec(entry) ?? [];
  const [, last, after] = /^(.+) \(?[x×] ?(\d{1,6})\)?$/is.exec(entry) ?? [];
  const count = before ?? after;
  return { name: first ?? last ?? entry, count: count === undefined ? undefined : Number(count) };
}
