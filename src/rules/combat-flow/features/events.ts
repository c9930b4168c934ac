import { rollInitiative } from "../../core/helpers/initiative.ts";
import { fightersOf } from "../../core/helpers/lookup.ts";
import type { FightEvent } from "../../core/order.ts";
import { text } from "../../core/text.ts";
import type { FlowPlay } from "../model/game.ts";
import { afterDrag } from "../mechanics/movement.ts";
import { rollPairing } from "../mechanics/rolls.ts";
import { forgetTaunt, recallTaunt } from "./taunt.ts";
import { endTreatment, finishTreatment, forgetTreatment, interruptByMove, treatmentOf } from "./treatment.ts";
import { takeStock } from "../../core/helpers/aftermath.ts";
import { AFTERMATH } from "./aftermath.ts";

export function onEvent(play: FlowPlay, event: FightEvent): void {
  if (event.kind === "initiative") return initiative(play, event.fighters);
  if (event.kind === "fightEnd") return endFight(play);
  const fighter = "fighter" in event && play.situation.fighters.get(event.fighter);
  if (!fighter) return;

  if (event.kind === "turnStart") {
    finishTreatment(play, fighter);
    // One left over from a fight that was never ended would keep its icon for ever.
    if (!treatmentOf(fighter, play.situation)) forgetTreatment(play, fighter);
    recallTaunt(play, fighter);
  } else if (event.kind === "turnEnd") {
    forgetTaunt(play, fighter);
  } else if (event.kind === "moved") {
    afterDrag(play, fighter);
    interruptByMove(play, fighter);
    play.title ??= text("combat-flow.activity.move");
  }
}

/** Our ruling: it is rolled once, and a tie goes to the higher REF before it is rolled again. */
function initiative(play: FlowPlay, ids: readonly string[]): void {
  const { fight, rules } = play.situation;
  rollInitiative(
    play,
    { rolling: fightersOf(play.situation, ids), others: fightersOf(play.situation, fight?.order ?? []) },
    {
      roll: (fighter) => [rollPairing(play, fighter, rules.rolls.initiative)],
      edge: (fighter) => fighter.system.traits.ref,
    },
  );
}

/** Our ruling: a treatment that has had both its Actions still lands. */
function endFight(play: FlowPlay): void {
  for (const fighter of play.situation.fighters.values()) {
    finishTreatment(play, fighter);
    endTreatment(play, fighter, text("combat-flow.treatment.fightOver"));
    if (play.situation.fight?.order.includes(fighter.id)) forgetTaunt(play, fighter);
  }
  takeStock(play, AFTERMATH);
}
