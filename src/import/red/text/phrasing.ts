import { isSkill } from "../vocabulary.ts";
import { STAT } from "./sums.ts";

const LABEL = `(?:${STAT}|HP|SP)`;
const SLASHED = new RegExp(
  `\\b(${LABEL}(?: ?/ ?${LABEL}){1,11}):? (\\d{1,3}(?: ?/ ?\\d{1,3}){1,12})\\b`,
  "gi",
);

const TOTAL_FIRST = /^\W{0,3}?(?:skills )?\+?(?<total>\d{1,2}): (?<list>[\p{L} ,/]{4,400})$/iu;
const TOTAL_LAST =
  /^(?:skills: )?(?<list>[\p{L} ,/]{4,400}) \((?:all|each) (?:at )?\+?(?<total>\d{1,2})\)$/iu;

const ROLE = "(?:solo|exec|fixer|lawman|media|medtech|netrunner|nomad|rockerboy|tech) \\d{1,2}";
const SEVERAL_ROLES = new RegExp(
  `^(role: ${ROLE}) ?[·/,] ?((?!tech \\d+$)${ROLE}(?: ?[·/,] ?${ROLE}){0,4})$`,
  "i",
);

/** Most lines have none of these, and one search passes over them. */
const MAY_BE_REPHRASED =
  /head|body|helmet|d6|armou?r\)|of them|total|rank|role|base|below|under|ablat| to |now|current|[\d(][bh]\b|\bb ?\d|\//i;

const PHRASES: readonly (readonly [RegExp, string])[] = [
  // Armor (B/H), SP B11/H7 and SP 11B 7H
  [/\(B ?\/ ?H\)/gi, "(Body/Head)"],
  [/\(H ?\/ ?B\)/gi, "(Head/Body)"],
  [/\bB ?(\d{1,2})[ /,]{1,3}H ?(\d{1,2})\b/gi, "Body SP $1 Head SP $2"],
  [/\b(\d{1,2})B[ /,]{1,3}(\d{1,2})H\b/gi, "Body SP $1 Head SP $2"],
  [/\b(\d{1,2})H[ /,]{1,3}(\d{1,2})B\b/gi, "Head SP $1 Body SP $2"],
  // SP (H), and Armor (Body)
  [/^(?:SP|armou?r) \(h(?:ead)?\)(?=:? \d|$)/i, "Head SP"],
  [/^(?:SP|armou?r) \(b(?:ody)?\)(?=:? \d|$)/i, "Body SP"],
  // Primary: SMG 2d6
  [/^(\W{0,3})(?:primary|secondary)(?: weapon)?: (?=.{1,80}\dd6)/i, "$1Weapons: "],
  // Head - Kevlar
  [/^(\W{0,3})(head|body|torso) [—–-] /i, "$1$2: "],
  // Armor body: 11
  [/(?<=^\W{0,3}|[,;] )(?:armou?r|SP) (head|body):? (?=\d)/gi, "$1 SP "],
  // Armor: Body 11
  [/^(armou?r: body):? (?=\d)/i, "$1 SP "],
  // SP 11 (7 head), and SP 11, head 7
  [
    /(?<!(?:head|body)\D{0,6})\b(?:SP:? ?)?(\d{1,2})(?: SP)? \((?:(\d{1,2})(?: SP)? (?:on )?head|head:? (?:SP )?(\d{1,2}))\)/gi,
    "Body SP $1 Head SP $2$3",
  ],
  [
    /(?<!(?:head|body)\D{0,3})\bSP:? ?(\d{1,2}), head:? (?:SP )?(\d{1,2})\b(?!\W{1,3}body)/gi,
    "Body SP $1 Head SP $2",
  ],
  // Kevlar, no helmet
  [
    /(?:[,;] (?![^()]{0,80}\))no (?:helmet|head armou?r)(?=$|[,;.])| \(no (?:helmet|head armou?r)\))/gi,
    " (body)",
  ],
  [/(?<=\d)[,;] no (?:helmet|head armou?r)(?=\))/gi, " body"],
  // SP 11 head and body
  [/(?<=\d|\d SP) (?:on )?(?:head (?:and|&|\+) body|body (?:and|&|\+) head)(?!:? ?(?:SP:? ?)?\d)/gi, ""],
  // SP 11 (ablated to 9)
  [
    /(?:,? \(?|^)(?:(?:ablated|worn)(?: down)? to|(?<=\()(?:now|currently|down to)) (?:SP ?)?(\d{1,2})(?: SP)?(?:(?<=\([^()]{1,30})\)|(?=$|[,;.)]))/gi,
    " (now $1)",
  ],
  // Seriously Wounded: below 20
  [/(?<=\bwounded:? )(?:below|under) (?=\d)/gi, ""],
  // Evasion base 14
  [/(?<=\b(?:evasion|brawling|handgun|athletics|perception|stealth)) (?:skill )?base(?=:? \+?\d)/gi, ""],
  // Role: Solo 6 · Nomad 2
  [SEVERAL_ROLES, "$1 ($2)"],
  // REF 8 (6 in armor)
  [/\((\d{1,2}) (?:in|with|under) armou?r\)/gi, "($1)"],
  // Bite. Melee Weapon Attack: +13 to hit, reach 2 m. Hit: 10 (3d6) damage.
  [
    /^([^.:]{1,60})[.:] (melee|ranged)(?: weapon)? attack: (\+\d{1,2}) to hit((?:, (?:ROF \d|\d{1,3} rounds))*)(?:, (?:reach|range) [\d/]{1,7} ?(?:m|ft\.?)|, one target)*\. Hit: (?:\d{1,2} \()?(\d{1,2}d6(?: ?[+-] ?\d)?)\)?(?: \p{L}{1,12})? damage\.?/iu,
    "$2 weapons: $1 $5 $3 to hit$4",
  ],
  // +14 (Sniper Rifle, 5d6)
  [/(?<=^|: )(\+\d{1,2})(?: to hit)? \((\p{L}[\p{L} ]{1,40}),? (\d{1,2}d6(?:\+\d)?)\)/gu, "$2 $3 $1"],
  // Pistol 3d6, 2 shots/turn
  [/(?<=\dd6[^.]{0,30})\b([12]) (?:shots?|attacks?)(?: ?\/ ?| per | a )(?:turn|round|action)\b/gi, "ROF $1"],
  // Rifle 5d6 w/ AP ammo
  [/(?<=\dd6\)?),? (?:w\/ ?|(?:loaded )?with )([\p{L} -]{2,20} (?:ammo|rounds))\b/giu, " ($1)"],
  // Solo rank 4
  [
    /^(?:role:? )?(solo|exec|fixer|lawman|media|medtech|netrunner|nomad|rockerboy|tech),? \(?rank (\d{1,2})\)?/i,
    "Role: $1 $2",
  ],
  // Scrapyard Kids - 4 of them
  [/^([^\d:]{1,60}?)(?: [—–-] |, | \()(\d{1,2}) (?:of them|total)\)?$/i, "$1 x$2"],
];

/** Puts whole phrases in the order that the reader knows, before a line is cut into clauses or tokens. */
export function rephrased(line: string): string {
  const shared = withTotalShared(line);
  if (shared) return shared;
  if (!MAY_BE_REPHRASED.test(line)) return line;
  return PHRASES.reduce((words, [pattern, plain]) => words.replace(pattern, plain), line).replace(
    SLASHED,
    paired,
  );
}

/** `Skills +12: Handgun, Evasion`, or `Handgun, Evasion (all 12)`. */
function withTotalShared(line: string): string | undefined {
  const { total, list } = (TOTAL_FIRST.exec(line) ?? TOTAL_LAST.exec(line))?.groups ?? {};
  const skills = list?.split(/, /);
  if (!skills?.every((skill) => isSkill(skill))) return undefined;
  return `Skills: ${skills.map((skill) => `${skill} ${total}`).join(", ")}`;
}

/** `REF/DEX/BODY 7/6/8` */
function paired(whole: string, labels: string, numbers: string): string {
  const [names, values] = [labels.split(/ ?\/ ?/), numbers.split(/ ?\/ ?/)];
  return names.length === values.length ? names.map((name, i) => `${name} ${values[i]}`).join(", ") : whole;
}
