import type { FightEvent } from "../../../core/order.ts";
import type { Point } from "../../../core/space.ts";
import { text } from "../../../core/text.ts";
import { endSpentDrugs } from "../drugs/drugs.ts";
import { callForDeathSave } from "../medicine/death-saves.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { gaspForAir, sufferAtTurnEnd } from "../hazards/lasting-hazards.ts";
import { personAt } from "../../derive/lookup.ts";
import { activeEffects, has, termsOf } from "../../derive/effects.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { isPerson, type Person, type RedFighter, type RedPlay } from "../../model/types.ts";
import { warnUnskilledDriver } from "../vehicles/driving.ts";
import { drivenBy, occupantsOf } from "../../mechanics/seats.ts";
import { aftermath } from "./aftermath.ts";
import { SLACK } from "../../mechanics/budget.ts";
import { nextTurnStamp, roundStamp } from "../../mechanics/clock.ts";
import { rollInitiativeFor } from "./initiative.ts";
import { wearOff } from "../../mechanics/wearing-off.ts";
import { fightersOf } from "../../../core/helpers/lookup.ts";
import { endVehicleRig } from "../../mechanics/jury-rig.ts";
import { awaitBackup } from "../roles/backup.ts";

/** The metres that an injured person can cover on foot in a Turn without making it worse. */
const GENTLE_METRES = 4;

export function onEvent(play: RedPlay, event: FightEvent): void {
  if (event.kind === "initiative") rollInitiativeFor(play, event.fighters);
  if (event.kind === "roundStart") startRound(play, event.round);
  if (event.kind === "time") passTime(play, event.fighters);
  if (event.kind === "fightEnd") aftermath(play);
  if (event.kind === "moved") carryAlong(play, event.fighter, event.from);
  if (event.kind !== "turnStart" && event.kind !== "turnEnd") return;

  const person = personAt(play.situation, event.fighter);
  if (!person || person.statuses.includes("dead")) return;
  play.title = text(`red.title.${event.kind}`, { name: person.name });
  if (event.kind === "turnStart") startTurn(play, person);
  else endTurn(play, person, event.round);
}

/** Outside a combat, no Turn comes round to end what has run out. */
function passTime(play: RedPlay, ids: readonly string[]): void {
  play.title = text("card.timePasses");
  for (const person of ids.flatMap((id) => personAt(play.situation, id) ?? []))
    wearOff(play, person, play.situation.gameTime);
  for (const fighter of fightersOf(play.situation, ids))
    if (fighter.type === "vehicle") endVehicleRig(play, fighter, play.situation.gameTime);
}

function startTurn(play: RedPlay, person: Person): void {
  const { situation } = play;
  const { name, statuses, system } = person;
  wearOff(play, person, situation.gameTime);
  endSpentDrugs(play, person, situation.gameTime);
  if (statuses.includes("suppressed")) play.note(text("red.card.mustTakeCover", { name }), { tone: "bad" });
  const stamp = roundStamp(situation);
  if (system.stamps.noAction === stamp) play.note(text("red.refuse.actionLost", { name }), { tone: "bad" });
  if (system.stamps.noMove === stamp) play.note(text("red.card.moveLost", { name }), { tone: "bad" });
  warnUnskilledDriver(play, person);
  if (system.hp.value < 1) callForDeathSave(play, person);
  else gaspForAir(play, person);
}

function endTurn(play: RedPlay, person: Person, round: number): void {
  const { fight } = play.situation;
  if (fight && person.moved > GENTLE_METRES + SLACK && !person.system.seat.vehicle) {
    const effects = activeEffects(person);
    const pains = termsOf(effects, "hurtsToMove");
    if (pains.length > 0) {
      play.note(text("red.card.hurtsToMove", { injuries: pains.map(({ label }) => label) }), {
        about: person.id,
      });
      loseHp(play, person, { terms: pains });
    }
    if (has(effects, "dizzy")) {
      updatePerson(play, person, { stamps: { noMove: nextTurnStamp(fight, person.id) } });
      play.note(text("red.card.dizzy"), { about: person.id, tone: "bad" });
    }
  }
  sufferAtTurnEnd(play, person, round);
  if (!person.statuses.includes("suppressed")) return;
  play.setStatus(person, "suppressed", false);
  play.note(text("red.card.ended", { item: text("status.suppressed") }), { about: person.id });
}

function startRound(play: RedPlay, round: number): void {
  const { fighters, gameTime } = play.situation;
  play.title = text("red.title.round", { round });
  for (const fighter of fighters.values()) {
    if (isPerson(fighter) && fighter.system.seat.started) goFirst(play, fighter, round);
    if (isPerson(fighter) && fighter.system.backup.fight) awaitBackup(play, fighter, round);
    if (fighter.type === "vehicle") endVehicleRig(play, fighter, gameTime);
    if (fighter.type !== "cover" || (fighter.system.until ?? Infinity) > gameTime) continue;
    play.note(text("red.card.ended", { item: fighter.name }));
    play.dismiss(fighter);
  }
}

/** A driver who started up goes to the top only as the next Round starts, so that nobody gets a second Turn. */
function goFirst(play: RedPlay, driver: Person, round: number): void {
  const { fight, fighters } = play.situation;
  const first = fighters.get(fight?.order[0] ?? "");
  updatePerson(play, driver, { seat: { started: false } });
  play.note(text("red.card.topOfOrder", { name: driver.name }));
  if (!first || first === driver || !fight?.order.includes(driver.id)) return;
  play.setInitiative(driver, Math.round(first.initiative ?? 0) + 1);
  play.giveTurn({ round, current: driver.id });
}

/** A captive is dragged along, and a vehicle and all aboard move together. */
function carryAlong(play: RedPlay, id: string, from: Point): void {
  const mover = play.situation.fighters.get(id);
  if (!mover?.place) return;
  const [dx, dy] = [mover.place.x - from.x, mover.place.y - from.y];
  play.title = text("red.title.moved", { name: mover.name });
  for (const other of carriedBy(play, mover)) {
    if (other === mover || !other.place) continue;
    play.move(other, { x: other.place.x + dx, y: other.place.y + dy });
    play.note(text("red.card.carried", { name: other.name }), other.hidden ? { about: other.id } : {});
  }
}

function carriedBy({ situation }: RedPlay, mover: RedFighter): RedFighter[] {
  if (mover.type === "vehicle") return occupantsOf(mover, situation);
  if (!isPerson(mover)) return [];
  const vehicle = drivenBy(mover, situation);
  if (vehicle) return [vehicle, ...occupantsOf(vehicle, situation)];
  const captive = personAt(situation, mover.system.grapple.holding);
  return captive ? [captive] : [];
}
