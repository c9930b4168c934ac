import type { Dice } from "../dice.ts";
import type { PlayOptions } from "./ledger.ts";
import type { FightEvent, Movement, Order } from "../order.ts";
import type { Answers, Outcome } from "../outcome.ts";
import { Play } from "./play.ts";
import { Refused, type Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Game, Situation } from "../situation.ts";
import type { Word } from "../text.ts";

/** The ways into a ruleset. `displaced` is a change to the map that is nobody's own move in a combat. */
export type Trigger<G extends Game = Game> =
  | { readonly order: Order }
  | { readonly event: FightEvent }
  | { readonly displaced: Movement | null }
  | { readonly memo: G["memo"]; readonly answers: Answers };

/** Thrown by dice that cannot give a face yet. The play is taken back, and this keeps what it had to say. */
export class Interrupted extends Error {
  soFar: Pick<Outcome, "title" | "lines"> = { title: null, lines: [] };
}

/** Plays a trigger on the situation's snapshots. A play leaves them changed; a refusal leaves them as they were. */
export function attempt<G extends Game>(
  ruleset: Ruleset<G>,
  situation: Situation<G>,
  trigger: Trigger<G>,
  dice: Dice,
  options?: PlayOptions,
): Play<G> | Refusal {
  const play = new Play(situation, dice, options);
  try {
    const movement = movementIn(trigger);
    ruleset.cutLooseLinks?.(play, movement ? MOVING : AT_REST);
    if (movement) ruleset.carryAlong?.(play, movement);
    if ("order" in trigger) ruleset.resolve(play, trigger.order);
    else if ("event" in trigger) ruleset.onEvent(play, trigger.event);
    else if ("memo" in trigger) ruleset.resume(play, trigger.memo, trigger.answers);
    if (play.prompt) return play;
    ruleset.settle?.(play, movement);
    ruleset.updateTracker?.(play, "event" in trigger ? trigger.event : null);
    return play;
  } catch (error) {
    if (error instanceof Interrupted) error.soFar = play.outcome;
    play.revert();
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

const MOVING = { moving: true };
const AT_REST = { moving: false };

function movementIn<G extends Game>(trigger: Trigger<G>): Movement | null {
  if ("displaced" in trigger) return trigger.displaced;
  return "event" in trigger && trigger.event.kind === "moved" ? trigger.event : null;
}

/** Ends the loose links in a situation that is only to be read, as the next play will end them for good. */
export function withoutLooseLinks<G extends Game>(
  ruleset: Ruleset<G>,
  situation: Situation<G>,
): Situation<G> {
  ruleset.cutLooseLinks?.(new Play(situation, NO_DICE, { unseen: true }), AT_REST);
  return situation;
}

const FIRST_ROLL = new Error("The order got as far as its first roll.");

const NO_DICE: Dice = {
  roll(): never {
    throw FIRST_ROLL;
  },
};

/** Why an order would be refused, found by playing it as far as its first die. Changes nothing. */
export function objection<G extends Game>(
  ruleset: Ruleset<G>,
  situation: Situation<G>,
  order: Order,
): Refusal | null {
  try {
    const result = attempt(ruleset, situation, { order }, NO_DICE, { unseen: true });
    if (!(result instanceof Play)) return result;
    result.revert();
  } catch (error) {
    if (error !== FIRST_ROLL) throw error;
  }
  return null;
}

/** The heading that an order's card would get, found in the same way. Changes nothing. */
export function titleOf<G extends Game>(
  ruleset: Ruleset<G>,
  situation: Situation<G>,
  order: Order,
): Word | null {
  const play = new Play(situation, NO_DICE);
  try {
    ruleset.resolve(play, order);
  } catch (error) {
    if (error !== FIRST_ROLL && !(error instanceof Refused)) throw error;
  } finally {
    play.revert();
  }
  return play.title;
}
