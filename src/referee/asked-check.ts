import type { Order } from "../rules/core/order.ts";
import type { Question } from "../rules/core/outcome.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import { text } from "../rules/core/text.ts";

interface Game {
  readonly ruleset: Ruleset;
  readonly situation: Situation;
}

const PLAIN_ROLL = "roll";
/** A card has a button for each point, so a house-ruled LUCK of 99 must not fill the chat. */
const MOST_LUCK = 20;

/** The question on a check that the GM has asked for. Every option but the first spends as much Luck as its id says. */
export function questionToRoll(game: Game, order: Order): Question {
  const spending = Array.from({ length: Math.min(luckLeft(game, order), MOST_LUCK) }, (_, i) => ({
    id: String(i + 1),
    label: text("hand.withLuck", { points: i + 1 }),
  }));
  const options = [{ id: PLAIN_ROLL, label: text("hand.roll") }, ...spending];
  return { fighter: order.actor, text: "", options, fallback: [PLAIN_ROLL] };
}

/** The order with the Luck that was picked. Someone who has spent some since they were asked gives what is left. */
export function orderAsRolled(game: Game, order: Order, pick = PLAIN_ROLL): Order {
  if (pick === PLAIN_ROLL) return order;
  return { ...order, choices: { ...order.choices, luck: Math.min(Number(pick), luckLeft(game, order)) } };
}

function luckLeft({ ruleset, situation }: Game, { actor }: Order): number {
  const fighter = situation.fighters.get(actor);
  return (fighter && ruleset.luckLeft?.(fighter)) ?? 0;
}
