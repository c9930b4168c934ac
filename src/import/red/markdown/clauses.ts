import { keyOf, wordsOf } from "../../names.ts";
import { modelFor, qualityIn } from "../mook/weapons.ts";
import { partNamed, type Part } from "../parts.ts";
import type { Stock } from "../stock.ts";
import { isKnown } from "../text/entries.ts";
import { rephrased } from "../text/phrasing.ts";
import { proseStart, soundsLikeProse, startsWithFact } from "../text/prose.ts";
import { STAT } from "../text/sums.ts";
import { isFigureLabel } from "../text/table-header.ts";
import { isSkill, type Section } from "../vocabulary.ts";

/** Words of a line that state something, and the list that they stand in. */
export interface Fact extends Part {
  readonly text: string;
  /** Whether it was taken out of a sentence, so that any other statement of it wins. */
  readonly isWeak?: boolean;
}

const OUTSIDE_BRACKETS = "(?![^()]{0,240}\\))";
const SEGMENT_BREAK = new RegExp(
  `(?: [·•⦁|] |(?<=[\\p{Ll}\\d)]{2}[.!?]) (?=\\p{Lu}))${OUTSIDE_BRACKETS}`,
  "u",
);
const CLAUSE_BREAK = new RegExp(`(?:[,;] | [—–-] (?![+\\d]))${OUTSIDE_BRACKETS}`);
const LABELLED = /^([^:,;\d]{1,60}):(?: (.*)|$)/;
const ASIDE = / ?\(([^()]*)\)/g;

