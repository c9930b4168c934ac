import { requirePacked } from "../../../core/helpers/lookup.ts";
import { hitPerson, type Hit } from "../../mechanics/hit.ts";
import type { Person, RedPlay } from "../../model/types.ts";
import { expose } from "../hazards/hazards.ts";

/**
 * Hits a person, and exposes them to any hazard that the ammunition carries.
 * @returns Their id if they failed to resist an EMP, since the GM has yet to say what fails.
 */
export function deliverPayload(play: RedPlay, person: Person, hit: Hit): string | null {
  const { payload, inhaled } = hit;
  if (!hitPerson(play, person, hit) || !payload.hazard) return null;
  const hazard = requirePacked(play.situation, "hazard", payload.hazard);
  return expose(play, person, hazard, { inhaled }) && hazard.system.danger === "emp" ? person.id : null;
}
