import { parseFormula } from "../../../rules/core/dice.ts";
import type { RedGear } from "../../../rules/red/model/types.ts";
import type { Draft } from "../mook/draft.ts";
import type { Source } from "../../source.ts";
import { modelFor, qualityIn, withoutQuality, type StatedWeapon } from "../mook/weapons.ts";
import { keyOf, wordsOf } from "../../names.ts";
import { isAmmunition, withoutAsides, type Stock } from "../stock.ts";
import {
  figureNamed,
  isSkill,
  NOT_A_SKILL,
  sectionNamed,
  skillNamed,
  skillsIn,
  type Reach,
  type Section,
} from "../vocabulary.ts";
import { startsArmor } from "./armor.ts";
import { detailAt, quantityAt, readDetails, type Entry } from "./details.ts";
import { figuresAt } from "./figures.ts";
import { QUOTED } from "./scan.ts";
import { remembered, type Found, type Tokens } from "./tokens.ts";

/** Where the reader stands. */
export interface Place {
  readonly draft: Draft;
  readonly section: Section;
  readonly stock: Stock;
  readonly reach?: Reach;
  /** Whether the list of skills is said to give levels. */
  readonly areLevels?: boolean;
}

const MOST_NAME_TOKENS = 24;

/** With no heading and no known word to go by, a longer name is taken for prose. */
const MOST_NAME_WORDS = 4;

/** A greater number is part of a name, as in "Model 77". */
const MOST_TOTAL = 40;

const EVERYDAY_WORDS = /^(?:will|move|cool|body|luck|tech|count|attack|rank|health)$/;
const NUMBERS_IN_BRACKETS =
  /^.\s?[x×+]?\s?\d{1,4}x?\s?.$|\dd\d|\b(?:rof|mag|atk|attack|sp|c#|base|handgun|arms|weapons?|melee|archery)[ :=+]{0,3}\d|\d ?(?:\/ ?\d|rounds|rds|shots|to hit)/i;
const BEFORE_MODEL_NUMBER = /^(?:mk|mark|model|type|no|series)$/;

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
  if (tokens.at(from).key === QUOTED) return from + 1;
  // The number in "Handgun12" is no model's.
  if (at > from && tokens.is(at, "number") && tokens.number(at) <= MOST_TOTAL && !tokens.at(at + 1).glued)
    return at;
  while (at < from + MOST_NAME_TOKENS && isOfName(tokens, at)) {
    if (at > from && (detailAt(tokens, at) ?? interrupts(tokens, at))) break;
    at++;
  }
  return at;
}

