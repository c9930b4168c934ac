import { rephrased } from "./phrasing.ts";
import { STAT, withSumsAdded } from "./sums.ts";

const TERM = `(?:(?:${STAT}|level|lvl|skill) ?)?\\(?\\d{1,2}\\)?(?: ?\\((?:${STAT}|level|skill)\\))?`;
const SUM = `${TERM}(?: ?\\+ ?${TERM}){1,4}`;
const WORN = "(\\d{1,2})(?: SP)? ?\\(?(?:on )?(head|body)\\)?";

/** Other ways to write a number, and the one way that the reader knows. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  // H7/B11
  [/\bH ?(\d{1,2})[ /,]{1,3}B ?(\d{1,2})\b/gi, "Head $1 Body $2"],
  // SP 11 body, 7 head
  [
    new RegExp(
      `(?:\\bSP:? ?|(?<=armou?r: )|\\b(?=\\d\\d? SP))${WORN}(?:[ ,/;]{1,3}| and )(?:SP:? ?)?${WORN}(?!:? ?\\d| SP:? ?\\d)`,
      "gi",
    ),
    "$2 SP $1 $4 SP $3",
  ],
  // Handgun (REF 7 + 5) = 12
  [new RegExp(`\\(${SUM} ?= ?(\\d{1,2})\\)|\\(?${SUM}\\)? ?= ?(\\d{1,2})`, "gi"), "$1$2"],
  // Handgun 12 (REF 7 + 5)
  [new RegExp(`(?<=\\d)(?<!d\\d{1,2}(?:[+-]\\d)?) ?\\(${SUM}\\)`, "gi"), ""],
  // Handgun (REF 7 + 5): 12
  [new RegExp(` ?\\(${SUM}\\)(?=:? ?\\+?\\d{1,2}(?![\\dd]))`, "gi"), ""],
  // Handgun 5 (REF 7) = 12
  [new RegExp(`\\+?\\b\\d{1,2} ?\\(${TERM}\\) ?= ?(?=\\d)`, "gi"), ""],
  // Handgun 5 (total 12)
  [/\+?\b\d{1,2} ?\((?:skill )?(?:total|base):? ?\+?(\d{1,2})\)/gi, "$1"],
  // Handgun (REF): 12, and Hit Points (HP): 35
  [new RegExp(`(?<=\\p{Ll}) \\((?:${STAT}|HP|SP)\\)(?=:? ?\\+?\\d)`, "gu"), ""],
  // Attack bonus: +13 ranged, +9 melee
  [
    /\b(?:attacks?|attack bonus|to hit):? \+?(\d{1,2}) \(?(ranged|melee)\)?[ ,;/]{1,3}\+?(\d{1,2}) \(?(ranged|melee)\)?/gi,
    "$2 attack $1, $4 attack $3",
  ],
  // Shotgun (CN 10), where C# may be a weapon's
  [/\((?:CN|COM#) ?(?=\d)/g, "(C# "],
  // Pistol 2d6 @ +8
  [/@ ?(?=\+\d)/g, ""],
];

/** These see the sums already added up. */
const INITIATIVES: typeof REWRITES = [
  // Initiative REF + 1d10, which is the rule
  [/\binit(?:iative)?\W{1,3}(?:REF ?\+ ?1?d10|1?d10 ?\+ ?REF)\b(?! ?[+(])/gi, ""],
  // Initiative 1d10+7
  [/\b(init(?:iative)?\W{1,3})(?:1?d10 ?\+ ?(\d{1,2})|\+?(\d{1,2}) ?\+ ?1?d10)\b/gi, "$1$2$3"],
];

export function spelledOut(line: string): string {
  const words = rephrased(line);
  if (!/\d/.test(words)) return words;
  return rewritten(withSumsAdded(rewritten(words, REWRITES)), INITIATIVES);
}

function rewritten(line: string, rewrites: typeof REWRITES): string {
  return rewrites.reduce((words, [pattern, plain]) => words.replace(pattern, plain), line);
}
