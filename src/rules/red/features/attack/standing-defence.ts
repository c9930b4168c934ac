import { totalOf } from "../../../core/sum.ts";
import { standingTerms } from "../../mechanics/checks.ts";
import type { Profile } from "../../derive/profile.ts";
import { baseOf } from "../../derive/skills.ts";
import type { RedSituation } from "../../model/types.ts";
import { whyNotDefend } from "./guards.ts";
import type { Defence, Strike } from "../../model/strike.ts";

const AVERAGE_D10 = 5.5;

/** What a person does unasked, or null if they must be asked. */
export function standingDefence(situation: RedSituation, strike: Strike, defender: Profile): Defence | null {
  if (!whyNotDefend(situation, strike, defender, "humanShield")) return "humanShield";
  const dodges = !whyNotDefend(situation, strike, defender, "dodge");
  const shields = !whyNotDefend(situation, strike, defender, "shield");
  const evades = dodges && mustEvade(strike);
  if (!shields && (evades || !dodges)) return evades ? "dodge" : "none";
  switch (defender.person.system.defence) {
    case "ask":
      return null;
    case "best":
      return safest(strike, defender, dodges, shields);
    case "dodge":
      return dodges ? "dodge" : "none";
    case "never":
      return evades ? "dodge" : "none";
  }
}

/** Anyone who can evade a melee attack always does, unless they raise a shield. */
export function mustEvade({ form }: Strike): boolean {
  return form === "melee";
}

/** A dodge replaces the DV of a shot even when it is lower. Against an area it can only help. */
export function safest({ form, dv }: Strike, defender: Profile, dodges: boolean, shields: boolean): Defence {
  if (dodges && form !== "shot" && form !== "autofire") return "dodge";
  if (shields) return "shield";
  if (!dodges) return "none";
  const expected = totalOf(standingTerms(defender, baseOf(defender, "evasion"))) + AVERAGE_D10;
  return expected > (dv ?? 0) ? "dodge" : "none";
}
