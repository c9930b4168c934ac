import { text } from "../../../core/text.ts";
import { activeEffects, has, termsOf } from "../../derive/effects.ts";
import { SLACK } from "../../mechanics/budget.ts";
import { nextTurnStamp, roundStamp } from "../../mechanics/clock.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { endVehicleRig } from "../../mechanics/jury-rig.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { wearOff } from "../../mechanics/wearing-off.ts";
import { isPerson, type Person, type RedFighter, type RedPlay } from "../../model/types.ts";
import { endSpentDrugs } from "../drugs/drugs.ts";
import { gaspForAir } from "../hazards/lasting-hazards.ts";
import { callForDeathSave } from "../medicine/death-saves.ts";
import { awaitBackup } from "../roles/backup.ts";

/** The metres that an injured person can cover on foot in a Turn without making it worse. */
const GENTLE_METRES = 4;

/** A driver who started up goes to the top only as the next Round starts, so that nobody gets a second Turn. */
export function putDriverFirst(play: RedPlay, driver: RedFighter, round: number): void {
  if (!isPerson(driver) || !driver.system.seat.started) return;
  const { fight, fighters } = play.situation;
  const first = fighters.get(fight?.order[0] ?? "");
  updatePerson(play, driver, { seat: { started: false } });
  play.note(text("red.card.topOfOrder", { name: driver.name }));
  if (!first || first === driver || !fight?.order.includes(driver.id)) return;
  play.setInitiative(driver, Math.round(first.initiative ?? 0) + 1);
  play.giveTurn({ round, current: driver.id });
}

export function bringBackup(play: RedPlay, lawman: RedFighter, round: number): void {
  if (isPerson(lawman) && lawman.system.backup.fight) awaitBackup(play, lawman, round);
}

/** A vehicle's Jury Rig, and cover that lasts only a while, such as smoke. */
export function expireThings(play: RedPlay, thing: RedFighter): void {
  const { gameTime } = play.situation;
  if (thing.type === "vehicle") endVehicleRig(play, thing, gameTime);
  if (thing.type !== "cover" || (thing.system.until ?? Infinity) > gameTime) return;
  play.note(text("red.card.ended", { item: thing.name }));
  play.dismiss(thing);
}

export function expireEffects(play: RedPlay, person: Person): void {
  wearOff(play, person, play.situation.gameTime);
  endSpentDrugs(play, person, play.situation.gameTime);
}

export function announceLimits(play: RedPlay, { name, statuses, system }: Person): void {
  const stamp = roundStamp(play.situation);
  if (statuses.includes("suppressed")) play.note(text("red.card.mustTakeCover", { name }), { tone: "bad" });
  if (system.stamps.noAction === stamp) play.note(text("red.refuse.actionLost", { name }), { tone: "bad" });
  if (system.stamps.noMove === stamp) play.note(text("red.card.moveLost", { name }), { tone: "bad" });
}

/** It may ask a question, so it is the last step. The dying gasp for air once their Death Save is rolled. */
export function clingToLife(play: RedPlay, person: Person): void {
  if (person.system.hp.value < 1) callForDeathSave(play, person);
  else gaspForAir(play, person);
}

export function sufferForMoving(play: RedPlay, person: Person): void {
  const { fight } = play.situation;
  if (!fight || person.moved <= GENTLE_METRES + SLACK || person.system.seat.vehicle) return;
  const effects = activeEffects(person);
  const pains = termsOf(effects, "hurtsToMove");
  if (pains.length > 0) {
    const injuries = pains.map(({ label }) => label);
    play.note(text("red.card.hurtsToMove", { injuries }), { about: person.id });
    loseHp(play, person, { terms: pains });
  }
  if (has(effects, "dizzy")) {
    updatePerson(play, person, { stamps: { noMove: nextTurnStamp(fight, person.id) } });
    play.note(text("red.card.dizzy"), { about: person.id, tone: "bad" });
  }
}

export function endSuppression(play: RedPlay, person: Person): void {
  if (!person.statuses.includes("suppressed")) return;
  play.setStatus(person, "suppressed", false);
  play.note(text("red.card.ended", { item: text("status.suppressed") }), { about: person.id });
}
