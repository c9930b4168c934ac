import { clamp } from "../../core/data.ts";
import { Play } from "../../core/engine/play.ts";
import { totalOf } from "../../core/sum.ts";
import { clears, dodgeDifficulty, steer, type Difficulty } from "../features/attack/attack-roll.ts";
import type { Guard } from "../features/attack/guards.ts";
import { passiveDifficulty } from "../features/attack/single.ts";
import type { Strike } from "../model/strike.ts";
import { standingTerms } from "../mechanics/checks.ts";
import { personAt } from "../derive/lookup.ts";
import { abilityBonus } from "../derive/awareness.ts";
import { isAwake, type Profile } from "../derive/profile.ts";
import { baseOf } from "../derive/skills.ts";
import type { RedFighter, RedSituation } from "../model/types.ts";
import { D10, loaded, type Chance } from "./dice.ts";

/** The chance to hit, by the number that the damage is then multiplied by. With no target, against the range alone. */
export function hitChances(
  situation: RedSituation,
  strike: Strike,
  target: RedFighter | null,
  guard: Guard | null,
): Map<number, number> {
  const { rules } = situation;
  const { form } = strike;
  const dodge = guard?.defence === "dodge" ? guard.defender : null;
  const dodges = (dodge ? checksOf(dodge, "evasion", [strike.attacker]) : []).map(({ value, chance }) => ({
    value: dodgeDifficulty(value, form, rules),
    chance,
  }));

  // A dodge replaces the DV of a single attack. An area must beat the DV and then the dodge.
  const area = form === "shell" || form === "blast";
  const difficulties =
    dodge && !area ? dodges : [{ value: passiveDifficulty(strike, target, rules), chance: 1 }];
  const hits = new Map<number, number>();
  for (const { value: difficulty, chance: faced } of difficulties) {
    if (!difficulty) return new Map([[1, 1]]);
    for (const { value: total, chance } of totalsAgainst(situation, strike, difficulty)) {
      if (!clears(total, difficulty)) continue;
      const caught = dodge && area ? shareOf(dodges, (each) => clears(total, each)) : 1;
      const times = form === "autofire" ? clamp(total - difficulty.value, 1, strike.mostMultiplier) : 1;
      hits.set(times, (hits.get(times) ?? 0) + faced * chance * caught);
    }
  }
  return hits;
}

export function chanceToSuppress(situation: RedSituation, strike: Strike, target: Profile): number {
  const nerves = checksOf(target, "concentration", [strike.attacker]);
  return totalsOf(situation, strike).reduce(
    (all, { value: total, chance }) => all + chance * shareOf(nerves, (nerve) => total > nerve),
    0,
  );
}

/** Brawling against Brawling, and the defender wins a tie. */
export function chanceToGrab(grabber: Profile, target: Profile, bonus: number): number {
  if (!isAwake(target.person)) return 1;
  const holds = checksOf(target, "brawling", [grabber.person.id]);
  return checksOf(grabber, "brawling", [target.person.id]).reduce(
    (all, { value: total, chance }) => all + chance * shareOf(holds, (hold) => total + bonus > hold),
    0,
  );
}

export function chanceToSuccumb(victim: Profile, dv: number): number {
  return shareOf(checksOf(victim, "resistTortureDrugs", []), (total) => total <= dv);
}

function shareOf<T>(chances: readonly Chance<T>[], test: (value: T) => boolean): number {
  return chances.reduce((all, { value, chance }) => (test(value) ? all + chance : all), 0);
}

function plus(bonus: number, die: readonly Chance<number>[], weight = 1): Chance<number>[] {
  return die.map(({ value, chance }) => ({ value: bonus + value, chance: weight * chance }));
}

function checksOf(defender: Profile, skill: string, opponents: readonly string[]): Chance<number>[] {
  return plus(totalOf(standingTerms(defender, baseOf(defender, skill), opponents)), D10.plain);
}

function totalsOf(situation: RedSituation, strike: Strike): Chance<number>[] {
  const attacker = personAt(situation, strike.attacker);
  const steady = attacker !== null && abilityBonus(attacker, "fumbleRecovery") > 0;
  return plus(totalOf(strike.terms), steady ? D10.steady : D10.plain);
}

/** A Smart round's second try takes the place of a near miss. */
function totalsAgainst(situation: RedSituation, strike: Strike, difficulty: Difficulty): Chance<number>[] {
  const totals = totalsOf(situation, strike);
  if (!strike.payload.traits.includes("smart")) return totals;
  const face = 5;
  return totals.flatMap((first) => {
    const play = new Play(situation, loaded([face]));
    const steered = steer(play, strike, first.value, difficulty);
    return play.outcome.dice.length > 0 ? plus(steered - face, D10.plain, first.chance) : first;
  });
}
