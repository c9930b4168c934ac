import { text } from "../../core/text.ts";
import { endGrapple } from "./holds.ts";
import { personAt } from "../derive/lookup.ts";
import { profileOf } from "../derive/profile.ts";
import { updatePerson } from "./update.ts";
import { MINUTE, turnStamp } from "./clock.ts";
import type { RedItem, Person, RedPlay } from "../model/types.ts";
import { copy } from "../../core/data.ts";
import { initialData } from "../../core/shape.ts";
import { ITEMS } from "../model/items.ts";

export type Hazard = RedItem<"hazard">;

export function hazardsOf({ items }: Person, ...dangers: Hazard["system"]["danger"][]): Hazard[] {
  return items.filter(
    (item): item is Hazard => item.type === "hazard" && dangers.includes(item.system.danger),
  );
}

export function endHazard(play: RedPlay, person: Person, hazard: Hazard): void {
  play.removeItem(person, hazard);
  play.note(text("red.card.ended", { item: hazard.name }), { about: person.id });
  if (hazard.system.danger === "sleep" && person.system.wakesAt === null) wake(play, person);
}

export function knockDown(play: RedPlay, person: Person): void {
  if (!person.statuses.includes("prone")) play.note(text("status.prone"), { about: person.id });
  play.setStatus(person, "prone", true);
}

/** For a minute, unless something else will wake them. */
export function knockOut(play: RedPlay, person: Person, { timed } = { timed: true }): void {
  play.setStatus(person, "unconscious", true);
  const { fight, gameTime, now } = play.situation;
  // Our ruling: outside a combat a real minute will do too, since nothing in Foundry moves the game's clock then.
  const wakesBy = fight ? null : Math.round(now) + MINUTE * 1000;
  if (timed) updatePerson(play, person, { wakesAt: gameTime + MINUTE, wakesBy });
  play.note(text("red.card.knockedOut"), { about: person.id, tone: "grave" });
  goLimp(play, person);
}

export function wake(play: RedPlay, person: Person): void {
  updatePerson(play, person, { wakesAt: null, wakesBy: null });
  if (!person.statuses.includes("unconscious") || hazardsOf(person, "sleep").length > 0) return;
  play.setStatus(person, "unconscious", false);
  play.note(text("red.card.wakes"), { about: person.id });
}

/** A human shield who dies goes on stopping bullets. */
export function die(play: RedPlay, person: Person): void {
  const { situation } = play;
  play.setStatus(person, "dead", true);
  play.setStatus(person, "unconscious", false);
  updatePerson(play, person, { wakesAt: null, wakesBy: null });
  goLimp(play, person);

  const holder = personAt(situation, person.system.grapple.heldBy);
  if (!holder) return;
  if (holder.system.grapple.shield) {
    const { body } = profileOf(person, situation.rules).stats;
    const system = {
      ...copy(initialData(ITEMS.shield)),
      hp: { value: body, max: body },
      carried: "held",
      corpse: true,
    } as const;
    play.addItem(holder, { id: "", name: person.name, img: person.img, type: "shield", system });
    play.note(text("red.card.corpseShield", { name: person.name }), { about: holder.id });
  }
  endGrapple(play, holder, person);
}

function goLimp(play: RedPlay, person: Person): void {
  updatePerson(play, person, { aim: 0, held: { fight: "" } });
  const { holding } = person.system.grapple;
  if (holding) endGrapple(play, person, personAt(play.situation, holding));
}

/** Puts a lasting hazard on someone. The same one twice only starts afresh. */
export function afflict(play: RedPlay, person: Person, hazard: Hazard): Hazard {
  const { fight, gameTime } = play.situation;
  const { key, seconds, danger } = hazard.system;
  const until = seconds > 0 ? gameTime + seconds : null;
  const held = hazardsOf(person, danger).find(({ system }) => system.key === key);
  play.note(text("red.card.afflicted", { item: hazard.name }), { about: person.id, tone: "grave" });
  if (held) play.updateItem(person, held, { until });
  return (
    held ??
    play.addItem(person, {
      ...hazard,
      system: { ...hazard.system, until, since: fight ? turnStamp(fight) : "" },
    })
  );
}