/** "Move 3 blocks north." starts like a figure. */
const SENTENCE = /^[^,:;(]{0,40}\d (?!head|body|damage|rounds|to hit)\p{Ll}{2}[^,;]*[.!?]$/u;
/** These dice are what an implant cost, and no weapon's damage. */
const HUMANITY_LOSS =
  /\b\d{1,2} HL(?: \(\dd6(?:\/2)?\))?|\b(?:HL|humanity (?:loss|cost)):? (?:\dd6(?:\/2)?|\d{1,2}(?: \(\dd6(?:\/2)?\))?)/gi;
const DICE = /\dd6/i;

/** What follows a weapon's name, on its line or on lines of its own. */
export const WEAPON_DETAIL =
  /^(?:(?:damage|dmg|rof|rate of fire|mag|magazine|shots|attack|(?:attack )?roll|atk|to hit|autofire|base|skill base|total)\W{1,3}[x×d]?\d|(?:type|skill|quality): |\d{1,2}d\d|\+\d)/i;

const LONGEST_LINE = 4000;
const MOST_NAME_WORDS = 6;

/** A figure that would change a roll. */
const FIGURE = new RegExp(`\\b(?:${STAT}|HP|SP|armou?r)\\b[^\\d.]{0,12}\\d|\\d (?:HP|SP)\\b`, "i");

/** Whether a line of a stat block has dice or figures that its facts lack. A sentence about something else has none to lose. */
export function losesNumbers(line: string, facts: readonly Fact[]): boolean {
  if (line.length > LONGEST_LINE || (facts.length === 0 && (soundsLikeProse(line) || SENTENCE.test(line))))
    return false;
  const kept = facts.map(({ text }) => text).join(" ");
  const dice = line.replace(HUMANITY_LOSS, "").match(/\d{1,2}d6/gi) ?? [];
  const hasTotal = line.split(/[,;] /).some((each) => isSkill(/^(\D{1,40}?):? \+?\d/.exec(each)?.[1] ?? ""));
  return dice.some((each) => !kept.includes(each)) || (facts.length === 0 && (FIGURE.test(line) || hasTotal));
}

/** A sentence with no subject, such as "Guards the crane." Any other words in a list of gear are an item's name. */
const CAPTION = /^\p{L}+ (?:the|an?) [^,;]+\.$/u;

/** Sorts a line into what it states and whether any of it is prose. */
export function factsIn(line: string, under: Part, stock: Stock): { facts: Fact[]; hasProse: boolean } {
  if (line.length > LONGEST_LINE) return { facts: [], hasProse: true };
  const facts: Fact[] = [];
  let [part, hasProse] = [under, false];
  for (const segment of rephrased(line).split(SEGMENT_BREAK)) {
    const [, label = "", value = ""] = LABELLED.exec(segment) ?? [];
    const isTotal = /^\+?\d/.test(value) && !DICE.test(value) && (isSkill(label) || isFigureLabel(label));
    const last = facts.at(-1);
    // Among the cyberware, a claw's numbers follow its name on one line.
    if (last?.section === "gear" && WEAPON_DETAIL.test(segment)) {
      facts[facts.length - 1] = { ...last, text: `${last.text}, ${segment}` };
      continue;
    }
    const isDetail = part.section === "weapons" && WEAPON_DETAIL.test(segment);
    const named = isTotal || isDetail || /^role$/i.test(label) ? undefined : partNamed(label);
    part = named ?? part;
    const words = named
      ? listed(label, value, named)
      : isDetail
        ? segment
        : unlabelled(segment, { label, value, section: part.section, stock });
    const isSentence =
      !named &&
      SENTENCE.test(segment) &&
      (part.section === "none" || isFigureLabel(segment.split(/\d/)[0] ?? ""));
    const isCaption = !named && part.section === "gear" && CAPTION.test(segment);
    const kept =
      part.section === "notes" || isSentence || isCaption ? "" : stated(words, part.section, stock);
    if (kept)
      facts.push({
        ...part,
        text: kept,
        isWeak: part.section === "none" && !named && (/\.$/.test(segment) || proseStart(segment) >= 0),
      });
    hasProse ||= keyOf(kept) !== keyOf(named ? words : segment) || kept === "";
  }
  return { facts, hasProse };
}

/** A list without its label, unless the label says more, as "Armor (Body/Head)" does. */
function listed(label: string, value: string, { section }: Part): string {
  const isStats = section === "none" && /^\d+(?:, \d+){9}$/.test(value);
  if (isStats) return `INT REF DEX TECH COOL ${value.replaceAll(",", "")}`;
  return section === "armor" && /\(/.test(label) ? `${label}: ${value}` : value;
}

/** A label that means nothing here may be a weapon's name, or sort a list. Otherwise it owns its words, as a heading does. */
function unlabelled(
  segment: string,
  { label, value, section, stock }: { label: string; value: string; section: Section; stock: Stock },
): string {
  if (label === "" || isFigureLabel(label) || /^(?:role|torso)$/i.test(label)) return segment;
  if (section === "gear") return DICE.test(value) || startsWithFact(value, stock) ? segment : label;
  // "Backup" is a role's ability too.
  if (/^backup$/i.test(label) && DICE.test(value)) return `Weapons: ${value}`;
  if (isKnown(label, stock)) return /\d/.test(value) || startsWithFact(value, stock) ? segment : label;
  const startsItem = /^\p{L}/u.test(value) && !WEAPON_DETAIL.test(value) && startsWithFact(value, stock);
  if (section === "skills") return startsItem ? value : /^\+?\d/.test(value) ? segment : "";
  if (section === "armor")
    return /\bSP\b/i.test(value) && !soundsLikeProse(value) ? `${label} ${value}` : startsItem ? value : "";
  if (!DICE.test(value)) return "";
  return startsItem && section === "none" ? value : segment;
}

/** The clauses that state something. The first decides whether any does. */
function stated(words: string, section: Section, stock: Stock): string {
  const clauses = withoutRemarks(words, section, stock)
    .replace(/ (?:with|w\/|and|or|\+) ([^,;—–]+)/g, (all, item: string) =>
      /^\p{L}/u.test(item) && isKnown(item, stock) ? `, ${item}` : all,
    )
    .split(CLAUSE_BREAK)
    .map((clause, i) => statedIn(clause.replace(/\.$/, "").trim(), { section, stock, isFirst: i === 0 }));
  return clauses[0] ? clauses.filter(Boolean).join(", ") : "";
}

/** Without asides that are prose, and without what a piece of gear is said to add. */
function withoutRemarks(words: string, section: Section, stock: Stock): string {
  const bare = words.replace(HUMANITY_LOSS, "").replace(ASIDE, (all, aside: string) => {
    if (section === "gear" && /(?:^| )[+−-]\d|\d ?(?:eb|€)/.test(aside) && !DICE.test(aside)) return "";
    const clauses = aside
      .split(/[,;] /)
      .filter(
        (each) =>
          proseStart(each) < 0 || !/\b\p{Ll}|\d/u.test(each) || isKnown(each.replace(/^with /, ""), stock),
      );
    return clauses.length > 0 ? all.replace(aside, () => clauses.join(", ")) : "";
  });
  // What follows a piece that has its SP only describes it.
  if (section === "armor")
    return bare
      .replace(/(?<=\d SP\)|SP ?\d{1,2}\)): \p{L}+ \p{Ll}.*/u, "")
      .replace(/^torso\b/i, "Body")
      .replace(/^body:? (?=\d)/i, "Body SP ");
  return section === "gear" && !DICE.test(bare)
    ? bare.replace(/(?::| [—–-])? [+−]\d[^,;]*| [—–-] (?!SP|x?\d).*/g, "")
    : bare;
}

function statedIn(
  clause: string,
  { section, stock, isFirst }: { section: Section; stock: Stock; isFirst: boolean },
): string {
  const cut = proseStart(clause);
  const isShort = wordsOf(clause).length <= MOST_NAME_WORDS;
  if (section === "gear" && isShort && !soundsLikeProse(clause) && (cut < 0 || !/\d/.test(clause)))
    return clause;
  const head = cut < 0 ? clause : clause.slice(0, cut).trim();
  // "REF 9 when boosted" is no figure to go by.
  if (head === "" || (cut > 0 && soundsLikeProse(clause) && isFigureLabel(head.replace(/\d/g, ""))))
    return "";
  if (startsWithFact(head, stock)) return /\d/.test(head) || cut < 0 || !soundsLikeProse(clause) ? head : "";
  if (WEAPON_DETAIL.test(head) || qualityIn(head)) return isFirst && section !== "weapons" ? "" : head;
  if (section === "weapons" && DICE.test(head)) return head;
  if (cut >= 0) return "";
  if (section === "none")
    return /\d/.test(head) && (!isFirst || isFigureLabel(head.split(/[:\d]/)[0] ?? "")) ? head : "";
  const isName =
    isShort && (isFirst || (section === "weapons" && modelFor({ name: head }, stock) !== undefined));
  return /\d/.test(head) || (isName && section !== "skills") ? head : "";
}
