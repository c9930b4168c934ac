import { isCopied, isOverstretched } from "../../core/helpers/links.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay } from "../model/game.ts";
import { forgetTaunt } from "./taunt.ts";
import { endTreatment, forgetTreatment, isAtRisk } from "./treatment.ts";

export function cutLooseLinks(play: FlowPlay, { moving }: { readonly moving: boolean }): void {
  const { fighters } = play.situation;
  for (const fighter of fighters.values()) {
    const { treatment, taunter } = fighter.system;
    if (treatment.actions > 0) checkPatient(play, fighter, moving);
    if (taunter && !fighters.has(taunter)) forgetTaunt(play, fighter);
  }
}

function checkPatient(play: FlowPlay, healer: FlowFighter, moving: boolean): void {
  const { situation } = play;
  const { tether, patient: id } = healer.system.treatment;
  if (isCopied(tether, healer)) return forgetTreatment(play, healer);
  const patient = situation.fighters.get(id);
  const hasLeft =
    !patient ||
    (!moving &&
      isAtRisk(healer, situation) &&
      isOverstretched(situation, tether, healer.place, patient.place));
  if (hasLeft) endTreatment(play, healer, text("combat-flow.treatment.patientLeft"));
}
