import { requirePacked } from "../../../core/helpers/lookup.ts";
import { hitPerson, type Hit } from "../../mechanics/hit.ts";
import type { Person, RedPlay } from "../../model/types.ts";
import { expose } from "../hazards/hazards.ts";
import { activeEffects, has } from "../../derive/effects.ts";
import { inflict } from "../../mechanics/injuries.ts";
import type { Payload } from "../../model/strike.ts";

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

/** A Shrieker deafens a shooter who has no ear protection, with no check. */
export function backfire(play: RedPlay, shooter: Person, { hazard }: Payload): void {
  const noise = play.situation.library.find("hazard", hazard);
  if (!noise || has(activeEffects(shooter), "noiseProof")) return;
  for (const injury of noise.system.injuries) inflict(play, shooter, injury);
}
