import { isCountable } from "../../core/helpers/chances.ts";
import { parseFormula, type Formula } from "../../core/dice.ts";
import type { Odds } from "../../core/offer.ts";
import { Play } from "../../core/engine/play.ts";
import { resolveArea } from "../features/attack/area-damage.ts";
import { resolveSingle } from "../features/attack/single.ts";
import type { Defence, AttackTarget, Strike } from "../model/strike.ts";
import { profileOf } from "../derive/profile.ts";
import { isPerson, type RedFighter, type RedPlay, type RedSituation } from "../model/types.ts";
import { damageRolls, loaded } from "./dice.ts";
import { chanceToSuccumb } from "./hits.ts";

interface Landing {
  readonly target: RedFighter;
  readonly defence: Defence;
  /** Autofire's multiplier. */
  readonly times: number;
}

/** A hazard that costs HP at once, unless it is resisted. */
interface Dose {
  readonly damage: Formula;
  readonly dv: number;
}

const SURE_TERMS = [{ label: "", value: 1000 }];
const PLAIN_D10 = 5;
const WORST_CHECK = [1, 10];
const NO_ROLL = [{ value: [], chance: 1 }];

export function isCalculable(situation: RedSituation, strike: Strike): boolean {
  const dose = doseOf(situation, strike);
  return isCountable(strike.payload.damage) && (!dose || isCountable(dose.damage));
}

/**
 * What one hit should cost its target. The real rules deal each kind of damage roll and are then taken back, so
 * armor, shields, head shots, Critical Injuries and immunities are worked out in one place only.
 */
export function harmOf(
  situation: RedSituation,
  strike: Strike,
  { target, defence, times }: Landing,
): Pick<Odds, "damage" | "drop"> {
  const harm = { damage: 0, drop: 0 };
  const dose = doseOf(situation, strike);
  const harmless = strike.payload.traits.includes("harmless");
  if (harmless && !dose) return harm;
  const dosed = { ...strike, terms: SURE_TERMS, mostMultiplier: times };
  const clean = { ...dosed, payload: { ...strike.payload, hazard: "" } };
  const attacked = { id: target.id, defence: defence === "dodge" ? "none" : defence };
  const before = target.system.hp.value;
  const count = (chance: number): void => {
    const after = target.system.hp.value;
    harm.damage += chance * (before - after);
    if (before > 0 && after === 0) harm.drop += chance;
  };

  for (const { value: faces, chance } of harmless ? NO_ROLL : damageRolls(strike.payload.damage)) {
    const { succumbs, rolled } = landed(
      situation,
      [clean, attacked],
      [PLAIN_D10, ...faces],
      (play) => {
        // The check to resist comes after the wound, which may hinder it.
        const succumbs = dose ? chanceToTake(situation, dose, target) : 0;
        count(chance * (1 - succumbs));
        return { succumbs, rolled: succumbs > 0 ? play.outcome.dice.map(({ face }) => face) : [] };
      },
      dose !== null,
    );
    if (!dose || succumbs === 0) continue;
    const failed = dose.dv > 0 ? [...rolled, ...WORST_CHECK] : rolled;
    for (const roll of damageRolls(dose.damage))
      landed(situation, [dosed, attacked], [...failed, ...roll.value], () =>
        count(chance * succumbs * roll.chance),
      );
  }
  return harm;
}

/** Plays a hit with these dice, lets `look` see the result, and takes it back. */
function landed<T>(
  situation: RedSituation,
  [strike, attacked]: readonly [Strike, AttackTarget],
  faces: readonly number[],
  look: (play: RedPlay) => T,
  keepsDice = false,
): T {
  const play = new Play(situation, loaded(faces), { unseen: !keepsDice });
  try {
    if (strike.form === "shell" || strike.form === "blast") resolveArea(play, strike, [attacked], null);
    else resolveSingle(play, strike, attacked);
    return look(play);
  } finally {
    play.revert();
  }
}

function doseOf({ library }: RedSituation, { payload }: Strike): Dose | null {
  const hazard = library.find("hazard", payload.hazard)?.system;
  if (hazard?.danger !== "poison" && hazard?.danger !== "shock") return null;
  const damage = parseFormula(hazard.damage);
  return damage && { damage, dv: hazard.dv };
}

function chanceToTake({ rules }: RedSituation, { dv }: Dose, target: RedFighter): number {
  if (!isPerson(target)) return 0;
  return dv > 0 ? chanceToSuccumb(profileOf(target, rules), dv) : 1;
}
