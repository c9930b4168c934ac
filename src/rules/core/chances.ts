import type { Formula } from "./dice.ts";

/** The exact chance of each total, which is its index. */
export type Spread = readonly number[];

/** Past this total, working through a formula would stall a sheet. */
const HIGHEST_TOTAL = 600;

const pools = new Map<string, Spread>();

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

export function expected(spread: Spread, valueOf: (total: number) => number): number {
  return spread.reduce((sum, chance, total) => (chance === 0 ? sum : sum + chance * valueOf(total)), 0);
}

export function poolSpread(count: number, sides: number): Spread {
  if (count === 0) return [1];
  const key = `${count}d${sides}`;
  const spread =
    pools.get(key) ?? added(poolSpread(count - 1, sides), [0, ...new Array<number>(sides).fill(1 / sides)]);
  pools.set(key, spread);
  return spread;
}

/** Null for a formula that is too large to work through. */
export function formulaSpread({ pools, bonus, times }: Formula): Spread | null {
  const highest = pools.reduce((all, { count, sides }) => all + count * sides, Math.max(0, bonus));
  if (highest * times > HIGHEST_TOTAL) return null;
  const dice = pools.reduce<Spread>((all, { count, sides }) => added(all, poolSpread(count, sides)), [1]);
  return changed(dice, (total) => Math.max(0, total + bonus) * times);
}
