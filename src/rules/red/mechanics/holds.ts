import type { Audience } from "../../core/outcome.ts";
import { text } from "../../core/text.ts";
import { updatePerson } from "./update.ts";
import type { Person, RedPlay } from "../model/types.ts";
import { TETHER } from "../../core/helpers/links.ts";

export const HOLDING_NOBODY = {
  holding: "",
  shield: false,
  chokes: 0,
  chokeRound: 0,
  tether: TETHER.initial,
};
export const HELD_BY_NOBODY = { heldBy: "", ironGrip: false };

/** Either side may be null, when a token has been deleted. */
export function endGrapple(
  play: RedPlay,
  holder: Person | null,
  captive: Person | null,
  audience?: Audience,
): void {
  if (holder) updatePerson(play, holder, { grapple: HOLDING_NOBODY });
  if (captive) updatePerson(play, captive, { grapple: HELD_BY_NOBODY });
  play.note(text("red.card.grappleEnds"), audience);
}
