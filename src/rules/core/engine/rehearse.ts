import type { Dice } from "../dice.ts";
import { Play } from "./play.ts";
import { Refused } from "../refusal.ts";
import type { Game, Situation } from "../situation.ts";

const NO_DICE: Dice = {
  roll(): never {
    throw new Error("A rehearsal must stop before the first roll.");
  },
};

/**
 * Sets an action up as the rules would, and puts everything back, so that odds are worked out from the very
 * modifiers that the roll would get. Undefined if the action would be refused.
 */
export function rehearse<G extends Game, Result>(
  situation: Situation<G>,
  setUp: (play: Play<G>) => Result,
): Result | undefined {
  const play = new Play(situation, NO_DICE, { unseen: true });
  try {
    return setUp(play);
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  } finally {
    play.revert();
  }
}
