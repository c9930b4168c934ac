import type { Formula } from "../dice.ts";

/** The exact chance of each total, which is its index. */
export type Spread = readonly number[];

/** A sheet works out the odds of every attack each time it is drawn, so a huge formula goes without. */
const MOST_PIPS = 300;
const HIGHEST_TOTAL = 5000;

const POOLS = new Map<string, Spread>();

/** The spread of two independent totals added together. Anything above `most` counts as `most`. */
export function added(a: Spread, b: Spread, most = Infinity): Spread {
  const sum = new Array<number>(Math.min(a.length + b.length - 2, most) + 1).fill(0);
  a.forEach((first, i) => {
    if (first === 0) return;
    b.forEach((second, j) => {
      const total = Math.min(i + j, most);
      sum[total] = (sum[total] ?? 0) + first * second;
    });
  });
  return sum;
}

/** The spread of what `change` makes of each total. It must give whole numbers that are not negative. */
export function changed(spread: Spread, change: (total: number) => number): Spread {
  const result: number[] = [];
  spread.forEach((chance, total) => {
    if (chance === 0) return;
    const after = change(total);
    while (result.length <= after) result.push(0);
    result[after] = (result[after] ?? 0) + chance;
  });
  return result;
}

/** Each total that can come up, with its chance. */
export function possible(spread: Spread): [total: number, chance: number][] {
  return [...spread.entries()].filter(([, chance]) => chance > 0);
}

export function expected(spread: Spread, valueOf: (total: number) => number): number {
  return spread.reduce((sum, chance, total) => (chance === 0 ? sum : sum + chance * valueOf(total)), 0);
}

export function poolSpread(count: number, sides: number): Spread {
  if (count === 0) return [1];
  const key = `${count}d${sides}`;
  const spread =
    POOLS.get(key) ?? added(poolSpread(count - 1, sides), [0, ...new Array<number>(sides).fill(1 / sides)]);
  POOLS.set(key, spread);
  return spread;
}

export function isCountable({ pools, bonus, times }: Formula): boolean {
  const pips = pools.reduce((all, { count, sides }) => all + count * sides, 0);
  return pips <= MOST_PIPS && (pips + bonus) * times <= HIGHEST_TOTAL;
}

/** Null for a formula that is too large to work through. */
export function formulaSpread(formula: Formula): Spread | null {
  if (!isCountable(formula)) return null;
  const { pools, bonus, times } = formula;
  const dice = pools.reduce<Spread>((all, { count, sides }) => added(all, poolSpread(count, sides)), [1]);
  return changed(dice, (total) => Math.max(0, total + bonus) * times);
}
