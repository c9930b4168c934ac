import { keyOf, wordsOf } from "../../names.ts";
import { isSkill, isVital, roleNamed, sectionNamed, skillNamed, type Figure } from "../vocabulary.ts";
import { startsArmor } from "./armor.ts";
import { interrupts, isKnown, nameEnd, type Place } from "./entries.ts";
import { figuresAt } from "./figures.ts";
import { BREAKS, SEPARATORS, type Found, type Tokens } from "./tokens.ts";

export interface Title {
  readonly name: string;
  readonly count?: number;
}

/** The words that start a line, and how they are set off. */
interface Words {
  readonly text: string;
  readonly from: number;
  readonly end: number;
  readonly hasColon: boolean;
  readonly isAlone: boolean;
  readonly startsParagraph: boolean;
}

export type Ahead = { readonly figure: Figure; readonly line: number };

const MOST_TITLE_TOKENS = 14;
const MOST_ODD_TOKENS = 40;
const MOST_TITLE_WORDS = 8;
const MOST_AHEAD = 120;
const MOST_PROSE_LINES = 3;

const COUNT =
  /^(?:(\d{1,2}) ?[x×] |(\d{1,2}) (?=.{1,60}s$))| [x×] ?(\d{1,2})(?=$| \()| ?\([x×]? ?(\d{1,2})[x×]?\)$|(?<=\()[x×] ?(\d{1,2}), /i;

/**
 * The name that starts a new stat block, if this line has one. Words are a name when vital figures follow them,
 * and those figures cannot belong to the block before.
 */
export function titleAt(tokens: Tokens, from: number, place: Place): Found<Title> | undefined {
  if (tokens.at(from).key === "name" && tokens.is(from + 1, "colon", "bar")) {
    const end = titleEnd(tokens, from + 2);
    return { value: counted(tokens.source(from + 2, end).text), end };
  }
  const words = wordsAt(tokens, from);
  if (!words || isSomethingElse(tokens, words, place)) return undefined;
  const { text, end, hasColon, isAlone, startsParagraph } = words;
  const { draft } = place;
  const isFirst = draft.isEmpty && draft.name === "";
  const ahead = figuresAfter(tokens, end, { prose: isAlone && (startsParagraph || isFirst) });
  const isNew = (figures: readonly Ahead[]): boolean =>
    figures.length > 0 && (isFirst || figures.some(({ figure }) => draft.figures.has(figure)));
  const title = { value: counted(text), end };

  if (hasColon && !isAlone) {
    // "Faction: Rats" is set off just like "Bouncer: HP 40", so what comes after the colon decides.
    const onLine = ahead.filter(({ line }) => line === tokens.line(from));
    // After a dash, as in "Otto - the big one", the figures may wait for the next line.
    const isDescribed = startsParagraph && tokens.is(end, "dash");
    if (!startsStats(tokens, end + 1, place))
      return tokens.startsLine(from) && isNew(isDescribed ? ahead : onLine) ? title : undefined;
    return (tokens.startsLine(from) && onLine.length > 0) || isNew(ahead) ? title : undefined;
  }
  const hasHp = draft.figures.has("hp") || draft.figures.has("maxHp");
  // Under a title that has no figures yet, "Biker x3" is the name and not three of some gear.
  const isCounted = draft.isEmpty && isAlone && title.value.count !== undefined && place.section === "none";
  const standsOut = (startsParagraph && hasHp) || isCounted;
  return isNew(ahead) || (standsOut && ahead.length > 0) ? title : undefined;
}

function startsStats(tokens: Tokens, at: number, { stock }: Place): boolean {
  const end = nameEnd(tokens, at);
  const isLabel = figuresAt(tokens, at) ?? tokens.phrase(at, sectionNamed);
  return (
    isLabel !== undefined ||
    startsArmor(tokens, at, false) ||
    tokens.is(end, "dice") ||
    isKnown(tokens.source(at, end).text, stock)
  );
}

function wordsAt(tokens: Tokens, from: number): Words | undefined {
  if (!tokens.is(from, "word", "number", "times", "aside", "other")) return undefined;
  const colon = tokens.startsLine(from) ? colonAfterName(tokens, from) : undefined;
  // "Tech 9: HP 32" starts with a name.
  const isNumbered =
    colon !== undefined && tokens.is(colon - 1, "number") && figuresAt(tokens, from)?.end === colon;
  if (!isNumbered && (figuresAt(tokens, from) || startsArmor(tokens, from, false))) return undefined;
  const end = colon ?? titleEnd(tokens, from);
  const { text } = tokens.source(from, end);
  const next = tokens.skip(end, ["colon", "dash", "bar"]);
  if (tokens.is(next, "dice") || (tokens.is(next, "number") && !figuresAt(tokens, next))) return undefined;
  if (
    !/\p{L}/u.test(text) ||
    (colon === undefined && wordsOf(text).length > MOST_TITLE_WORDS) ||
    keyOf(text) === "role"
  )
    return undefined;
  return {
    text,
    from,
    end,
    hasColon: tokens.is(end, "colon", "dash"),
    isAlone: tokens.is(next, ...BREAKS),
    startsParagraph: tokens.is(from - 1, "gap", "end") || tokens.is(from - 2, "gap"),
  };
}

/** A heading, the rest of a list, a skill, a known item or the start of a sentence is no one's name. */
function isSomethingElse(tokens: Tokens, words: Words, { draft, section, stock }: Place): boolean {
  const { text, from, end, hasColon, startsParagraph } = words;
  const heading = tokens.phrase(from, sectionNamed);
  if (heading && (heading.end === end || (!hasColon && !draft.isEmpty))) return true;
  if (hasColon) return false;
  if (tokens.is(from, "aside")) return true;
  if (tokens.is(from - 1, "line") && tokens.is(from - 2, "comma")) return true;
  const bare = text.replace(/[\d\s()+]{1,12}$/, "");
  if (roleNamed(keyOf(bare))) return bare !== text && section === "skills";
  if (bare !== text && (isSkill(bare) || (section === "skills" && !startsParagraph))) return true;
  if (!startsParagraph && isKnown(counted(text).name, stock)) return true;
  return tokens.is(end, "word") && !draft.isEmpty && /\p{Lu}.* \p{Ll}+$/u.test(text);
}

/** Before a colon and a vital figure, a name may hold anything. */
function colonAfterName(tokens: Tokens, from: number): number | undefined {
  for (let at = from; at < from + MOST_ODD_TOKENS && !tokens.is(at, ...BREAKS, "bar", "dice", "end"); at++) {
    if (tokens.at(at).text === ":")
      return figuresAt(tokens, at + 1)?.value.labels.some(isVital) ? at : undefined;
    if (at > from && interrupts(tokens, at)) break;
  }
  return undefined;
}

function titleEnd(tokens: Tokens, from: number): number {
  let at = from;
  for (; at < from + MOST_TITLE_TOKENS; at++) {
    const isHyphen = tokens.is(at, "dash") && tokens.at(at).glued && tokens.at(at + 1).glued;
    if (!isHyphen && !tokens.is(at, "word", "number", "times", "aside", "slash", "other")) break;
    if (at > from && (interrupts(tokens, at) || figuresIn(tokens, at).length > 0)) break;
  }
  return at;
}

/** The vital figures that start here, in brackets or not. */
function figuresIn(tokens: Tokens, at: number): Figure[] {
  if (tokens.is(at, "aside")) return figuresAt(tokens.inside(at), 0)?.value.labels.filter(isVital) ?? [];
  return tokens.is(at, "number") ? (figuresAt(tokens, at)?.value.labels.filter(isVital) ?? []) : [];
}

/** The vital figures that follow a title, as far as the next line that could be a title itself. */
export function figuresAfter(tokens: Tokens, from: number, { prose }: { readonly prose: boolean }): Ahead[] {
  const ahead: Ahead[] = [];
  let proseLines = prose ? MOST_PROSE_LINES : 0;
  for (let at = from; at < from + MOST_AHEAD && !tokens.is(at, "end");) {
    if (tokens.is(at, "prose")) {
      at++;
      continue;
    }
    const found = figuresAt(tokens, at);
    const isNewLine = tokens.startsLine(at) && !tokens.is(at, ...SEPARATORS, "dash");
    if (isNewLine && !found && !isStatLine(tokens, at)) {
      if (ahead.length > 0 || proseLines-- === 0) break;
      const end = colonAfterName(tokens, at) ?? titleEnd(tokens, at);
      const standsOut = tokens.is(at - 1, "gap") && tokens.is(end, ...BREAKS);
      const hasFigures =
        figuresAt(tokens, tokens.skip(end, ["colon", "dash", "comma", "bar"])) ?? figuresIn(tokens, end)[0];
      if (standsOut || hasFigures) break;
      while (at < from + MOST_AHEAD && !tokens.is(at, ...BREAKS, "end")) at++;
      continue;
    }
    const line = tokens.line(at);
    ahead.push(
      ...(found?.value.labels.filter(isVital) ?? figuresIn(tokens, at)).map((figure) => ({ figure, line })),
    );
    at = found?.end ?? at + 1;
  }
  return ahead;
}

/** Whether a line starts with armor, a role, a weapon, a skill or the heading of the STATs. */
function isStatLine(tokens: Tokens, at: number): boolean {
  if (startsArmor(tokens, at, false) || tokens.at(at).key === "role") return true;
  const end = nameEnd(tokens, at);
  const isSkillTotal = tokens.is(end, "number") && tokens.phrase(at, skillNamed)?.end === end;
  return isSkillTotal || tokens.is(end, "dice") || tokens.phrase(at, sectionNamed)?.value === "none";
}

/** "3x Ganger", "3 Gangers", "Ganger x3" and "Ganger (3)" ask for three tokens. */
export function counted(title: string): Title {
  const match = COUNT.exec(title);
  const count = match?.slice(1).find((digits) => digits !== undefined);
  return match && count
    ? { name: title.replace(match[0], "").trim(), count: Number(count) }
    : { name: title };
}
