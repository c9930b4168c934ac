import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { installedImplants, type Implant } from "../derive/implants.ts";
import { profileOf } from "../derive/profile.ts";
import { isTrained } from "../derive/skills.ts";
import { surgeryFor } from "../features/cyberware/install.ts";
import { HARVEST } from "../features/cyberware/surgery.ts";
import type { Person, RedSituation } from "../model/types.ts";
import { offer, rolled } from "./inputs.ts";

/** A surgeon can take any piece from a corpse, and anyone can pull out a chip. */
export function harvestable(searcher: Person, corpse: Person): Implant[] {
  if (!corpse.statuses.includes("dead")) return [];
  const surgeon = isTrained(searcher, "surgery");
  return installedImplants(corpse).filter(({ system }) => surgeon || system.implant.family === "chipware");
}

export function harvestOffer(situation: RedSituation, medic: Person, corpse: Person, piece: Implant): Offer {
  return offer(HARVEST, "action", {
    targets: [corpse.id],
    choices: { implant: piece.id },
    detail: surgeryDv(situation, piece),
    ...rolled(profileOf(medic, situation.rules)),
  });
}

function surgeryDv(situation: RedSituation, piece: Implant): Offer["detail"] {
  const surgery = surgeryFor(situation, piece);
  return surgery ? text("red.market.dv", { dv: surgery.system.dv }) : undefined;
}
