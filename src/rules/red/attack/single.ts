import { clamp } from "../../core/data.ts";
import { text } from "../../core/text.ts";
import { rollCheck } from "../checks/roll.ts";
import { recordExchange } from "../close/exchanges.ts";
import { askAboutEmp } from "../harm/emp.ts";
import { hitPerson, type Hit } from "../harm/hit.ts";
import { hitObject, hitShield, hitWindow } from "../harm/objects.ts";
import { isPerson, type RedFighter, type RedPlay, type RedSituation } from "../types.ts";
import { announce, dodgeBar, rangeBar, rollAttack, rollDamage, steer, type Bar } from "./attack-roll.ts";
import { guardOf, humanShieldOf, raisedShield, type Guard } from "./guards.ts";
import type { Mark, Strike } from "./strike.ts";

const MOVING_WEAK_POINT_DV = 13;

/** Carries on after a pause, against the target as they are now. */
export function resolveSingle(play: RedPlay, strike: Strike, mark: Mark | null): void {
  const { situation } = play;
  const target = mark && situation.fighters.get(mark.id);
  if (target === undefined) return play.note(text("refuse.gone"));
  strikeAt(play, strike, target, mark && guardOf(situation, strike, mark));
}

/** Rolls a shot, a burst or a blow at one target, or at nobody. */
export function strikeAt(
  play: RedPlay,
  strike: Strike,
  target: RedFighter | null,
  guard: Guard | null,
): void {
  const audience = target ? { about: target.id } : {};

  const rolled = rollAttack(play, strike);
  const bar = barFor(play, strike, target, guard);
  const total = bar ? steer(play, strike, rolled, bar) : rolled;
  const hits = !bar || announce(play, total, bar, audience);
  if (!bar && target)
    play.verdict("good", text("verdict.hit"), { detail: text("red.verdict.undefended"), ...audience });
  if (!bar && !target) play.verdict("plain", total);
  if (guard && strike.payload.blow) recordExchange(play, strike, guard.defender.person, hits);
  if (!hits) return;

  const multiplier =
    strike.form === "autofire" && bar ? clamp(total - bar.value, 1, strike.mostMultiplier) : 1;
  const hit = rollDamage(play, strike, multiplier);
  if (!target)
    return play.note(
      text(strike.form === "autofire" && !bar ? "red.card.looseBurst" : "red.card.looseDamage", {
        damage: hit.damage,
        most: strike.mostMultiplier,
      }),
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
  if (!captive) return hitPerson(play, person, hit);
  play.note(text("red.card.takesTheBullet", { name: captive.name }), { about: person.id });
  return hitPerson(play, captive, { ...hit, aim: null });
}

/** Null when nothing stands in the way. */
function barFor(play: RedPlay, strike: Strike, target: RedFighter | null, guard: Guard | null): Bar | null {
  const { rules } = play.situation;
  if (guard?.defence === "dodge")
    return dodgeBar(
      rollCheck(play, guard.defender, { skill: "evasion", opponents: [strike.attacker] }),
      strike.form,
      rules,
    );
  return passiveBar(strike, target, rules);
}

/** What an attack must beat when nobody dodges. */
export function passiveBar(
  strike: Strike,
  target: RedFighter | null,
  rules: RedSituation["rules"],
): Bar | null {
  if (strike.dv !== null) return rangeBar(strike.dv, rules);
  return strike.aim && target?.type === "vehicle" && target.system.running
    ? { value: MOVING_WEAK_POINT_DV, tieHits: false }
    : null;
}
