import { text } from "../../../core/text.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Deal } from "../../model/campaign.ts";
import type { Person, RedPlay } from "../../model/types.ts";

/** The Operator rank from which a Haggle can win each deal. */
export const DEAL_RANKS: Readonly<Record<Exclude<Deal, "none">, number>> = {
  tenPercent: 1,
  oneFree: 3,
  betterPay: 5,
  halfLater: 7,
  twentyPercent: 9,
  doublePay: 10,
};

/** The percentage that a won deal takes off a purchase or adds to a sale. */
export function percentOff(deal: Deal): number {
  return deal === "tenPercent" ? 10 : deal === "twentyPercent" ? 20 : 0;
}

/** A won Haggle is good for one deal. */
export function useDeal(play: RedPlay, person: Person, deal: Deal): boolean {
  if (deal === "none" || person.system.deal !== deal) return false;
  updatePerson(play, person, { deal: "none" });
  play.note(text("red.card.dealUsed", { deal: text(`red.deal.${deal}`) }), { tone: "good" });
  return true;
}
