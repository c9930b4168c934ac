import type { Offer } from "../../rules/core/offer.ts";
import { profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import { isPerson, type Red } from "../../rules/red/model/types.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";

export type Kit = SheetKit<Red>;

/** Makes a view of a character or a mook. Cover and vehicles get none. */
export function forPerson<View>(view: (kit: Kit, profile: Profile) => View): (kit: Kit) => View | null {
  return (kit) => (isPerson(kit.fighter) ? view(kit, profileOf(kit.fighter, kit.situation.rules)) : null);
}

/** Buttons for a page's own offers. Someone who only observes the actor gets none, and a player none of the GM's. */
export function ownButtons(kit: Kit, offers: readonly (Offer | undefined)[]): ButtonView[] {
  if (!kit.actor.isOwner || kit.actor.inCompendium) return [];
  return offers.flatMap((offer) => (offer && (offer.group !== "gm" || kit.isGm) ? kit.button(offer) : []));
}
