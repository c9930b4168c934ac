import { personAt } from "../../derive/lookup.ts";
import { has } from "../../derive/effects.ts";
import { isAwake, profileOf, type Profile } from "../../derive/profile.ts";
import type { RedItem, Person, RedSituation } from "../../model/types.ts";
import type { Defence, AttackTarget, Strike } from "../../model/strike.ts";

const DODGING_REF = 8;

type Hindrance =
  "helpless" | "unaware" | "lostLeg" | "captive" | "slow" | "noShield" | "noHumanShield" | "pastHumanShield";

/** A defender as they are when the dice are rolled, with the defence that they can still make. */
export interface Guard {
  readonly defender: Profile;
  readonly defence: Defence;
}

export function guardOf(situation: RedSituation, strike: Strike, attacked: AttackTarget): Guard | null {
  const person = personAt(situation, attacked.id);
  if (!person) return null;
  const defender = profileOf(person, situation.rules);
  const defence = attacked.defence ?? "none";
  return { defender, defence: whyNotDefend(situation, strike, defender, defence) ? "none" : defence };
}

export function whyNotDefend(
  situation: RedSituation,
  strike: Strike,
  defender: Profile,
  defence: Defence,
): Hindrance | null {
  const { person } = defender;
  if (defence === "none") return null;
  if (!isAwake(person)) return "helpless";
  const pastBodies = strike.form === "melee" || strike.aim === "head";
  if (defence === "humanShield") {
    if (!humanShieldOf(situation, person)) return "noHumanShield";
    return pastBodies || strike.form === "blast" ? "pastHumanShield" : null;
  }
  if (strike.unaware || strike.coverSp !== null) return "unaware";
  if (defence === "dodge") return whyNotDodge(situation, defender, strike.form === "melee");
  const shield = raisedShield(person);
  if (!shield) return "noShield";
  return shield.system.corpse && pastBodies ? "pastHumanShield" : null;
}

export function whyNotDodge(
  situation: RedSituation,
  { person, effects, stats }: Profile,
  atAnyRef: boolean,
): Hindrance | null {
  if (!isAwake(person)) return "helpless";
  if (has(effects, "lostLeg")) return "lostLeg";
  if (atAnyRef) return null;
  if (personAt(situation, person.system.grapple.heldBy)?.system.grapple.shield) return "captive";
  return stats.ref >= DODGING_REF || has(effects, "alwaysDodge") ? null : "slow";
}

export function raisedShield({ items }: Person): RedItem<"shield"> | null {
  for (const item of items)
    if (item.type === "shield" && item.system.carried === "held" && item.system.hp.value > 0) return item;
  return null;
}

export function humanShieldOf(situation: RedSituation, { system: { grapple } }: Person): Person | null {
  return grapple.shield ? personAt(situation, grapple.holding) : null;
}
