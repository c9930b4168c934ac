import { expected, poolSpread, type Spread } from "../../core/helpers/chances.ts";
import { parseFormula } from "../../core/dice.ts";
import { afterRelief } from "./damage.ts";
import type { FlowFighter, FlowRules } from "../model/game.ts";
import { reliefOf, type Guard } from "./reactions.ts";
import { poolOf } from "../mechanics/rolls.ts";
import type { Pairing } from "../model/terms.ts";

/** An attack's highest aim total, and its damage formula. */
type Threat = { readonly aim: number; readonly damage: string };

export function spreadOf(fighter: FlowFighter, pairing: Pairing, rules: FlowRules): Spread {
  const { count, sides } = poolOf(fighter, pairing, rules);
  return poolSpread(count, sides);
}

export function averageDamage(source: string): number {
  const { pools = [], bonus = 0, times = 1 } = parseFormula(source) ?? {};
  return Math.max(0, pools.reduce((all, { count, sides }) => all + (count * (sides + 1)) / 2, bonus) * times);
}

/**
 * What a defender does unasked: their standing choice if this attack allows it, or else the reaction that should
 * leave the least of an average hit. Parry wins a tie, for its counter.
 */
export function usualGuard(
  defender: FlowFighter,
  guards: readonly Guard[],
  { aim, damage }: Threat,
  rules: FlowRules,
): Guard | undefined {
  const { standing } = defender.system;
  const named = guards.find(({ reaction }) => reaction === standing);
  if (named || standing === "none") return named;

  const average = Math.round(averageDamage(damage));
  let [best, least]: [Guard | undefined, number] = [undefined, Infinity];
  for (const guard of guards) {
    const left = expected(spreadOf(defender, guard.pairing, rules), (roll) =>
      afterRelief(average, reliefOf(guard, roll + guard.bonus, aim, rules)),
    );
    if (left < least || (left === least && guard.reaction === "parry")) [best, least] = [guard, left];
  }
  return best;
}
