import { text } from "../../core/text.ts";
import { endHazard, wake } from "./conditions.ts";
import type { Person, RedPlay } from "../model/types.ts";
import { endJuryRig } from "./jury-rig.ts";

/** Ends whatever has run out by a game time, except drugs, which may need a roll. */
export function wearOff(play: RedPlay, person: Person, time: number): void {
  const { fight, now } = play.situation;
  const { wakesAt, wakesBy } = person.system;
  if (isOver(wakesAt, time) || (!fight && isOver(wakesBy, now))) wake(play, person);

  for (const item of person.items) {
    if (item.type === "hazard" && isOver(item.system.until, time)) endHazard(play, person, item);
    if (item.type === "injury" && isOver(item.system.until, time)) {
      play.removeItem(person, item);
      sayEnded(play, person, item.name);
    }
    if ((item.type === "armor" || item.type === "shield") && isOver(item.system.juryRig.until, time))
      endJuryRig(play, person, item);
    if (item.type === "weapon" && isOver(item.system.coating.until, time)) {
      play.updateItem(person, item, { coating: { hazard: "", until: null } });
      play.note(text("red.card.coatingGone", { item: item.name }), { about: person.id });
    }
    if (item.type !== "cyberware") continue;
    if (isOver(item.system.until, time)) {
      play.updateItem(person, item, { until: null });
      sayEnded(play, person, item.name);
    }
    if (isOver(item.system.disabledUntil, time)) {
      play.updateItem(person, item, { disabledUntil: null });
      play.note(text("red.card.rebooted", { item: item.name }), { about: person.id });
    }
  }
}

function isOver(until: number | null, time: number): boolean {
  return until !== null && until <= time;
}

function sayEnded(play: RedPlay, { id }: Person, item: string): void {
  play.note(text("red.card.ended", { item }), { about: id });
}
