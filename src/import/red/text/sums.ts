import { isSkill } from "../vocabulary.ts";

export const STAT = "(?:INT|REF|DEX|TECH|COOL|WILL|LUCK|MOVE|BODY|EMP)";

const DIE = "\\b1?d10\\b";
const NUMBER = "\\d{1,2}(?![\\p{L}\\d/]|\\.\\d)";
const WORDS = "\\p{L}{2,20}(?: \\p{L}{2,20})?";
const AMOUNT = `(?:${NUMBER}(?: ?\\(${WORDS}\\))?|${WORDS} ?\\(${NUMBER}\\)|${WORDS} ${NUMBER})`;
const FIRST = `(?:${DIE}|\\b${STAT} ?(?:${NUMBER}|\\(${NUMBER}\\))|(?<![\\p{L}\\d+/.−-])${NUMBER}(?: ?\\(${STAT}\\))?)`;

/** Terms joined by plus signs, perhaps with their total. One that goes on, as in `1d10 + 7 + skill`, is not whole. */
const SUM = new RegExp(
  `(${FIRST}(?: ?\\+ ?(?:${DIE}|${AMOUNT})){1,5})(?: ?= ?\\+?(${NUMBER}))?( ?\\+)?`,
  "giu",
);

const IS_DIE = new RegExp(DIE, "i");
const PLAIN_CHECK = /^1?d10 ?\+ ?\d+$/i;
const IS_STAT = new RegExp(`^${STAT}$`, "i");
const STARTS_WITH_STAT = new RegExp(`^${STAT}|^\\d+ ?\\(${STAT}`, "i");
const NAME_BEFORE = /(?:(\p{L}+) )?(\p{L}+)[ :(]{1,3}$/u;
const LOOKED_BACK = 40;

/** Adds up each check that is written as its parts, such as `1d10 + REF 8 + Handgun 6`. Other sums are left alone. */
export function withSumsAdded(line: string): string {
  if (!line.includes("+")) return line;
  return line.replace(
    SUM,
    (whole, sum: string, stated: string | undefined, goesOn: string | undefined, at: number) => {
      const amounts = sum.split("+").filter((term) => !IS_DIE.test(term));
      const labels = amounts.map((term) => term.replace(/[\d()]/g, "").trim());
      const total = stated ?? amounts.reduce((all, term) => all + Number(/\d+/.exec(term)?.[0]), 0);
      const skill = labels.find((label) => !IS_STAT.test(label) && isSkill(label));
      const [isRolled, hasStat] = [IS_DIE.test(sum), STARTS_WITH_STAT.test(amounts[0]?.trim() ?? "")];
      const before = line.slice(Math.max(0, at - LOOKED_BACK), at);
      const isBracketed = before.endsWith("(");
      if (goesOn || amounts.length === 0 || PLAIN_CHECK.test(whole)) return whole;
      if (endsWithSkill(before) && (hasStat || isRolled || labels.every((label) => label === "")))
        return String(total);
      if (skill && (hasStat || isRolled))
        return isBracketed || !/\dd6/i.test(line) ? `${skill} ${total}` : `1d10+${total}`;
      if (isRolled) return `1d10+${total}`;
      return hasStat && isBracketed ? `+${total}` : whole;
    },
  );
}

function endsWithSkill(words: string): boolean {
  const [, first = "", last = ""] = NAME_BEFORE.exec(words) ?? [];
  return !IS_STAT.test(last) && (isSkill(last) || isSkill(`${first} ${last}`));
}
