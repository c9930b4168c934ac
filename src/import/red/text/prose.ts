import { keyOf, wordsOf } from "../../names.ts";
import { withoutAsides, type Stock } from "../stock.ts";
import { figureNamed, isSkill, isVital, sectionNamed, skillsIn, type Figure } from "../vocabulary.ts";
import { startsArmor } from "./armor.ts";
import { isKnown, nameEnd } from "./entries.ts";
import { figuresAt } from "./figures.ts";
import { Tokens } from "./tokens.ts";

/** Words that make a sentence, and words that a name may hold too. */
const VERBAL =
  "he|she|they|it|you|him|his|her|them|their|its|your|is|are|was|were|has|have|had|can|may|must|if|when|who|that|which|this|while|until|unless|after|before|but|deals?|does|adds?|takes?|gets?|gains?|gives?|grants?|carry|carries|wears?|wields?|rolls|suffers?|we|there|not|also|uses?|ignores|halves";
const LINKING = "the|an?|of|to|with|without|on|at|in|into|for|from|by|per|vs|against|under|over|as";

const STARTS_SENTENCE = new RegExp(`^(?:${VERBAL}) `, "i");
const SENTENCE_WORD = new RegExp(`(?<=^| )(?:${VERBAL})(?= |$)`);
const LINKS = new RegExp(
  `(?<=^| )(?!to hit|of fire|on (?:head|body)|(?:of |the ){1,2}\\p{Lu})(?:${LINKING})(?= )`,
  "gu",
);

const LOOKED_AT = 240;
const SHORTEST_SENTENCE = 6;
const MOST_NAME_WORDS = 4;

/** Where a clause turns into prose, or -1. */
export function proseStart(clause: string): number {
  const outside = clause.replace(/\([^()]*\)|\[[^[\]]*\]|⟦[^⟦⟧]*⟧/g, (aside) => "_".repeat(aside.length));
  if (STARTS_SENTENCE.test(outside)) return 0;
  const found = [outside.search(SENTENCE_WORD), outside.search(LINKS)].filter((at) => at >= 0);
  return found.length > 0 ? Math.min(...found) : -1;
}

export function soundsLikeProse(words: string): boolean {
  const outside = withoutAsides(words.slice(0, LOOKED_AT));
  return (
    STARTS_SENTENCE.test(outside) || SENTENCE_WORD.test(outside) || (outside.match(LINKS)?.length ?? 0) > 1
  );
}

/** Whether a whole line of plain text is a sentence, and no part of a stat block. */
export function isSentence(line: string, stock: Stock): boolean {
  if (!soundsLikeProse(line) || wordsOf(line).length < SHORTEST_SENTENCE) return false;
  const [, afterColon = ""] = line.slice(0, LOOKED_AT).split(": ");
  return (
    !startsWithFact(line, stock) &&
    !(startsWithFact(afterColon, stock) && vitalsIn(afterColon).includes("hp"))
  );
}

function tokensOf(words: string): Tokens {
  return new Tokens([{ text: words.slice(0, LOOKED_AT), line: 0 }]);
}

/** Whether words start with a figure, armor, a role, a list's label, a skill's total, a known item or a weapon. */
export function startsWithFact(words: string, stock: Stock): boolean {
  const tokens = tokensOf(words);
  const at = tokens.skip(0, ["comma", "bar", "dash"]);
  const label = tokens.phrase(at, figureNamed);
  if (figuresAt(tokens, at) || startsArmor(tokens, at, false) || tokens.at(at).key === "role") return true;
  if (label && tokens.phrase(tokens.skip(label.end, ["comma", "bar"]), figureNamed)) return true;
  const heading = tokens.phrase(at, sectionNamed);
  if (heading && (tokens.is(heading.end, "colon") || /^[\p{Lu}\d(]/u.test(tokens.at(heading.end).text)))
    return true;
  const start = tokens.skip(at, ["times"]);
  const end = nameEnd(tokens, start);
  const name = tokens.source(start, end).text;
  const next = tokens.skip(end, ["colon", "dash"]);
  if (skillsIn(name).every(isSkill)) return /^\W?\d|^level/i.test(tokens.at(next).text);
  if (isKnown(name, stock)) return true;
  const isName = wordsOf(withoutAsides(name)).length <= MOST_NAME_WORDS && proseStart(name) < 0;
  if (!isName || name === "") return false;
  const hasSp =
    /^\(SP\b/i.test(tokens.at(next).text) || (startsArmor(tokens, next, false) && !tokens.is(end, "colon"));
  return hasSp || /^(?:\+\d{1,2}\W{0,3})?(?:\(.*)?\d{1,2}d6\b/i.test(tokens.source(next, next + 3).text);
}

/** The STATs, HP and combat numbers that some words state. */
export function vitalsIn(words: string): Figure[] {
  const tokens = new Tokens(
    words
      .slice(0, 4 * LOOKED_AT)
      .split("\n")
      .map((text) => ({ text, line: 0 })),
  );
  const vitals: Figure[] = [];
  for (let at = 0; !tokens.is(at, "end");) {
    const found = startsArmor(tokens, at, vitals.length === 0 && /head/i.test(words))
      ? undefined
      : figuresAt(tokens, at);
    vitals.push(...(found?.value.labels.filter(isVital) ?? []));
    at = found?.end ?? at + 1;
  }
  return vitals.map((figure) => (figure === "maxHp" ? "hp" : figure));
}

const PAIRS = /(?<=^|[,;·•|\d] ?)(\p{L}[\p{L} ]{0,24}?)[: ]{1,2}\+?\d{1,3}(?![\p{L}\d])/gu;
const WEAPON_LABEL = /^(?:rof|mag|dmg|sp|dv|ammo|head|body)$/;

/** The labels of a line's numbers that mean nothing here, if no label on it marks out an NPC. */
export function strangeLabels(line: string, stock: Stock): string[] {
  const labels = [
    ...line
      .slice(0, LOOKED_AT)
      .replace(/^[^:\d]*: (?=\p{L})/u, "")
      .matchAll(PAIRS),
  ].map(([, label = ""]) => label.trim());
  if (labels.length < 2 || labels.some((label) => isKnown(label, stock)) || vitalsIn(line).length > 0)
    return [];
  return labels.filter(
    (label) => !figureNamed(keyOf(label)) && !WEAPON_LABEL.test(wordsOf(label).at(-1) ?? ""),
  );
}

/** Whether a line has the figures of something else, such as Black ICE's `PER 6 SPD 6 REZ 20`. */
export function isForeign(line: string, stock: Stock): boolean {
  if ((line.slice(0, LOOKED_AT).match(/\b\p{Lu}{2,3}\W{1,2}\d/gu)?.length ?? 0) < 2) return false;
  return strangeLabels(line, stock).filter((label) => /(?:^| )\p{Lu}{2,3}$/u.test(label)).length >= 2;
}
