import type { Dice, Formula } from "../../core/dice.ts";
import { totalOf } from "../../core/sum.ts";
import { rollD10 } from "../mechanics/checks.ts";

export type Chance<T> = { readonly value: T; readonly chance: number };

/** Rolls these faces, and after them every pair on 2d6 in turn, so that a roll on an injury table always ends. */
export function loaded(faces: readonly number[]): Dice {
  let rolled = -faces.length;
  return {
    roll(): number {
      const n = rolled++;
      if (n < 0) return faces.at(n) ?? 1;
      return 1 + (n % 2 === 0 ? Math.floor(n / 2) % 6 : Math.floor(n / 12) % 6);
    },
  };
}

function d10Chances(steady: boolean): Chance<number>[] {
  const chances = new Map<number, number>();
  for (let pair = 0; pair < 100; pair++) {
    const value = totalOf(rollD10(loaded([1 + Math.floor(pair / 10), 1 + (pair % 10)]), steady));
    chances.set(value, (chances.get(value) ?? 0) + 1 / 100);
  }
  return [...chances].map(([value, chance]) => ({ value, chance }));
}

/** What a check's die can come to, criticals and fumbles included, and the same with Fumble Recovery. */
export const D10 = { plain: d10Chances(false), steady: d10Chances(true) };

type DamageRoll = Chance<readonly number[]> & { readonly total: number; readonly sixes: number };

const DAMAGE_ROLLS = new Map<string, readonly DamageRoll[]>();

/** The rules look only at a damage roll's total and whether it has two sixes. This gives one roll of each kind. */
export function damageRolls({ pools }: Formula): readonly Chance<readonly number[]>[] {
  const dice = pools.flatMap(({ count, sides }) => new Array<number>(count).fill(sides));
  const key = dice.join();
  const rolls = DAMAGE_ROLLS.get(key) ?? dice.reduce(withDie, [{ value: [], chance: 1, total: 0, sixes: 0 }]);
  DAMAGE_ROLLS.set(key, rolls);
  return rolls;
}

function withDie(rolls: readonly DamageRoll[], sides: number): DamageRoll[] {
  const kinds = new Map<string, DamageRoll>();
  for (const roll of rolls) {
    for (let face = 1; face <= sides; face++) {
      const total = roll.total + face;
      const sixes = Math.min(2, roll.sixes + Number(sides === 6 && face === 6));
      const key = `${total} ${sixes}`;
      const chance = roll.chance / sides + (kinds.get(key)?.chance ?? 0);
      kinds.set(key, { value: [...roll.value, face], chance, total, sixes });
    }
  }
  return [...kinds.values()];
}
