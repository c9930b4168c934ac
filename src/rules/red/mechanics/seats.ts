import { text } from "../../core/text.ts";
import { updatePerson } from "./update.ts";
import { isPerson, type Person, type RedPlay, type RedSituation, type Vehicle } from "../model/types.ts";
import { TETHER } from "../../core/helpers/links.ts";

type WithFighters = Pick<RedSituation, "fighters">;

export const NO_SEAT = {
  vehicle: "",
  driving: false,
  started: false,
  glassDamage: 0,
  tether: TETHER.initial,
};

export function vehicleOf({ system: { seat } }: Person, { fighters }: WithFighters): Vehicle | null {
  const vehicle = seat.vehicle ? fighters.get(seat.vehicle) : undefined;
  return vehicle?.type === "vehicle" ? vehicle : null;
}

/** The running vehicle that a person is at the controls of. */
export function drivenBy(person: Person, situation: WithFighters): Vehicle | null {
  const vehicle = person.system.seat.driving ? vehicleOf(person, situation) : null;
  return vehicle?.system.running ? vehicle : null;
}

export function occupantsOf(vehicle: Vehicle, { fighters }: WithFighters): Person[] {
  return [...fighters.values()].filter(isPerson).filter(({ system }) => system.seat.vehicle === vehicle.id);
}

export function leaveSeat(play: RedPlay, person: Person): void {
  const vehicle = drivenBy(person, play.situation);
  updatePerson(play, person, { seat: NO_SEAT });
  play.note(text("red.card.getsOut", { name: person.name }));
  if (vehicle) play.note(text("red.card.outOfControl", { vehicle: vehicle.name }), { tone: "grave" });
}

export function leaveOpenVehicle(play: RedPlay, person: Person): void {
  if (vehicleOf(person, play.situation)?.system.open) leaveSeat(play, person);
}
