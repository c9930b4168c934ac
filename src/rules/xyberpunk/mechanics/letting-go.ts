import { text } from "../../core/text.ts";
import { inCover } from "../derive/armor.ts";
import { findPerson, people, type Person, type XyberPlay, type XyberSituation } from "../model/game.ts";
import { is, STANCES } from "../model/statuses.ts";
import { LOCATIONS } from "../model/vocabulary.ts";

/** The status has the last word, so that a GM can free someone from the token's menu. */
export function captiveOf(situation: XyberSituation, holder: Person): Person | undefined {
  const captive = findPerson(situation, holder.system.captive);
  return captive && is(captive, "grappled") ? captive : undefined;
}

export function holderOf(situation: XyberSituation, captive: Person): Person | undefined {
  return people(situation).find((person) => captiveOf(situation, person) === captive);
}

export function setFree(play: XyberPlay, captive: Person): void {
  if (is(captive, "grappled") || is(captive, "held")) {
    play.note(text("xyberpunk.card.free", { name: captive.name }), { about: captive.id });
  }
  play.setStatus(captive, "grappled", false);
  play.setStatus(captive, "held", false);
  play.update(captive, { heldBy: "" });
  for (const person of people(play.situation)) {
    if (person.system.captive === captive.id) play.update(person, { captive: "" });
  }
}

export function releaseCaptive(play: XyberPlay, holder: Person): void {
  const captive = findPerson(play.situation, holder.system.captive);
  if (captive) setFree(play, captive);
  play.update(holder, { captive: "" });
}

export function loseAim(play: XyberPlay, person: Person): void {
  if (person.system.aim.bonus === 0) return;
  play.update(person, { aim: { bonus: 0 } });
  play.note(text("xyberpunk.card.aimLost"), { about: person.id });
}

export function leaveCover(play: XyberPlay, person: Person): void {
  if (!inCover(person)) return;
  for (const location of LOCATIONS) play.update(person, { cover: { [location]: 0 } });
  play.note(text("xyberpunk.card.coverLeft"), { about: person.id });
}

export function endStances(play: XyberPlay, person: Person): void {
  for (const stance of STANCES.filter((each) => is(person, each))) {
    play.setStatus(person, stance, false);
    play.note(text("xyberpunk.card.stanceEnds", { stance: text(`status.${stance}`) }), { about: person.id });
  }
}

export function endZone(play: XyberPlay, shooter: Person): void {
  const { rounds, marker } = shooter.system.zone;
  if (rounds === 0 && marker === "") return;
  const token = play.situation.fighters.get(marker);
  if (token) play.dismiss(token);
  play.update(shooter, { zone: { rounds: 0, marker: "", tested: [] } });
  play.note(text("xyberpunk.card.zoneEnds", { name: shooter.name }), { about: shooter.id });
}

/** Ruling: whoever is stunned or killed stops all that they were keeping up. */
export function letGo(play: XyberPlay, person: Person): void {
  loseAim(play, person);
  endStances(play, person);
  endZone(play, person);
  releaseCaptive(play, person);
}
