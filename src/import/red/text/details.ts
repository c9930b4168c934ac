import { spellings } from "../../names.ts";
import { isSkill } from "../vocabulary.ts";
import { figuresAt, valueAt } from "./figures.ts";
import type { Found, Tokens } from "./tokens.ts";

type Detail = "damage" | "attack" | "rof" | "magazine";

/** A name with the numbers that follow it: a skill, a weapon or a piece of gear. */
export interface Entry extends Partial<Record<Exclude<Detail, "damage">, number>> {
  readonly name: string;
  damage?: string;
  /** A number with no label. */
  number?: number;
  quantity?: number;
  /** What followed its numbers in brackets, and meant nothing. */
  readonly asides: string[];
}

/** Reads one detail into an entry and gives the index after it, if there is one here. */
type Step = (tokens: Tokens, at: number, entry: Entry) => number | undefined;

const DETAILS = spellings<Detail>([
  ["damage", "dmg, damage"],
  ["attack", "attack, atk, to hit, hit, skill, base, c#"],
  ["rof", "rof, rate of fire"],
  ["magazine", "mag, magazine, shots, clip"],
]);

const MOST_DETAILS = 16;

/** A label such as ROF, if its number follows. It ends where that number stands. */
export function detailAt(tokens: Tokens, at: number): Found<Detail> | undefined {
  const label = tokens.phrase(at, (key) => DETAILS.get(key));
  if (!label) return undefined;
  const end = tokens.skip(label.end, ["colon"]);
  return tokens.is(end, label.value === "damage" ? "dice" : "number") ? { ...label, end } : undefined;
}

/** Reads what follows a name, in any order: `3d6`, `ROF 2`, `+12`, `x3`, or any of them in brackets. */
export function readDetails(tokens: Tokens, from: number, entry: Entry): number {
  let end = from;
  for (let count = 0; count < MOST_DETAILS; count++) {
    const at = tokens.skip(end, ["colon", "dash"]);
    let next: number | undefined;
    for (const step of [labelled, dice, bareNumber, quantity, bracketed]) next ??= step(tokens, at, entry);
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
  if (start > at && isSkill(entry.name) && entry.damage === undefined) return undefined;
  if (detail.value === "damage") entry.damage = tokens.at(detail.end).text;
  else entry[detail.value] = tokens.number(detail.end);
  return detail.end + 1;
};

const dice: Step = (tokens, at, entry) => {
  const start = tokens.skip(at, ["comma", "bar", "line"]);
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
  if (!isNear || (!isFirst && figuresAt(tokens, start))) return undefined;
  entry.number = tokens.number(start);
  return tokens.at(end).key === "to" && tokens.at(end + 1).key === "hit" ? end + 2 : end;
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
  if (!tokens.is(at, "aside")) return undefined;
  const inside = tokens.inside(at);
  const end = readDetails(inside, 0, entry);
  if (!inside.is(end, "end")) entry.asides.push(inside.source(end, Infinity).text);
  return at + 1;
};
