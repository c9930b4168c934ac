import { withoutAsides } from "../stock.ts";
import { LEAST_TOTAL } from "../vocabulary.ts";
import { spelledOut } from "./shorthand.ts";
import { STAT } from "./sums.ts";

const LOOKED_AT = 80;
const ONE_NUMBER = /^\D*?(\d{1,3})(?: ?\(\d{1,3}\)|\/\d{1,3})?\D*$/;
const SIGNED = /^([^+,;\n]{0,80}[\p{L})])[ :(]{1,3}(?:1?d10 ?)?\+ ?(\d{1,2})(?: to hit)?\)?$/iu;
const LEVEL_AND_TOTAL = /^\D*(\d|10) ?\((\d{1,2})\)$/;
const BARE_SUM = /^=? ?\+?\d{1,2}(?: ?\+ ?\d{1,2}){1,4}$/;

/** A part of a total: `-2`, or `REF + 6`. */
const PARTIAL = new RegExp(`^[−-]\\d|${STAT} ?\\+ ?\\d|\\d ?\\+ ?(?:${STAT}|skill)`, "i");

/** The one number of `+13`, `1d10 + 13`, `Handgun 13` or `7 + 6 = 13`, or else nothing. */
export function numberIn(cell: string): string {
  const bare = spelledOut(cell.slice(0, LOOKED_AT)).replace(/\b1?d10\b/i, "");
  return (ONE_NUMBER.exec(bare) ?? ONE_NUMBER.exec(withoutAsides(bare)))?.[1] ?? "";
}

/** A cell such as `Pistol +8`, which gives an attack after the name. */
export function signedName(cell: string): { name: string; attack: string } | undefined {
  const [, name, attack] = SIGNED.exec(cell) ?? [];
  return name && attack && Number(attack) >= LEAST_TOTAL ? { name, attack } : undefined;
}

/** The total in a cell under Attack, which may be given as its parts. */
export function totalIn(cell: string): string {
  const [, level, total] = LEVEL_AND_TOTAL.exec(cell) ?? [];
  // A small difference is a bonus or a penalty, not a STAT.
  if (total && Number(total) - Number(level) > 2) return total;
  if (BARE_SUM.test(cell))
    return String((cell.match(/\d+/g) ?? []).reduce((all, part) => all + Number(part), 0));
  return PARTIAL.test(withoutAsides(spelledOut(cell.slice(0, LOOKED_AT)))) ? "" : numberIn(cell);
}
