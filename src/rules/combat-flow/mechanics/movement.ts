import { defineAction } from "../../core/action.ts";
import { defineChoices, numberChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay, FlowSituation } from "../model/game.ts";
import { tenths } from "../derive/reach.ts";
import { pay, spend, spent } from "./turn.ts";

const BASE_METRES = { move: 3, sprint: 5, hustle: 3 };

export function metresFor({ system }: FlowFighter, activity: keyof typeof BASE_METRES): number {
  return BASE_METRES[activity] + system.skills.spd;
}

/**
 * The metres that a fighter may cover in the whole turn, with `more` still to be gained.
 * Our ruling: sneaking halves the free Move alone, lying prone halves everything, and both round down.
 */
export function allowance(fighter: FlowFighter, situation: FlowSituation, more = 0): number {
  const halvedIf = (status: string, metres: number): number =>
    fighter.statuses.includes(status) ? Math.floor(metres / 2) : metres;
  const free = halvedIf("sneaking", metresFor(fighter, "move"));
  return halvedIf("prone", free + spent(fighter, situation).gained + more);
}

/** Negative when the fighter has gone too far. */
export function metresLeft(fighter: FlowFighter, situation: FlowSituation): number {
  return tenths(allowance(fighter, situation) - fighter.moved - spent(fighter, situation).walked);
}

const MOVE_CHOICES = defineChoices({ metres: numberChoice(null, { min: 1 }) });

export const MOVE = defineAction({ id: "move", choices: MOVE_CHOICES, run: move });

/** For a table with no map. On a map, dragging the token is the Move. */
function move(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const { situation } = play;
  const metres = MOVE_CHOICES.metres(order) ?? refuse(text("combat-flow.refuse.noMetres"));
  pay(play, order, fighter, "free");
  requireOutOfCover(play, order, fighter);
  const left = Math.max(0, metresLeft(fighter, situation));
  if (situation.fight && metres > left)
    play.forbid(order, text("combat-flow.refuse.noMovement", { name: fighter.name, left }));

  spend(play, fighter, { walked: spent(fighter, situation).walked + metres });
  play.title = text("combat-flow.activity.move");
  play.note(text("combat-flow.card.moves", { name: fighter.name, metres }));
}

export const SPRINT = defineAction({ id: "sprint", run: sprint });

function sprint(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  pay(play, order, fighter, "action");
  gainMovement(play, order, fighter, "sprint");
}

export const HUSTLE = defineAction({ id: "hustle", run: hustle });

function hustle(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  pay(play, order, fighter, "bonus");
  gainMovement(play, order, fighter, "hustle");
}

function gainMovement(play: FlowPlay, order: Order, fighter: FlowFighter, kind: "sprint" | "hustle"): void {
  const { situation } = play;
  requireOutOfCover(play, order, fighter);
  const gained = metresFor(fighter, kind);
  const metres = allowance(fighter, situation, gained);
  spend(play, fighter, { gained: spent(fighter, situation).gained + gained });
  play.title = text(`combat-flow.activity.${kind}`);
  play.note(text("combat-flow.card.mayMove", { name: fighter.name, metres }), { secret: fighter.id });
}

function requireOutOfCover(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  if (!fighter.statuses.includes("inCover")) return;
  play.forbid(order, text("combat-flow.refuse.inCover", { name: fighter.name }));
  play.setStatus(fighter, "inCover", false);
}

/** A dragged token cannot be refused, so the drag pays for leaving cover if it can, and what is illegal is said. */
export function afterDrag(play: FlowPlay, fighter: FlowFighter): void {
  const { situation } = play;
  const { name } = fighter;
  const ownTurn = situation.fight?.current === fighter.id;
  const audience = { about: fighter.id };

  if (fighter.statuses.includes("inCover")) {
    play.setStatus(fighter, "inCover", false);
    if (!ownTurn) play.note(text("combat-flow.stance.leaveCover", { name }), audience);
    else if (spent(fighter, situation).bonus)
      play.note(text("combat-flow.card.brokeCover", { name }), { ...audience, tone: "bad" });
    else play.note(text("combat-flow.card.paidForCover", { name }), audience);
    if (ownTurn) spend(play, fighter, { bonus: true });
  }
  const over = -metresLeft(fighter, situation);
  if (ownTurn && over > 0) {
    const warning = text("combat-flow.card.overran", { name, metres: over });
    play.note(warning, { ...audience, secret: fighter.id, tone: "bad" });
  }
}
