import { warn } from "../../foundry/words.ts";
import type { Offer } from "../../rules/core/offer.ts";
import { text } from "../../rules/core/text.ts";
import { readAmount } from "../forms/amount.ts";
import { perform } from "./perform.ts";

/** Takes an offer with what was typed in its box, as the choices `amount` or `total`, and `reason`. */
export async function performWithAmount(
  actor: Actor.Implementation,
  offer: Offer,
  { typed, shown }: { readonly typed: string; readonly shown: string },
): Promise<void> {
  const amount = readAmount(typed, shown);
  if (amount) await perform(actor, { ...offer, choices: { ...offer.choices, ...amount } });
  else warn(text("form.notAnAmount", { typed }));
}
