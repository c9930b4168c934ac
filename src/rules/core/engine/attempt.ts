import type { Dice } from "../dice.ts";
import type { PlayOptions } from "./ledger.ts";
import type { FightEvent, Order } from "../order.ts";
import type { Answers } from "../outcome.ts";
import { Play } from "./play.ts";
import { Refused, type Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Game, Situation } from "../situation.ts";
import type { Word } from "../text.ts";

/** The three ways into a ruleset. */
export type Trigger<G extends Game = Game> =
  | { readonly order: Order }
  | { readonly event: FightEvent }
  | { readonly memo: G["memo"]; readonly answers: Answers };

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
    if ("order" in trigger) ruleset.resolve(play, trigger.order);
    else if ("event" in trigger) ruleset.onEvent(play, trigger.event);
    else ruleset.resume(play, trigger.memo, trigger.answers);
    return play;
  } catch (error) {
    play.revert();
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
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
