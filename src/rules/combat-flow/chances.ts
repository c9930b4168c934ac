import { parseFormula, type Formula } from "../core/dice.ts";
import { afterRelief } from "./damage.ts";
import type { FlowFighter, FlowRules, Strike } from "./game.ts";
import { reliefOf, type Guard } from "./reactions.ts";
import { poolOf, type Pool } from "./rolls.ts";

/** The chance of each total, which is its index. */
export type Spread = readonly number[];

const spreads = new Map<string, Spread>();

export function spreadOf({ count, sides }: Pool, start?: Spread): Spread {
  const key = `${count}d${sides}`;
  const known = !start && spreads.get(key);
  if (known) return known;
  let spread = start ?? [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(spread.length + sides).fill(0);
    spread.forEach((chance, total) => {
      for (let face = 1; face <= sides; face++)
        next[total + face] = (next[total + face] ?? 0) + chance / sides;
    });
    spread = next;
  }
  if (!start) spreads.set(key, spread);
  return spread;
}

function averageOf({ pools, bonus, times }: Formula): number {
  return pools.reduce((all, { count, sides }) => all + (count * (sides + 1)) / 2, bonus) * times;
}

export function averageDamage(formula: string): number {
  const parsed = parseFormula(formula);
  return parsed ? Math.max(0, averageOf(parsed)) : 0;
}

/** The reaction that should leave the least of an average hit. Parry wins a tie, for its counter. */
export function bestGuard(
  defender: FlowFighter,
  guards: readonly Guard[],
  { hits, damage }: Pick<Strike, "hits" | "damage">,
  rules: FlowRules,
): Guard | undefined {
  const average = Math.round(averageDamage(damage));
  let [best, least]: [Guard | undefined, number] = [undefined, Infinity];
  for (const guard of guards) {
    let left = 0;
    spreadOf(poolOf(defender, guard.pairing, rules)).forEach((chance, roll) => {
      for (const aim of hits)
        left += chance * afterRelief(average, reliefOf(guard, roll + guard.bonus, aim, rules));
    });
    if (left < least || (left === least && guard.reaction === "parry")) [best, least] = [guard, left];
  }
  return best;
}
