import { text } from "../../core/text.ts";
import { endHazard, wake } from "../harm/conditions.ts";
import type { Person, RedPlay } from "../types.ts";

/** Ends whatever has run out by a game time, except drugs, which may need a roll. */
export function wearOff(play: RedPlay, person: Person, time: number): void {
  const isOver = (until: number | null): boolean => until !== null && until <= time;
  const ended = (item: string): void => play.note(text("red.card.ended", { item }), { about: person.id });
  if (isOver(person.system.wakesAt)) wake(play, person);

  for (const item of person.items) {
    if (item.type === "hazard" && isOver(item.system.until)) endHazard(play, person, item);
    if (item.type === "injury" && isOver(item.system.until)) {
      play.removeItem(person, item);
      ended(item.name);
    }
    if (item.type !== "cyberware") continue;
    if (isOver(item.system.until)) {
      play.updateItem(person, item, { until: null });
      ended(item.name);
    }
    if (isOver(item.system.disabledUntil)) {
      play.updateItem(person, item, { disabledUntil: null });
      play.note(text("red.card.rebooted", { item: item.name }), { about: person.id });
    }
  }
}
