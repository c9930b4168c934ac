import { defineAction } from "../../../core/action.ts";
import { defineChoices, oneOf, flagChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { requireReach } from "../../mechanics/range.ts";
import { armorTerm, judge, rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { requireHands } from "../../mechanics/hands.ts";
import { has } from "../../derive/effects.ts";
import { isAwake, isGrappling, profileOf, type Profile } from "../../derive/profile.ts";
import { skillTotal } from "../../derive/skills.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { requireAwake, spend, takeAction } from "../../mechanics/budget.ts";
import { DAY } from "../../mechanics/clock.ts";
import type { Person, RedOrder, RedPlay, Vehicle } from "../../model/types.ts";
import { isDestroyed } from "../../derive/vitals.ts";
import { drivenBy, leaveSeat, occupantsOf, vehicleOf } from "../../mechanics/seats.ts";
import { tetherOf } from "../../../core/helpers/links.ts";
import { motoBonus } from "../../derive/roles.ts";

export const MANEUVER_DVS = new Map(
  Object.entries({
    swerve: 13,
    sharpTurn: 13,
    emergencyStop: 13,
    landing: 13,
    bootlegTurn: 17,
    jump: 17,
    aerobatics: 17,
  }),
);

export const DRIVING_DV = 10;

const EFFORTLESS_BASE = 10;

const GET_IN_CHOICES = defineChoices({ driving: flagChoice() });

export const GET_IN = defineAction({ id: "getIn", choices: GET_IN_CHOICES, run: getIn });

/** The first one in takes the controls, unless they choose not to. A passenger can move over to them. */
function getIn(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const vehicle = play.target(order);
  if (vehicle.type !== "vehicle") refuse(text("red.refuse.notAVehicle", { name: vehicle.name }), "target");
  const aboard = occupantsOf(vehicle, play.situation);
  const driver = aboard.find(({ system }) => system.seat.driving);
  const driving = GET_IN_CHOICES.driving(order, !driver || !isAwake(driver));
  const names = { name: person.name, vehicle: vehicle.name };
  if (isGrappling(person)) refuse(text("red.refuse.cannotMove", names));
  if (driving && driver && isAwake(driver)) refuse(text("red.refuse.hasDriver", names));
  if (aboard.includes(person) && !driving) refuse(text("red.refuse.alreadyAboard", names));
  if (!aboard.includes(person)) {
    if (aboard.length >= vehicle.system.seats) play.forbid(order, text("red.refuse.noSeat", names));
    requireReach(play, order, person, vehicle);
  }
  takeAction(play, order, actor);
  if (driving && !has(actor.effects, "handsFree")) requireHands(play, order, actor, 1);
  if (driving && driver) updatePerson(play, driver, { seat: { driving: false } });
  const tether = tetherOf(play.situation, person, vehicle);
  updatePerson(play, person, { seat: { vehicle: vehicle.id, driving, glassDamage: 0, tether } });
  play.note(text(driving ? "red.card.takesControls" : "red.card.getsIn", names));
}

export const GET_OUT = defineAction({ id: "getOut", run: getOut });

/** Getting out is movement, and costs no Action. */
function getOut(play: RedPlay, _order: RedOrder, { person }: Profile): void {
  if (!person.system.seat.vehicle) refuse(text("red.refuse.notAboard", { name: person.name }));
  leaveSeat(play, person);
}

export const START_VEHICLE = defineAction({ id: "startVehicle", run: startVehicle });

function startVehicle(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const vehicle = requireControls(play, person);
  if (isDestroyed(vehicle)) refuse(text("red.refuse.wrecked", { vehicle: vehicle.name }));
  if (vehicle.system.running) refuse(text("red.refuse.alreadyRunning", { vehicle: vehicle.name }));
  takeAction(play, order, actor);
  play.update(vehicle, { running: true });
  play.note(text("red.card.starts", { vehicle: vehicle.name }));
  if (!play.situation.fight) return;
  updatePerson(play, person, { seat: { started: true } });
  play.note(text("red.card.topOfOrderNext", { name: person.name }));
}

export const STOP_VEHICLE = defineAction({ id: "stopVehicle", run: stopVehicle });

function stopVehicle(play: RedPlay, order: RedOrder, actor: Profile): void {
  const vehicle = requireDriving(play, actor.person);
  takeAction(play, order, actor);
  play.update(vehicle, { running: false });
  play.note(text("red.card.stops", { vehicle: vehicle.name }));
}

export function mustConcentrate(driver: Profile, vehicle: Vehicle): boolean {
  const { control } = vehicle.system;
  return (
    skillTotal(driver, control) + motoBonus(driver.person, control) + armorTerm(driver, "ref").value <
    EFFORTLESS_BASE
  );
}

export function warnUnskilledDriver(play: RedPlay, person: Person): void {
  const vehicle = drivenBy(person, play.situation);
  if (!vehicle) return;
  if (!isAwake(person))
    play.note(text("red.card.outOfControl", { vehicle: vehicle.name }), { tone: "grave" });
  else if (mustConcentrate(profileOf(person, play.situation.rules), vehicle))
    play.note(text("red.card.mustDrive", { name: person.name, dv: DRIVING_DV }));
}

export const DRIVE = defineAction({ id: "drive", choices: ROLL_CHOICES, run: drive });

/** Ordinary driving, which only the unskilled must spend their Action on. */
function drive(play: RedPlay, order: RedOrder, actor: Profile): void {
  const vehicle = requireDriving(play, actor.person);
  if (!mustConcentrate(actor, vehicle))
    return play.note(text("red.card.drivesEasily", { name: actor.person.name }));
  takeAction(play, order, actor);
  keepControl(play, order, actor, vehicle, DRIVING_DV);
}

const MANEUVER_CHOICES = defineChoices({ maneuver: oneOf([...MANEUVER_DVS.keys()], "swerve") });

export const MANEUVER = defineAction({
  id: "maneuver",
  choices: { ...ROLL_CHOICES, ...MANEUVER_CHOICES },
  run: maneuver,
});

/** Takes the Action and the Move Action. */
function maneuver(play: RedPlay, order: RedOrder, actor: Profile): void {
  const vehicle = requireDriving(play, actor.person);
  const name = MANEUVER_CHOICES.maneuver(order);
  takeAction(play, order, actor);
  spend(play, actor.person, { moveSpent: true });
  play.title = text(`red.maneuver.${name}`);
  keepControl(play, order, actor, vehicle, MANEUVER_DVS.get(name) ?? 0);
}

export const NOS = defineAction({ id: "nos", run: nos });

function nos(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { gameTime } = play.situation;
  const vehicle = requireDriving(play, actor.person);
  if (!vehicle.system.nos) refuse(text("red.refuse.noNos", { vehicle: vehicle.name }));
  if ((vehicle.system.nosReadyAt ?? -Infinity) > gameTime)
    play.forbid(order, text("red.refuse.tooSoon", { item: text("red.field.nos") }));
  takeAction(play, order, actor);
  spend(play, actor.person, { extraMove: true });
  play.update(vehicle, { nosReadyAt: gameTime + DAY });
  play.note(text("red.card.nos", { vehicle: vehicle.name }));
}

export function requireDriving(play: RedPlay, person: Person): Vehicle {
  const vehicle = requireControls(play, person);
  return vehicle.system.running ? vehicle : refuse(text("red.refuse.notRunning", { vehicle: vehicle.name }));
}

function requireControls(play: RedPlay, person: Person): Vehicle {
  requireAwake(person);
  const vehicle = person.system.seat.driving ? vehicleOf(person, play.situation) : null;
  return vehicle ?? refuse(text("red.refuse.notDriving", { name: person.name }));
}

function keepControl(play: RedPlay, order: RedOrder, actor: Profile, vehicle: Vehicle, dv: number): void {
  if (judge(play, rollCheck(play, actor, { skill: vehicle.system.control, order }), dv)) return;
  play.note(text("red.card.outOfControl", { vehicle: vehicle.name }), { tone: "grave" });
}
