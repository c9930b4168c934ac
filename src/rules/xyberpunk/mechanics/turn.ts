import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Budget } from "../../core/ruleset.ts";
import { isThisRound, stampOf } from "../../core/helpers/stamp.ts";
import type { Term } from "../../core/sum.ts";
import { signed, text } from "../../core/text.ts";
import {
  isPerson,
  type Firearm,
  type Person,
  type XyberPlay,
  type Xyberpunk,
  type XyberSituation,
} from "../model/game.ts";
import { is } from "../model/statuses.ts";

/** For each action already taken, and for a fast draw or a declared dodge or parry. */
const HASTE_PENALTY = -3;

const RUN_MULTIPLE = 3;

export function actionsTaken(situation: XyberSituation, { system }: Person): number {
  return isThisRound(situation, system.turn) ? system.turn.actions : 0;
}

export function requireAwake(person: Person): void {
  if (is(person, "dead")) refuse(text("xyberpunk.refuse.dead", { name: person.name }));
  if (is(person, "stunned")) refuse(text("xyberpunk.refuse.stunned", { name: person.name }));
}

export function requireAble(play: XyberPlay, actor: Person, order: Order): void {
  requireAwake(actor);
  if (is(actor, "held") && order.action !== "escape") {
    refuse(text("xyberpunk.refuse.held", { name: actor.name }));
  }
  play.requireTurn(order, actor);
}

/** Counts an action, and gives the penalties that it suffers. There is no limit to their number. */
export function takeAction(play: XyberPlay, actor: Person, order: Order): Term[] {
  requireAble(play, actor, order);
  const { fight } = play.situation;
  const earlier = actionsTaken(play.situation, actor);
  if (fight) play.update(actor, { turn: { stamp: stampOf(fight), actions: earlier + 1, shots: 0 } });
  return penalties(play.situation, actor, earlier);
}

/**
 * Single shots from one weapon share an action until its ROF is used up. Ruling: an automatic's ROF is its
 * rate on full auto, and set to single it fires once an action.
 */
export function takeShot(play: XyberPlay, actor: Person, order: Order, weapon: Firearm): Term[] {
  const { situation } = play;
  if (shotsLeft(situation, actor) > 0 && actor.system.turn.weapon === weapon.id) {
    requireAble(play, actor, order);
    play.update(actor, { turn: { shots: actor.system.turn.shots - 1 } });
    return penalties(situation, actor, actionsTaken(situation, actor) - 1);
  }
  const terms = takeAction(play, actor, order);
  const { automatic, rof } = weapon.system;
  if (situation.fight && !automatic) play.update(actor, { turn: { weapon: weapon.id, shots: rof - 1 } });
  return terms;
}

function shotsLeft(situation: XyberSituation, { system }: Person): number {
  return isThisRound(situation, system.turn) ? system.turn.shots : 0;
}

function penalties(situation: XyberSituation, actor: Person, earlier: number): Term[] {
  const labels = [
    ...(isThisRound(situation, actor.system.fastDraw) ? [text("xyberpunk.action.fastDraw")] : []),
    ...(is(actor, "dodging") ? [text("status.dodging")] : []),
    ...(is(actor, "parrying") ? [text("status.parrying")] : []),
  ];
  const terms = labels.map((label) => ({ label, value: HASTE_PENALTY }));
  if (earlier === 0) return terms;
  const label = text("xyberpunk.term.action", { number: earlier + 1 });
  return [{ label, value: earlier * HASTE_PENALTY }, ...terms];
}

export function budget(fighter: Xyberpunk["fighter"], situation: XyberSituation): Budget {
  if (!isPerson(fighter)) return { parts: [], movement: null };
  const { aim, stats } = fighter.system;
  const next = penalties(situation, fighter, actionsTaken(situation, fighter));
  const penalty = next.reduce((sum, { value }) => sum + value, 0);
  const shots = shotsLeft(situation, fighter);
  const parts = [];
  if (situation.fight) {
    const left = penalty === 0 ? text("xyberpunk.budget.noPenalty") : signed(penalty);
    parts.push({ label: text("xyberpunk.budget.nextAction"), left, spent: penalty < 0 });
  }
  if (shots > 0) parts.push({ label: text("xyberpunk.budget.shots"), left: shots, spent: false });
  if (aim.bonus > 0)
    parts.push({ label: text("xyberpunk.action.aim"), left: signed(aim.bonus), spent: false });
  return { parts, movement: { walk: stats.ma, run: runDistance(fighter) } };
}

export function runDistance({ system }: Person): number {
  return system.stats.ma * RUN_MULTIPLE;
}
