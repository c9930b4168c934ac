import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOf } from "../../core/choices.ts";
import { requireAmount, AMOUNT_CHOICES } from "../../core/helpers/gm-tools.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { announce } from "../../core/helpers/verdicts.ts";
import { declaredTerms, reaches, rollCheck, ROLL_CHOICES } from "../mechanics/check.ts";
import { dealHits, showingChanges, wound } from "../mechanics/damage.ts";
import { otherPerson, type Person, type XyberPlay } from "../model/game.ts";
import { requireReach } from "../mechanics/range.ts";
import { deathSave, stunSave } from "../mechanics/saves.ts";
import { bestSkill, luckLeft, skillTerms } from "../derive/stats.ts";
import { is } from "../model/statuses.ts";
import { takeAction } from "../mechanics/turn.ts";
import { LOCATIONS, TRACK_LENGTH } from "../model/vocabulary.ts";
import { isDying, woundsOf, woundState } from "../derive/wounds.ts";

export const STABILIZE = defineAction({ id: "stabilize", choices: ROLL_CHOICES, run: stabilize });

/** Someone else's TECH and medical skill, against the patient's wounds. */
function stabilize(play: XyberPlay, medic: Person, order: Order): void {
  const haste = takeAction(play, medic, order);
  const patient = otherPerson(play.target(order), order);
  if (!isDying(patient)) refuse(text("xyberpunk.refuse.notDying", { name: patient.name }));
  requireReach(play, order, medic, patient);

  const skill = bestSkill(medic, ["firstAid", "medicalTech"]);
  const terms = [...skillTerms(medic, skill), ...haste, ...declaredTerms(play, medic, order)];
  const check = rollCheck(play, medic, { label: text("xyberpunk.action.stabilize"), terms });
  const [about, difficulty] = [patient.id, woundsOf(patient)];
  const success = reaches(check, difficulty);
  announce(play, success, check.fumbled ? text("xyberpunk.card.fumble") : check.total);
  play.note(text("xyberpunk.card.difficulty", { difficulty }), { about, secret: about });
  if (!success) return;
  play.setStatus(patient, "stabilized", true);
  play.note(text("status.stabilized"), { about, tone: "good" });
}

export const STUN_SAVE = defineAction({ id: "stunSave", run: rollStunSave });

function rollStunSave(play: XyberPlay, actor: Person, order: Order): void {
  requireAlive(actor);
  if (is(actor, "stunned")) forbidExtraSave(play, actor, order);
  stunSave(play, actor);
}

export const DEATH_SAVE = defineAction({ id: "deathSave", run: rollDeathSave });

function rollDeathSave(play: XyberPlay, actor: Person, order: Order): void {
  if (!isDying(actor)) refuse(text("xyberpunk.refuse.notDying", { name: actor.name }));
  forbidExtraSave(play, actor, order);
  deathSave(play, actor);
}

function forbidExtraSave(play: XyberPlay, actor: Person, order: Order): void {
  if (play.situation.fight?.order.includes(actor.id)) play.forbid(order, text("xyberpunk.refuse.extraSave"));
}

const DAMAGE_CHOICES = defineChoices({ location: oneOf(LOCATIONS, null) });

export const DAMAGE = defineAction({
  id: "damage",
  choices: { ...AMOUNT_CHOICES, ...DAMAGE_CHOICES },
  run: damage,
});

/** Wounds as they stand, or with a location a hit that meets armor and BTM there. The saves follow either way. */
function damage(play: XyberPlay, actor: Person, order: Order): void {
  const amount = requireAmount(order);
  const location = DAMAGE_CHOICES.location(order);
  requireAlive(actor);
  if (!location) {
    play.note(text("card.damage", { amount }), { about: actor.id, damage: amount });
    return wound(play, actor, amount);
  }
  const formula = { pools: [], bonus: amount, times: 1 };
  dealHits(play, actor, { formula, location, armorDivisor: 1, ignores: "cover" });
}

export const HEAL = defineAction({ id: "heal", choices: AMOUNT_CHOICES, run: heal });

function heal(play: XyberPlay, actor: Person, order: Order): void {
  const wounds = Math.max(0, woundsOf(actor) - requireAmount(order));
  requireAlive(actor);
  if (woundsOf(actor) === 0) refuse(text("xyberpunk.refuse.unhurt", { name: actor.name }));
  showingChanges(play, actor, () => play.update(actor, { hp: { value: TRACK_LENGTH - wounds } }));
  if (woundState(actor) !== "mortal") play.setStatus(actor, "stabilized", false);
}

export const REFILL_LUCK = defineAction({ id: "refillLuck", run: refillLuck });

function refillLuck(play: XyberPlay, actor: Person, order: Order): void {
  play.requireGm(order);
  if (actor.system.luckSpent === 0) refuse(text("xyberpunk.refuse.fullLuck", { name: actor.name }));
  play.showChange(actor, text("xyberpunk.term.luck"), luckLeft(actor), actor.system.stats.luck);
  play.update(actor, { luckSpent: 0 });
}

function requireAlive(person: Person): void {
  if (is(person, "dead")) refuse(text("xyberpunk.refuse.dead", { name: person.name }));
}
