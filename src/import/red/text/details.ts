import { spellings } from "../../names.ts";
import { isSkill, LEAST_TOTAL, skillNamed } from "../vocabulary.ts";
import { figuresAt, valueAt } from "./figures.ts";
import { QUOTED } from "./scan.ts";
import type { Found, Tokens } from "./tokens.ts";

type Detail = "damage" | "attack" | "rof" | "magazine" | "autofire" | "level";

/** A name with the numbers that follow it: a skill, a weapon or a piece of gear. */
export interface Entry extends Partial<Record<Exclude<Detail, "damage">, number>> {
  readonly name: string;
  damage?: string;
  /** A number with no label. */
  number?: number;
  quantity?: number;
  loaded?: number;
  /** The kind of weapon that it is said to be, and the skill that it is said to use. */
  type?: string;
  skill?: string;
  /** What a table gives as its attack, where that is no one total. */
  unclearAttack?: string;
  /** What followed its numbers in brackets, and meant nothing. */
  readonly asides: string[];
}

/** Reads one detail into an entry and gives the index after it, if there is one here. */
type Step = (tokens: Tokens, at: number, entry: Entry) => number | undefined;

const DETAILS = spellings<Detail>([
  ["damage", "dmg, damage"],
  ["attack", "attack, atk, to hit, hit, skill, base, skill base, total, attack bonus, attack total, c#"],
  ["attack", "attack roll, roll"],
  ["rof", "rof, rate of fire"],
  ["autofire", "autofire"],
  ["level", "level, lvl"],
  ["magazine", "mag, magazine, shots, clip"],
]);

const MOST_DETAILS = 16;
const MOST_BONUS = 2;

const CHECK = /^1?d10 ?\+ ?(\d{1,2})$/i;
const ROUNDS = /^(?:rounds?|rds|shots)$/;

/** A label such as ROF, if its number follows. It ends where that number stands. */
export function detailAt(tokens: Tokens, at: number): Found<Detail> | undefined {
  const label = tokens.phrase(at, (key) => DETAILS.get(key));
  if (!label) return undefined;
  const end = tokens.skip(label.end, ["colon"]);
  const { kind, text } = tokens.at(end);
  const isGiven = {
    damage: kind === "dice",
    attack: kind === "number" || CHECK.test(text),
    autofire: /^[x×(]? ?[1-4]\)?$/i.test(text),
    rof: kind === "number",
    magazine: kind === "number",
    level: kind === "number",
  };
  return isGiven[label.value] ? { ...label, end } : undefined;
}

/** Reads what follows a name, in any order: `3d6`, `ROF 2`, `+12`, `x3`, or any of them in brackets. */
export function readDetails(tokens: Tokens, from: number, entry: Entry, more: readonly Step[] = []): number {
  let end = from;
  for (let count = 0; count < MOST_DETAILS; count++) {
    const at = tokens.skip(end, ["colon", "dash"]);
    let next: number | undefined;
    for (const step of [
      labelled,
      unclearAttack,
      kind,
      check,
      dice,
      rounds,
      bareNumber,
      quantity,
      bracketed,
      ...more,
    ])
      next ??= step(tokens, at, entry);
    if (next === undefined) break;
    end = next;
  }
  return end;
}

export function quantityAt(tokens: Tokens, at: number): number {
  return Number(tokens.at(at).text.replace(/\D/g, ""));
}

const labelled: Step = (tokens, at, entry) => {
  const start = tokens.skip(at, ["comma", "bar"]);
  const detail = entry.name === "" ? undefined : detailAt(tokens, start);
  if (!detail || entry[detail.value] !== undefined) return undefined;
  // In "Evasion 9, attack 12" the attack is the NPC's.
  if (start > at && isSkill(entry.name) && (entry.damage ?? entry.level) === undefined) return undefined;
  if (detail.value === "autofire" && entry.damage === undefined && start > at) return undefined;
  if (detail.value === "damage") entry.damage = tokens.at(detail.end).text;
  else entry[detail.value] = Number(/\d+(?=\)?$)/.exec(tokens.at(detail.end).text)?.[0]);
  return detail.value === "magazine" ? magazineAt(tokens, detail.end, entry) : detail.end + 1;
};

const unclearAttack: Step = (tokens, at, entry) => {
  if (tokens.at(at).key !== "attack" || tokens.at(at + 1).key !== QUOTED) return undefined;
  entry.unclearAttack = tokens.at(at + 1).text;
  return at + 2;
};

/** `25`, or `8/14` for what is loaded and what fits. */
function magazineAt(tokens: Tokens, at: number, entry: Entry): number {
  const { value, end } = valueAt(tokens, at) ?? { value: {}, end: at + 1 };
  const { number = 0, outOf = number } = value;
  [entry.loaded, entry.magazine] = [Math.max(0, Math.min(number, outOf)), Math.max(number, outOf)];
  return ROUNDS.test(tokens.at(end).key) ? end + 1 : end;
}

const rounds: Step = (tokens, at, entry) => {
  const start = entry.damage === undefined ? at : tokens.skip(at, ["comma"]);
  if (!tokens.is(start, "number") || entry.magazine !== undefined) return undefined;
  const isLoad =
    entry.damage !== undefined &&
    start === at &&
    !tokens.at(at).text.startsWith("+") &&
    valueAt(tokens, at)?.value.outOf !== undefined &&
    !startsOther(tokens, at);
  return isLoad || ROUNDS.test(tokens.at(start + 1).key) ? magazineAt(tokens, start, entry) : undefined;
};

