import type { Odds } from "../../core/offer.ts";
import type { Order } from "../../core/order.ts";
import { Play } from "../../core/engine/play.ts";
import { Refused } from "../../core/refusal.ts";
import { aimArea, canReach } from "../features/attack/area.ts";
import { aimShot } from "../features/attack/check.ts";
import { payFor } from "../features/attack/pay.ts";
import type { Guard } from "../features/attack/guards.ts";
import { attackMethodOf, type AttackMethod } from "../features/attack/method.ts";
import type { Strike, Trajectory } from "../model/strike.ts";
import { coverAgainstShot } from "../mechanics/line-of-fire.ts";
import { personAt } from "../derive/lookup.ts";
import { profileOf, type Profile } from "../derive/profile.ts";
import { isPerson, type Person, type RedFighter, type RedPlay, type RedSituation } from "../model/types.ts";
import { loaded } from "./dice.ts";
import { harmOf, isCalculable } from "./harm.ts";
import { chanceToGrab, chanceToSuppress, hitChances } from "./hits.ts";
import { standingDefence } from "../features/attack/standing-defence.ts";
import { totalOf } from "../../core/sum.ts";

/**
 * The exact chances of one attack on the order's first target. Someone who would be asked for a defence is taken
 * to pick the safest. A blast that misses counts for nothing, since the GM says where it lands.
 */
export function odds(order: Order, situation: RedSituation, { openOnly = false } = {}): Odds | null {
  const attacker = personAt(situation, order.actor);
  const target = situation.fighters.get(order.targets[0] ?? "");
  if (!attacker || !target || target === attacker) return null;
  if (order.action === "grab" && isPerson(target)) {
    const { rules } = situation;
    const hit = chanceToGrab(
      profileOf(attacker, rules),
      profileOf(target, rules),
      totalOf(order.modifiers ?? []),
    );
    return { open: null, hit, damage: 0, drop: 0, harmless: true };
  }
  if (order.action !== "attack") return null;
  try {
    const strike = strikeOf(situation, order, profileOf(attacker, situation.rules), target);
    if (!strike || !isCalculable(situation, strike)) return null;
    const sweeps = strike.form === "shell" || strike.form === "suppressive";
    if (sweeps && !canReach(situation, strike, attacker, target)) return null;
    // The shot would stop at the cover. To a player, cover that the GM has hidden is not given away.
    const aimed = strike.form === "shot" || strike.form === "autofire";
    const cover = aimed && coverAgainstShot(situation, attacker, target);
    if (cover && !(openOnly && cover.hidden)) return null;
    const open = openChance(situation, strike);
    return openOnly ? { open, hit: 0, damage: 0, drop: 0 } : oddsOf(situation, strike, target, open);
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

function oddsOf(
  situation: RedSituation,
  strike: Strike,
  target: RedFighter,
  open: number | null,
): Odds | null {
  if (strike.form === "suppressive") {
    if (!isPerson(target)) return null;
    const hit = chanceToSuppress(situation, strike, profileOf(target, situation.rules));
    return { open, hit, damage: 0, drop: 0, harmless: true };
  }
  const guard = isPerson(target) ? usualGuard(situation, strike, target) : null;
  const total = { hit: 0, damage: 0, drop: 0 };
  for (const [times, chance] of hitChances(situation, strike, target, guard)) {
    const { damage, drop } = harmOf(situation, strike, { target, defence: guard?.defence ?? "none", times });
    total.hit += chance;
    total.damage += chance * damage;
    total.drop += chance * drop;
  }
  return { ...total, open };
}

function openChance(situation: RedSituation, strike: Strike): number | null {
  if (strike.dv === null) return null;
  return [...hitChances(situation, strike, null, null).values()].reduce((all, chance) => all + chance, 0);
}

/** The attack as the rules would declare it, with nothing spent. */
function strikeOf(situation: RedSituation, order: Order, actor: Profile, target: RedFighter): Strike | null {
  const play = new Play(situation, loaded([]), { unseen: true });
  try {
    const method = attackMethodOf(situation, order, actor);
    const trajectory = trajectoryOf(play, order, actor, method, target);
    return trajectory && payFor(play, order, actor, method, trajectory);
  } finally {
    play.revert();
  }
}

function trajectoryOf(
  play: RedPlay,
  order: Order,
  actor: Profile,
  method: AttackMethod,
  target: RedFighter,
): Trajectory | null {
  if (method.form === "melee") return { metres: null, dv: null, to: target.place };
  if (method.form === "shot" || method.form === "autofire")
    return aimShot(play, order, actor, method, target);
  return aimArea(play, order, actor, method);
}

function usualGuard(situation: RedSituation, strike: Strike, person: Person): Guard {
  const defender = profileOf(person, situation.rules);
  const unasked = { ...defender, person: withBestDefence(person) };
  const defence = standingDefence(situation, strike, defender) ?? standingDefence(situation, strike, unasked);
  return { defender, defence: defence ?? "none" };
}

export function withBestDefence<P extends Person>(person: P): P {
  return { ...person, system: { ...person.system, defence: "best" } };
}
