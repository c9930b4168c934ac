import { defineChoices, numberChoice } from "../choices.ts";
import type { Input, Offer } from "../offer.ts";
import type { Order } from "../order.ts";
import { refuse } from "../refusal.ts";
import { text } from "../text.ts";

const AMOUNT: Input = { name: "amount", label: text("field.amount"), kind: "number", initial: 1, min: 1 };

export const AMOUNT_CHOICES = defineChoices({ amount: numberChoice(null, { min: 1 }) });

const GLYPHS = { damage: "burst", heal: "heart" };

/** The GM's button for damage or healing from outside the rules. It asks how much, then the game's own `inputs`. */
export function amountOffer(
  action: "damage" | "heal",
  { inputs = [], hint }: Pick<Offer, "inputs" | "hint"> = {},
): Offer {
  const label = text(`action.${action}`);
  return {
    action,
    label,
    hint,
    glyph: GLYPHS[action],
    group: "gm",
    targets: [],
    inputs: [AMOUNT, ...inputs],
    ask: true,
  };
}

export function requireAmount(order: Order): number {
  return AMOUNT_CHOICES.amount(order) ?? refuse(text("refuse.noAmount"));
}
