import { fightersOf } from "../../../core/helpers/lookup.ts";
import type { FightEvent } from "../../../core/order.ts";
import { text } from "../../../core/text.ts";
import { personAt } from "../../derive/lookup.ts";
import { endVehicleRig } from "../../mechanics/jury-rig.ts";
import { wearOff } from "../../mechanics/wearing-off.ts";
import type { Person, RedFighter, RedPlay } from "../../model/types.ts";
import { aftermath } from "./aftermath.ts";
import { rollInitiativeFor } from "./initiative.ts";

/** Something that happens to one fighter as a Round or a Turn starts or ends. */
export type TurnStep<Whom = Person> = (play: RedPlay, whom: Whom, round: number) => void;

/** Each list is played in order. A Round starts for everyone on the scene, and a Turn only for the living. */
export interface TurnSteps {
  readonly roundStart: readonly TurnStep<RedFighter>[];
  readonly turnStart: readonly TurnStep[];
  readonly turnEnd: readonly TurnStep[];
}

export function playEvent(play: RedPlay, event: FightEvent, steps: TurnSteps): void {
  switch (event.kind) {
    case "initiative":
      return rollInitiativeFor(play, event.fighters);
    case "time":
      return passTime(play, event.fighters);
    case "fightEnd":
      return aftermath(play);
    case "roundStart":
      play.title = text("red.title.round", { round: event.round });
      for (const fighter of play.situation.fighters.values())
        for (const step of steps.roundStart) step(play, fighter, event.round);
      return;
    case "turnStart":
    case "turnEnd": {
      const person = personAt(play.situation, event.fighter);
      if (!person || person.statuses.includes("dead")) return;
      play.title = text(`red.title.${event.kind}`, { name: person.name });
      for (const step of steps[event.kind]) step(play, person, event.round);
    }
  }
}

/** Outside a combat, no Turn comes round to end what has run out. */
function passTime(play: RedPlay, ids: readonly string[]): void {
  play.title = text("card.timePasses");
  for (const person of ids.flatMap((id) => personAt(play.situation, id) ?? []))
    wearOff(play, person, play.situation.gameTime);
  for (const fighter of fightersOf(play.situation, ids))
    if (fighter.type === "vehicle") endVehicleRig(play, fighter, play.situation.gameTime);
}
