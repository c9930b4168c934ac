import { memoized } from "./helpers/memoized.ts";
import { refuse } from "./refusal.ts";
import { text } from "./text.ts";

/** A source of die faces: Foundry's generator, a seeded one, or a script. */
export interface Dice {
  /** @param left How many such dice are still to come in the same throw, this one included. */
  roll(sides: number, left?: number, purpose?: Purpose): number;
  /** What the GM has put in place of a result, if anything. */
  rule?(result: Result): Result["value"] | undefined;
}

/** What a roll is for, and whose it is if not the acting fighter's. */
export type Purpose = {
  readonly what: "roll" | "damage" | "injury" | "location" | "save" | "initiative";
  readonly by?: string;
};

export type Die = Partial<Purpose> & {
  readonly sides: number;
  readonly face: number;
  /** Read from a real die, by a user. */
  readonly typed?: boolean;
};

/** Something that the GM may overrule: an amount of damage, or the injury that a hit causes. */
export type Result = {
  readonly kind: "damage" | "injury";
  readonly about?: string;
  readonly value: number | string;
};

/** The ruling that a hit causes no injury. Any other is the id of one of `Ruleset#injuries`. */
export const NO_INJURY = "none";

/** `2d6+1d4-1` or `1d4x10`: the dice and the bonus are added up, then multiplied. */
export interface Formula {
  readonly pools: readonly { readonly count: number; readonly sides: number }[];
  readonly bonus: number;
  readonly times: number;
}

export interface Rolled {
  readonly faces: readonly number[];
  readonly total: number;
}

export const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_FORMULA_LENGTH = 60;

/** Reads a user's formula, or gives null. It is never handed to Foundry's parser, so it cannot run anything. */
export const parseFormula = memoized(readFormula);

function readFormula(source: string): Formula | null {
  if (source.length > MAX_FORMULA_LENGTH) return null;
  const tidy = source.toLowerCase().replaceAll("−", "-").trim();
  const [sum = "", times = "1", ...extra] = tidy.split(/\s*[x×*]\s*/);
  if (extra.length > 0 || !/^[1-9]\d{0,3}$/.test(times)) return null;

  const pools = [];
  let bonus = 0;
  for (const term of sum.replace(/\s*([+-])\s*/g, "$1").split(/(?=[+-])/)) {
    const dice = /^\+?(\d*)d(\d+)$/.exec(term);
    if (dice) pools.push({ count: Number(dice[1] || 1), sides: Number(dice[2]) });
    else if (/^[+-]?\d{1,5}$/.test(term)) bonus += Number(term);
    else return null;
  }
  const tooMany = pools.reduce((all, pool) => all + pool.count, 0) > MAX_DICE;
  if (tooMany || pools.some(({ sides }) => sides < 1 || sides > MAX_SIDES)) return null;
  return { pools, bonus, times: Number(times) };
}

/** Call this before the first roll, so that a broken formula is refused in time. */
export function requireFormula(source: string, owner: string): Formula {
  return parseFormula(source) ?? refuse(text("refuse.formula", { owner, formula: source, most: MAX_DICE }));
}

export function rollPool(dice: Dice, count: number, sides: number): Rolled {
  return rollFormula(dice, { pools: [{ count, sides }], bonus: 0, times: 1 });
}

export function rollFormula(dice: Dice, { pools, bonus, times }: Formula): Rolled {
  const faces = [];
  let total = bonus;
  for (const { count, sides } of pools) {
    for (let i = 0; i < count; i++) {
      const face = dice.roll(sides, count - i);
      faces.push(face);
      total += face;
    }
  }
  return { faces, total: Math.max(0, total) * times };
}

const MIDDLING_ROLLS = 200;

/**
 * For finding out what a play would touch, when its result is thrown away. A middling face never explodes. In the
 * end the faces vary, always in the same way, since a rule may roll until it gets another result.
 */
export function standInDice(): Dice {
  let rolls = 0;
  return {
    roll: (sides) =>
      ++rolls > MIDDLING_ROLLS ? 1 + (((rolls * rolls) % 1009) % sides) : Math.ceil(sides / 2),
  };
}
