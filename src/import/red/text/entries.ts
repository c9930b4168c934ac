import { parseFormula } from "../../../rules/core/dice.ts";
import type { Draft, Source } from "../mook/draft.ts";
import { modelFor, qualityIn, withoutQuality, type StatedWeapon } from "../mook/weapons.ts";
import { keyOf, wordsOf } from "../../names.ts";
import { isAmmunition, type Stock } from "../stock.ts";
import { figureNamed, isSkill, sectionNamed, skillNamed, type Section } from "../vocabulary.ts";
import { startsArmor } from "./armor.ts";
import { detailAt, quantityAt, readDetails, type Entry } from "./details.ts";
import { figuresAt } from "./figures.ts";
import { remembered, type Found, type Tokens } from "./tokens.ts";

/** Where the reader stands. */
export interface Place {
  readonly draft: Draft;
  readonly section: Section;
  readonly stock: Stock;
}

const MOST_NAME_TOKENS = 24;

/** With no heading and no known word to go by, a longer name is taken for prose. */
const MOST_NAME_WORDS = 4;

/** A greater number is part of a name, as in "Model 77". */
const MOST_TOTAL = 40;

const EVERYDAY_WORDS = /^(?:will|move|cool|body|luck|tech|count|attack|rank|health)$/;
const NUMBERS_IN_BRACKETS = /^.\s?[x×+]?\s?\d{1,4}x?\s?.$|\dd\d|\b(?:rof|mag|atk|attack|sp|c#)[ :=]{0,2}\d/i;

/** Whether the packs or the rules know a name. */
export function isKnown(name: string, stock: Stock): boolean {
  return isSkill(name) || typeOf(name, stock) !== undefined;
}

export const interrupts = remembered(startsSomething);
export const nameEnd = remembered(findNameEnd);

/** Whether something new starts here, though nothing sets it off. "He will move 6 m" is only prose. */
function startsSomething(tokens: Tokens, at: number): boolean {
  const { kind, key, text } = tokens.at(at);
  if (kind !== "word") return false;
  const heading = tokens.phrase(at, sectionNamed);
  if (heading && (heading.end > at + 1 || tokens.is(heading.end, "colon")))
    return (
      !/^(?:melee|ranged)$/.test(key) &&
      tokens.is(tokens.skip(heading.end, ["colon"]), "word") &&
      heading.value !== "notes"
    );
  if (startsArmor(tokens, at, false)) return true;
  const labels = figuresAt(tokens, at)?.value.labels.length ?? 0;
  return labels > 1 || (labels === 1 && (!EVERYDAY_WORDS.test(key) || text === text.toUpperCase()));
}

function findNameEnd(tokens: Tokens, from: number): number {
  let at = tokens.phrase(from, skillNamed)?.end ?? from;
  while (at < from + MOST_NAME_TOKENS && isOfName(tokens, at)) {
    if (at > from && (detailAt(tokens, at) ?? interrupts(tokens, at))) break;
    at++;
  }
  return at;
}

/** Names hold numbers too: "AK-47", "Model 77", "9mm". */
function isOfName(tokens: Tokens, at: number): boolean {
  const [{ kind, text, glued }, next] = [tokens.at(at), tokens.at(at + 1)];
  if (kind === "aside") return !NUMBERS_IN_BRACKETS.test(text);
  if (kind === "dash") return glued && next.glued;
  if (kind !== "number") return tokens.is(at, "word", "slash", "other");
  const hasUnit = next.kind === "word" && next.glued && !figuresAt(tokens, at) && next.key !== "sp";
  return hasUnit || tokens.number(at) > MOST_TOTAL || (glued && tokens.is(at - 1, "dash"));
}

export function entryAt(tokens: Tokens, from: number, place: Place): Found<Entry> {
  const leads =
    tokens.is(from, "times") ||
    (tokens.is(from, "number") && tokens.is(from + 1, "word") && !tokens.at(from + 1).glued);
  const start = leads ? from + 1 : from;
  const end = wrappedEnd(tokens, start, place);
  const entry: Entry = { name: tokens.source(start, end).text, asides: [] };
  if (leads) entry.quantity = quantityAt(tokens, from);
  return { value: entry, end: Math.max(from + 1, readDetails(tokens, end, entry)) };
}

/** A PDF wraps lines anywhere, even in the middle of a name. */
function wrappedEnd(tokens: Tokens, start: number, { section, stock }: Place): number {
  const end = nameEnd(tokens, start);
  const wrap = tokens.is(end, "dash") ? end + 1 : end;
  if (end === start || !tokens.is(wrap, "line") || interrupts(tokens, wrap + 1)) return end;
  const wrapped = nameEnd(tokens, wrap + 1);
  const knows = (from: number, to: number): boolean => isKnown(tokens.source(from, to).text, stock);
  if (wrapped === wrap + 1 || (knows(start, end) && knows(wrap + 1, wrapped))) return end;
  const isMidList =
    section !== "none" && tokens.is(start - 1, "comma") && tokens.is(wrapped, "comma", "times", "number");
  const isLabel = tokens.phrase(wrap + 1, figureNamed) ?? tokens.phrase(wrap + 1, sectionNamed);
  return knows(start, wrapped) || (isMidList && !isLabel && !knows(start, end) && !knows(wrap + 1, wrapped))
    ? wrapped
    : end;
}

export function stateEntry(entry: Entry, source: Source, place: Place): boolean {
  const { draft, section, stock } = place;
  const { name, number, quantity, asides } = entry;
  const kind = kindOf(entry, source, place);
  if (kind === "skill" && number !== undefined) {
    draft.addTotal(name, number, source);
    if (section !== "skills" && !isSkill(name)) draft.remark(source, "invented");
  }
  if (kind === "weapon") {
    draft.addWeapon(weaponOf(entry), source);
    if (number !== undefined && entry.attack !== undefined) draft.keep(source, "partly");
    else if (quantity !== undefined && quantity > 1) draft.notes.push(source.text);
  }
  if (kind === "gear") {
    // The number in "Room Key 12" is part of its name, and in "Slugs 12" how many there are.
    const isCounted = typeOf(name, stock) !== undefined || isAmmunition(name);
    const isWhole = isCounted || (entry.damage ?? number) === undefined;
    draft.addGear(isWhole ? name : source.text, quantity ?? (isCounted ? number : undefined), source);
  }
  if (kind && asides.some((aside) => qualityIn(aside) === undefined || wordsOf(aside).length > 2))
    draft.keep(source, "partly");
  return kind !== undefined;
}

/** An entry says what it is where it can, and only otherwise does its section decide. */
function kindOf(
  entry: Entry,
  source: Source,
  { section, stock }: Place,
): "skill" | "weapon" | "gear" | "none" | undefined {
  const { name, damage, number, quantity } = entry;
  if (keyOf(name) === "none") return "none";
  if (!/\p{L}/u.test(name) || figureNamed(keyOf(name)) || (damage !== undefined && !parseFormula(damage)))
    return undefined;
  const isTotal = number !== undefined && damage === undefined && quantity === undefined;
  if (isTotal && isSkill(name)) return "skill";
  if (skillNamed(keyOf(name)) && quantity !== undefined) return undefined;

  const type = typeOf(name, stock);
  if (type !== undefined)
    return type === "weapon" || (type !== "ammo" && damage !== undefined) ? "weapon" : "gear";
  const words = wordsOf(name).length;
  const isArm = (): boolean => !isAmmunition(name) && modelFor(entry, stock) !== undefined;
  if (damage !== undefined && (section === "weapons" || words <= MOST_NAME_WORDS || isArm())) return "weapon";
  if ((section === "weapons" || (section === "none" && words === 1)) && isArm()) return "weapon";
  if (
    section === "gear" ||
    (section !== "skills" && words <= MOST_NAME_WORDS && /[x×] ?\d|\d[x×]/i.test(source.text))
  )
    return "gear";
  return isTotal && (section === "skills" || (section !== "weapons" && words < MOST_NAME_WORDS))
    ? "skill"
    : undefined;
}

function typeOf(name: string, stock: Stock): string | undefined {
  return (stock.ammoNamed(name) ?? stock.named(withoutQuality(name))[0])?.type;
}

function weaponOf({ name, damage, number, attack, rof, magazine, asides }: Entry): StatedWeapon {
  return {
    name,
    damage: damage?.toLowerCase().replaceAll(" ", "").replaceAll("−", "-"),
    attack: attack ?? number,
    rof,
    magazine,
    quality: qualityIn(asides.join(" ")),
  };
}
