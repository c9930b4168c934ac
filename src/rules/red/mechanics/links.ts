import { isCopied, isOverstretched } from "../../core/helpers/links.ts";
import type { Movement } from "../../core/order.ts";
import type { Place } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { personAt } from "../derive/lookup.ts";
import { isPerson, type Person, type RedFighter, type RedPlay, type RedSituation } from "../model/types.ts";
import { endGrapple, HELD_BY_NOBODY, HOLDING_NOBODY } from "./holds.ts";
import { leaveSeat, NO_SEAT, occupantsOf, vehicleOf } from "./seats.ts";
import { updatePerson } from "./update.ts";

/** A copied token never had the link that its data tells of, so that one is dropped without a word. */
export function cutLooseLinks(play: RedPlay, { moving }: { readonly moving: boolean }): void {
  for (const person of play.situation.fighters.values()) {
    if (!isPerson(person)) continue;
    const { grapple, seat } = person.system;
    if (grapple.holding) checkCaptive(play, person, moving);
    if (grapple.heldBy) checkHolder(play, person);
    if (seat.vehicle) checkSeat(play, person, moving);
  }
}

function checkCaptive(play: RedPlay, holder: Person, moving: boolean): void {
  const { holding, tether } = holder.system.grapple;
  const captive = personAt(play.situation, holding);
  if (!captive) endGrapple(play, holder, null, { about: holder.id });
  else if (captive.system.grapple.heldBy !== holder.id)
    updatePerson(play, holder, { grapple: HOLDING_NOBODY });
  else if (!moving && isOverstretched(play.situation, tether, holder.place, captive.place))
    endGrapple(play, holder, captive, { about: holder.id });
}

function checkHolder(play: RedPlay, captive: Person): void {
  const holder = personAt(play.situation, captive.system.grapple.heldBy);
  if (!holder) endGrapple(play, null, captive, { about: captive.id });
  else if (holder.system.grapple.holding !== captive.id)
    updatePerson(play, captive, { grapple: HELD_BY_NOBODY });
}

function checkSeat(play: RedPlay, person: Person, moving: boolean): void {
  const { tether } = person.system.seat;
  const vehicle = vehicleOf(person, play.situation);
  if (isCopied(tether, person)) updatePerson(play, person, { seat: NO_SEAT });
  else if (!vehicle || (!moving && isOverstretched(play.situation, tether, person.place, vehicle.place)))
    leaveSeat(play, person);
}

/** A captive is dragged along, and a vehicle and all aboard move together, whichever of them was moved. */
export function carryAlong(play: RedPlay, { fighter, from, to, together = [fighter] }: Movement): void {
  const { situation } = play;
  const mover = situation.fighters.get(fighter);
  if (!mover?.place) return;
  const party = partyOf(situation, mover, { ...mover.place, ...from }, together);
  // When several of one party are dragged at once, the first of them brings the rest.
  if (together.find((id) => party.some((each) => each.id === id)) !== fighter) return;

  const { x, y } = to ?? mover.place;
  for (const other of party) {
    if (together.includes(other.id) || !other.place) continue;
    play.move(other, { x: other.place.x + x - from.x, y: other.place.y + y - from.y });
    // Outside a combat a drive is many drags, and none is worth a card.
    if (!situation.fight) continue;
    play.title = text("red.title.moved", { name: mover.name });
    play.note(text("red.card.carried", { name: other.name }), other.hidden ? { about: other.id } : {});
  }
}

/** The mover, and those who were linked to it where it stood. */
function partyOf(
  situation: RedSituation,
  mover: RedFighter,
  stood: Place,
  together: readonly string[],
): RedFighter[] {
  const placeOf = (each: RedFighter): Place | null => {
    if (each === mover) return stood;
    return together.includes(each.id) ? null : each.place;
  };
  const vehicle = isPerson(mover) ? vehicleOf(mover, situation) : mover;
  if (vehicle?.type === "vehicle") {
    const aboard = occupantsOf(vehicle, situation).filter(
      (person) => !isOverstretched(situation, person.system.seat.tether, placeOf(person), placeOf(vehicle)),
    );
    return [vehicle, ...aboard];
  }
  if (!isPerson(mover)) return [mover];
  const { holding, tether } = mover.system.grapple;
  const captive = personAt(situation, holding);
  return captive && !isOverstretched(situation, tether, stood, placeOf(captive)) ? [mover, captive] : [mover];
}