function startsOther(tokens: Tokens, at: number): boolean {
  return figuresAt(tokens, at) !== undefined || tokens.at(valueAt(tokens, at)?.end ?? at).key === "sp";
}

/** `Type: Heavy Pistol` or `Skill: Handgun`. */
const kind: Step = (tokens, at, entry) => {
  const start = tokens.skip(at, ["comma", "bar"]);
  const { key } = tokens.at(start);
  const from = tokens.skip(start + 1, ["colon"]);
  const isQuoted = tokens.at(from).key === QUOTED;
  if (key === "skill" && !isQuoted) return from > start + 1 ? usedSkill(tokens, from, entry) : undefined;
  if ((key !== "type" && key !== "skill") || (!isQuoted && from === start + 1)) return undefined;
  const end = isQuoted ? from + 1 : tokens.skip(from, ["word"]);
  entry[key] = tokens.source(from, end).text;
  return end;
};

/** A skill named as a weapon's own, whose total is then the weapon's attack. */
const usedSkill: Step = (tokens, at, entry) => {
  const start = tokens.skip(at, ["comma"]);
  const skill = tokens.phrase(start, skillNamed);
  if (!skill || skill.value === "autofire") return undefined;
  entry.skill = skill.value;
  const total = valueAt(tokens, tokens.skip(skill.end, ["colon"]));
  entry.attack ??= total?.value.number;
  return total?.end ?? skill.end;
};

/** `1d10+12` is an attack, unless it is the only damage that a weapon has. */
const check: Step = (tokens, at, entry) => {
  const start = tokens.skip(at, ["comma", "bar"]);
  const total = Number(CHECK.exec(tokens.at(start).text)?.[1]);
  const isDamage = DETAILS.get(tokens.at(start + 1).key) === "damage" && !detailAt(tokens, start + 1);
  if (!(total >= LEAST_TOTAL) || isDamage || (entry.attack ?? total) !== total) return undefined;
  entry.attack = total;
  return afterLabel(tokens, start + 1);
};

/** Past a label that follows its number, as in `+12 to hit`. */
function afterLabel(tokens: Tokens, at: number): number {
  const label = tokens.phrase(at, (key) => DETAILS.get(key));
  return label?.value === "attack" && !detailAt(tokens, at) ? label.end : at;
}

const dice: Step = (tokens, at, entry) => {
  // "+12 / 3d6" is an attack and its damage.
  const from = tokens.is(at, "slash") && tokens.is(at - 1, "number") ? at + 1 : at;
  const start = tokens.skip(from, ["comma", "bar", "line"]);
  if (!tokens.is(start, "dice") || entry.damage !== undefined) return undefined;
  entry.damage = tokens.at(start).text;
  return start + (DETAILS.get(tokens.at(start + 1).key) === "damage" ? 2 : 1);
};

const bareNumber: Step = (tokens, at, entry) => {
  const start = tokens.skip(at, ["comma", "bar", "line"]);
  if (!tokens.is(start, "number") || entry.number !== undefined) return undefined;
  const end = valueAt(tokens, start)?.end ?? start + 1;
  const isFirst = entry.damage === undefined && entry.quantity === undefined;
  const isBonus = entry.damage !== undefined && tokens.at(start).text.startsWith("+");
  // Past a comma or a line break, a number may well start something else, such as "3 Grenades" or "35 HP".
  const isNear =
    start === at ||
    isBonus ||
    (isFirst && !tokens.is(at, "comma") && (isSkill(entry.name) || !tokens.is(end, "word")));
  const after = afterLabel(tokens, end);
  if (after === end && (!isNear || (!isFirst && figuresAt(tokens, start)))) return undefined;
  const number = tokens.number(start);
  if (isSkill(entry.name)) {
    // In "Handgun 5 (12)" or "5/12" the greater number is the total, and in "Evasion 10 (8)" the lesser is under armor.
    const { bracketed, outOf } = valueAt(tokens, start)?.value ?? {};
    entry.number = Math.max(number, bracketed ?? outOf ?? number);
    return end;
  }
  // A sign or a label says that it is an attack, and so does its place in the printed `(ROF2) 12 3d6`.
  const isSigned = tokens.at(start).text.startsWith("+") && number >= LEAST_TOTAL;
  const isPrinted = entry.rof !== undefined && tokens.is(start - 1, "aside") && tokens.is(end, "dice");
  // "+1 to hit" is what quality or a smartlink adds.
  const isSlight = tokens.at(start).text.startsWith("+") && number <= MOST_BONUS;
  const isAttack =
    (after > end && !isSlight) ||
    isPrinted ||
    (isSigned && (entry.damage !== undefined || !tokens.is(end, "word")));
  if (isAttack && entry.attack === undefined) entry.attack = number;
  else entry.number = number;
  return after;
};

const quantity: Step = (tokens, at, entry) => {
  if (!tokens.is(at, "times") || entry.quantity !== undefined) return undefined;
  entry.quantity = quantityAt(tokens, at);
  return at + 1;
};

const bracketed: Step = (tokens, at, entry) => {
  // The total under an armor penalty, wrapped on to the next line.
  if (tokens.is(at, "line") && tokens.is(at + 1, "aside") && entry.number !== undefined)
    return valueAt(tokens, at + 1)?.end;
  if (tokens.is(at, "comma") && /^\((?:poor|excellent)\)$/i.test(tokens.at(at + 1).text)) return at + 1;
  if (!tokens.is(at, "aside")) return undefined;
  const inside = tokens.inside(at);
  const end = readDetails(inside, 0, entry, [usedSkill]);
  if (!inside.is(end, "end")) entry.asides.push(inside.source(end, Infinity).text);
  return at + 1;
};