/** Names hold numbers too: "AK-47", "Model 7", "K2", "9mm". */
function isOfName(tokens: Tokens, at: number): boolean {
  const [{ kind, text, glued }, next] = [tokens.at(at), tokens.at(at + 1)];
  if (kind === "aside") return !NUMBERS_IN_BRACKETS.test(text);
  if (kind === "dash") return glued && next.glued;
  if (kind !== "number") return tokens.is(at, "word", "slash", "other");
  const hasUnit = next.kind === "word" && next.glued && !figuresAt(tokens, at) && next.key !== "sp";
  const isModel =
    /^\d/.test(text) &&
    (glued ? tokens.is(at - 1, "dash", "word", "other") : BEFORE_MODEL_NUMBER.test(tokens.at(at - 1).key));
  return hasUnit || isModel || tokens.number(at) > MOST_TOTAL;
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
  if (
    end === start ||
    tokens.at(start).key === QUOTED ||
    !tokens.is(wrap, "line") ||
    interrupts(tokens, wrap + 1)
  )
    return end;
  const wrapped = nameEnd(tokens, wrap + 1);
  const knows = (from: number, to: number): boolean => isKnown(tokens.source(from, to).text, stock);
  if (wrapped === wrap + 1 || (knows(start, end) && knows(wrap + 1, wrapped))) return end;
  // Any words at all pass for ammunition once "shells" is among them.
  const [before, after] = [tokens.source(start, end).text, tokens.source(wrap + 1, wrapped).text];
  const isAmmo = typeOf(before, stock) === "ammo" && isAmmunition(`${before} ${after}`);
  if (isAmmo && !isAmmunition(after) && !tokens.is(wrap + 1, "aside")) return end;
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
  const total = totalOf(entry);
  const kind = kindOf(entry, source, place);
  if (kind === "skill" && total !== undefined) {
    const isListedLevel = place.areLevels && section === "skills" && !/[(/]\W?\d/.test(source.text);
    draft.addTotal(
      name,
      total,
      source,
      entry.attack === undefined && (number === undefined || isListedLevel),
    );
    if (section !== "skills" && !skillsIn(name).every(isSkill)) draft.remark(source, "invented");
  }
  if (kind === "weapon") {
    draft.addWeapon(weaponOf(entry, source, place), source);
    if (quantity !== undefined && quantity > 1) draft.notes.push(source.text);
  }
  if (kind === "gear") {
    // The number in "Room Key 12" is part of its name, and in "Slugs 12" how many there are.
    const isCounted = typeOf(name, stock) !== undefined || isAmmunition(name);
    const isWhole = isCounted || (entry.damage ?? total ?? entry.magazine) === undefined;
    draft.addGear(
      isWhole ? name : source.text,
      quantity ?? (isCounted ? (number ?? entry.magazine) : undefined),
      source,
    );
    for (const option of optionsIn(asides.length > 0 ? `${name} (${asides.join(", ")})` : name, stock)) {
      if (typeOf(option, stock) === "weapon") draft.addWeapon({ name: option }, source);
      else draft.addGear(option, undefined, source);
    }
  }
  const unread = asides.filter(
    (aside) => !isKnown(aside, stock) && (!qualityIn(aside) || wordsOf(aside).length > 2),
  );
  if (kind && unread.some((aside) => /\d/.test(aside))) draft.keep(source, "partly");
  else if (kind && unread.length > 0) draft.notes.push(source.text);
  return kind !== undefined;
}

/** An entry says what it is where it can, and only otherwise does its section decide. */
function kindOf(
  entry: Entry,
  source: Source,
  { section, stock }: Place,
): "skill" | "weapon" | "gear" | "none" | undefined {
  const { name, damage, quantity } = entry;
  if (keyOf(name) === "none") return "none";
  if (!/\p{L}/u.test(name) || figureNamed(keyOf(name)) || (damage !== undefined && !parseFormula(damage)))
    return undefined;
  const isTotal =
    totalOf(entry) !== undefined &&
    !NOT_A_SKILL.test(keyOf(name)) &&
    damage === undefined &&
    quantity === undefined;
  if (isTotal && isSkill(name)) return "skill";
  if (skillNamed(keyOf(name)) && quantity !== undefined) return undefined;

  // "Assault Rifle (AP ammo) 5d6" is the gun.
  const isGun = (damage !== undefined || section === "weapons") && !isAmmunition(withoutAsides(name));
  const type = typeOf(isGun ? withoutAsides(name) : name, stock);
  if (type !== undefined)
    return type === "weapon" || (type !== "ammo" && damage !== undefined) ? "weapon" : "gear";
  const words = wordsOf(name).length;
  const isArm = (): boolean => !isAmmunition(withoutAsides(name)) && modelFor(entry, stock) !== undefined;
  if (damage !== undefined && (section === "weapons" || words <= MOST_NAME_WORDS || isArm())) return "weapon";
  if (section === "weapons" && entry.type !== undefined) return "weapon";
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

function totalOf({ attack, number, level }: Entry): number | undefined {
  return attack ?? number ?? level;
}

/** The implants in "Neural Link (Kerenzikov)" or "Cyberarm with Wolvers", after the first. */
function optionsIn(words: string, stock: Stock): string[] {
  const [host = "", ...parts] = words
    .split(/[()[\],;&+]|\bw\/|\b(?:with|and)\b(?! bone)/i)
    .map((part) => part.trim());
  const isImplant = (item: RedGear): boolean =>
    item.type === "cyberware" ||
    ("implanted" in item.system && item.system.implanted) ||
    (item.type === "weapon" && item.system.traits.includes("implanted"));
  const isHostLost = parts.length > 0 && stock.named(words).length === 0 && !words.includes("(");
  return [...(isHostLost ? [host] : []), ...parts]
    .map((part) => part.replace(/ ?[x×]\d+$/, ""))
    .filter((part) => stock.named(part).some(isImplant));
}

function typeOf(name: string, stock: Stock): string | undefined {
  return (stock.ammoNamed(name) ?? stock.named(withoutQuality(name))[0])?.type;
}

/** A number that nothing calls an attack is none, unless the weapon is named for its skill, as in "Brawling 12 2d6". */
function weaponOf(entry: Entry, source: Source, { reach }: Place): StatedWeapon {
  const { name, damage, number, attack, rof, magazine, loaded, autofire, type, skill, asides } = entry;
  return {
    name,
    damage: damage?.toLowerCase().replaceAll(" ", "").replaceAll("−", "-"),
    attack: attack ?? (isSkill(name) ? number : undefined),
    stray: number === undefined || isSkill(name) ? undefined : { number, source },
    unclear: entry.unclearAttack === undefined ? undefined : { line: source.line, text: entry.unclearAttack },
    rof,
    magazine,
    loaded,
    autofire,
    type: type ?? asides.join(" "),
    skill: skill && (skillNamed(keyOf(skill)) ?? skill),
    reach,
    quality: qualityIn(asides.join(" ")),
  };
}
