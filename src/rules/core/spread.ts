import type { Formula } from "./dice.ts";

/** The chance of each total that dice can show. */
export type Spread = ReadonlyMap<number, number>;

/** A sheet works out the odds of every attack each time it is drawn, so a huge formula goes without. */
const MOST_PIPS = 300;

/** The totals that `rollFormula` can give, or null if there are too many to count. */
export function spreadOf({ pools, bonus, times }: Formula): Spread | null {
  const dice = pools.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
  if (dice.reduce((pips, sides) => pips + sides, 0) > MOST_PIPS) return null;
  const sums = dice.reduce(withDie, new Map([[bonus, 1]]));
  return branch(sums, (total) => [Math.max(0, total) * times]);
}

function withDie(spread: Spread, sides: number): Spread {
  return branch(spread, (total) => Array.from({ length: sides }, (_, i) => total + i + 1));
}

/** Shares each total's chance evenly among the totals that it leads to. */
function branch(spread: Spread, leadsTo: (total: number) => readonly number[]): Spread {
  const next = new Map<number, number>();
  for (const [total, chance] of spread) {
    const totals = leadsTo(total);
    for (const each of totals) next.set(each, (next.get(each) ?? 0) + chance / totals.length);
  }
  return next;
}
