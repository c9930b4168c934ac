import { clamp } from "../../../core/data.ts";
import { text } from "../../../core/text.ts";
import { rollCheck } from "../../mechanics/checks.ts";
import { recordExchange } from "./exchanges.ts";
import { askAboutEmp } from "../../mechanics/emp.ts";
import type { Hit } from "../../mechanics/hit.ts";
import { hitObject, hitShield, hitWindow } from "../../mechanics/objects.ts";
import { isPerson, type RedFighter, type RedPlay, type RedSituation } from "../../model/types.ts";
import {
  announce,
  dodgeDifficulty,
  rangeDifficulty,
  rollAttack,
  rollDamage,
  steer,
  type Difficulty,
} from "./attack-roll.ts";
import { guardOf, humanShieldOf, raisedShield, type Guard } from "./guards.ts";
import type { AttackTarget, Strike } from "../../model/strike.ts";
import { deliverPayload } from "./payload.ts";

const MOVING_WEAK_POINT_DV = 13;

/** An attack roll that succeeded. */
interface AttackHit {
  readonly target: RedFighter | null;
  readonly guard: Guard | null;
  /** By how much it beat the DV or the dodge. Null when there was neither. */
  readonly margin: number | null;
}

/** Carries on after a pause, against the target as they are now. */
export function resolveSingle(play: RedPlay, strike: Strike, attacked: AttackTarget | null): void {
  const { situation } = play;
  const target = attacked && situation.fighters.get(attacked.id);
  if (target === undefined) return play.note(text("refuse.gone"));
  const hit = rollToHit(play, strike, target, attacked && guardOf(situation, strike, attacked));
  if (hit) dealDamage(play, strike, hit);
}

/** Rolls a shot, a burst or a blow at one target, or at nobody. Null is a miss. */
export function rollToHit(
  play: RedPlay,
  strike: Strike,
  target: RedFighter | null,
  guard: Guard | null,
): AttackHit | null {
  const audience = target ? { about: target.id } : {};

  const rolled = rollAttack(play, strike);
  const difficulty = difficultyFor(play, strike, target, guard);
  const total = difficulty ? steer(play, strike, rolled, difficulty) : rolled;
  const hits = !difficulty || announce(play, total, difficulty, audience);
  if (!difficulty && target)
    play.verdict("good", text("verdict.hit"), { detail: text("red.verdict.undefended"), ...audience });
  if (!difficulty && !target) play.verdict("plain", total);
  if (guard && strike.payload.blow) recordExchange(play, strike, guard.defender.person, hits);
  return hits ? { target, guard, margin: difficulty && total - difficulty.value } : null;
}

/** Rolls the damage, and gives it to whatever was hit. With no target, the card shows it for the GM to apply. */
export function dealDamage(play: RedPlay, strike: Strike, { target, guard, margin }: AttackHit): void {
  const multiplier =
    strike.form === "autofire" && margin !== null ? clamp(margin, 1, strike.mostMultiplier) : 1;
  const hit = rollDamage(play, strike, multiplier);
  if (!target)
    return play.note(
      text(strike.form === "autofire" && margin === null ? "red.card.looseBurst" : "red.card.looseDamage", {
        damage: hit.damage,
        most: strike.mostMultiplier,
      }),
      { damage: hit.damage },
    );
  if (guard) askAboutEmp(play, hit, [landOn(play, guard, hit)]);
  else if (!isPerson(target)) hitObject(play, target, hit);
}

/**
 * Gives a hit to whatever takes it: a bulletproof window, a shield, a captive, or the defender.
 * @returns The id of whoever failed to resist an EMP.
 */
export function landOn(play: RedPlay, { defender, defence }: Guard, hit: Hit): string | null {
  const { person } = defender;
  if (hitWindow(play, person, hit)) return null;
  const shield = defence === "shield" && raisedShield(person);
  if (shield) {
    hitShield(play, person, shield, hit);
    return null;
  }
  const captive = defence === "humanShield" && humanShieldOf(play.situation, person);
  if (!captive) return deliverPayload(play, person, hit);
  play.note(text("red.card.takesTheBullet", { name: captive.name }), { about: person.id });
  return deliverPayload(play, captive, { ...hit, aim: null });
}

/** Null when nothing stands in the way. */
function difficultyFor(
  play: RedPlay,
  strike: Strike,
  target: RedFighter | null,
  guard: Guard | null,
): Difficulty | null {
  const { rules } = play.situation;
  if (guard?.defence === "dodge")
    return dodgeDifficulty(
      rollCheck(play, guard.defender, { skill: "evasion", opponents: [strike.attacker] }),
      strike.form,
      rules,
    );
  return passiveDifficulty(strike, target, rules);
}

/** What an attack must beat when nobody dodges. */
export function passiveDifficulty(
  strike: Strike,
  target: RedFighter | null,
  rules: RedSituation["rules"],
): Difficulty | null {
  if (strike.dv !== null) return rangeDifficulty(strike.dv, rules);
  return strike.aim && target?.type === "vehicle" && target.system.running
    ? { value: MOVING_WEAK_POINT_DV, tieHits: false }
    : null;
}
