import { defineChoices, numberChoice } from "../choices.ts";
import type { Input, Offer } from "../offer.ts";
import type { Order } from "../order.ts";
import { refuse } from "../refusal.ts";
import { text } from "../text.ts";
import type { Action, OfferDetails } from "../action.ts";

const AMOUNT: Input = { name: "amount", label: text("field.amount"), kind: "number", initial: 1, min: 1 };

export const AMOUNT_CHOICES = defineChoices({ amount: numberChoice(null, { min: 1 }) });

/** The GM's button for damage or healing from outside the rules. It asks how much, then the game's own `inputs`. */
export function amountOffer<C extends typeof AMOUNT_CHOICES>(
  { id: action }: Action<unknown, unknown, C>,
  { inputs = [], hint }: NoInfer<Pick<OfferDetails<C>, "inputs" | "hint">> = {},
): Offer {
  const label = text(`action.${action}`);
  return {
    action,
    label,
    hint,
    glyph: action === "heal" ? "heart" : "burst",
    group: "gm",
    targets: [],
    inputs: [AMOUNT, ...inputs],
    ask: true,
  };
}

export function requireAmount(order: Order): number {
  return AMOUNT_CHOICES.amount(order) ?? refuse(text("refuse.noAmount"));
}
