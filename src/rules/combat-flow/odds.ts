import { parseFormula, type Formula } from "../core/dice.ts";
import { ofType } from "../core/fighter.ts";
import type { Odds } from "../core/offer.ts";
import { chosenFlag, type Order } from "../core/order.ts";
import { edgeOf, swaysAgainst } from "./aim.ts";
import { spreadOf, type Spread } from "./chances.ts";
import { afterRelief, AVOIDED, NO_RELIEF, type Relief } from "./damage.ts";
import type { FlowFighter, FlowSituation } from "./game.ts";
import { aimRollsLeft, armorOf, mannerOf } from "./gear.ts";
import { usualGuard } from "./react.ts";
import { guardsAgainst, reliefOf } from "./reactions.ts";
import { poolOf, type Edge } from "./rolls.ts";

/** Past this many ways for the aim rolls to fall, exact odds would stall the sheet, so there are none. */
const MOST_VOLLEYS = 5000;

/** The aim totals that hit, lowest first, and the chance of just those. */
type Volley = { readonly hits: readonly number[]; readonly chance: number };

/** What the defender's reaction leaves of each hit, and the chance of that. */
type Landing = { readonly reliefs: readonly Relief[]; readonly chance: number };

/** A defender who is asked is taken to pick their best reaction. */
export function odds(order: Order, situation: FlowSituation): Odds | null {
  const { fighters, rules } = situation;
  const attacker = fighters.get(order.actor);
  const target = fighters.get(order.targets[0] ?? "");
  const weapon = ofType(attacker?.items ?? [], "flowWeapon").find(({ id }) => id === order.item);
  const damage = weapon && parseFormula(weapon.system.damage);
  if (!["attack", "throw"].includes(order.action) || !attacker || !target || !damage) return null;

  const thrown = order.action === "throw" || weapon.system.kind === "thrown";
  const manner = thrown ? "ranged" : mannerOf(weapon);
  const pool = poolOf(attacker, thrown ? rules.rolls.throw : weapon.system.aim, rules);
  const aim = withEdge(spreadOf(pool), edgeOf(swaysAgainst(target, manner, order)));
  const bonus = (order.modifiers ?? []).reduce((all, { value }) => all + value, 0);
  const volleys = volleysOf(aim, { bonus, dc: rules.dc, rolls: thrown ? 1 : aimRollsLeft(weapon) });
  if (!volleys) return null;

  const guards = chosenFlag(order, "unaware") ? [] : guardsAgainst(target, manner, situation);
  const landings = volleys.flatMap(({ hits, chance }): Landing[] => {
    const guard = usualGuard(target, guards, { hits, damage: weapon.system.damage }, rules);
    if (!guard) return [{ reliefs: hits.map(() => NO_RELIEF), chance }];
    return spreadOf(poolOf(target, guard.pairing, rules)).map((rolled, roll) => ({
      reliefs: hits.map((hit) => reliefOf(guard, roll + guard.bonus, hit, rules)),
      chance: chance * rolled,
    }));
  });
  return { open: volleys.reduce((all, { chance }) => all + chance, 0), ...harm(landings, damage, target) };
}

function withEdge(spread: Spread, edge: Edge): Spread {
  if (edge === "normal") return spread;
  let below = 0;
  return spread.map((chance) => {
    const beaten = edge === "advantage" ? below : 1 - below - chance;
    below += chance;
    return chance * (chance + 2 * beaten);
  });
}

/** Every way for at least one aim roll to hit. */
function volleysOf(
  aim: Spread,
  { bonus, dc, rolls }: Record<"bonus" | "dc" | "rolls", number>,
): Volley[] | null {
  let volleys: Volley[] = [{ hits: [], chance: 1 }];
  for (let n = 0; n < rolls; n++) {
    const further = volleys.flatMap(({ hits, chance }) =>
      aim.map((rolled, roll) => ({
        hits: roll + bonus > dc ? [...hits, roll + bonus].sort((a, b) => a - b) : hits,
        chance: chance * rolled,
      })),
    );
    volleys = pooled(further, ({ hits }) => hits.join());
    if (volleys.length > MOST_VOLLEYS) return null;
  }
  return volleys.filter(({ hits }) => hits.length > 0);
}

function harm(landings: readonly Landing[], formula: Formula, target: FlowFighter): Omit<Odds, "open"> {
  const [hp, armor] = [target.system.hp.value, armorOf(target)];
  const dice = formula.pools.reduce<Spread>((spread, pool) => spreadOf(pool, spread), [1]);
  const total = { hit: 0, damage: 0, drop: 0 };
  const kinds = pooled(landings, ({ reliefs }) =>
    reliefs.map((each) => `${each.tenths}/${each.points}`).join(),
  );
  for (const { reliefs, chance } of kinds) {
    let lost = [{ hp: 0, chance }];
    for (const relief of reliefs) {
      const further = lost.flatMap((soFar) =>
        dice.map((rolled, roll) => {
          const taken = afterRelief(Math.max(0, roll + formula.bonus) * formula.times, relief) - armor;
          return { hp: Math.min(hp, soFar.hp + Math.max(0, taken)), chance: soFar.chance * rolled };
        }),
      );
      lost = pooled(further, (each) => each.hp);
    }
    if (reliefs.some(({ tenths }) => tenths < AVOIDED.tenths)) total.hit += chance;
    for (const each of lost) {
      total.damage += each.hp * each.chance;
      if (hp > 0 && each.hp === hp) total.drop += each.chance;
    }
  }
  return total;
}

/** Adds up the chances of cases that come to the same thing, and drops those that cannot happen. */
function pooled<T extends { readonly chance: number }>(
  cases: readonly T[],
  keyOf: (each: T) => unknown,
): T[] {
  const byKey = new Map<unknown, T>();
  for (const each of cases) {
    if (each.chance <= 0) continue;
    const key = keyOf(each);
    byKey.set(key, { ...each, chance: each.chance + (byKey.get(key)?.chance ?? 0) });
  }
  return [...byKey.values()];
}
