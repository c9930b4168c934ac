import { isCopied, isOverstretched } from "../../core/helpers/links.ts";
import { text } from "../../core/text.ts";
import { findPerson, isPerson, type Person, type XyberPlay } from "../model/game.ts";
import { endZone, loseAim, releaseCaptive, setFree } from "./letting-go.ts";

/** A copied token never had the link that its data tells of, so that one is dropped without a word. */
export function cutLooseLinks(play: XyberPlay, { moving }: { readonly moving: boolean }): void {
  const { situation } = play;
  for (const fighter of [...situation.fighters.values()]) {
    if (isPerson(fighter)) {
      const { captive, heldBy, zone, aim } = fighter.system;
      if (captive) checkCaptive(play, fighter, moving);
      if (heldBy) checkHolder(play, fighter);
      if (zone.marker) checkMarker(play, fighter);
      if (aim.target && !situation.fighters.has(aim.target)) loseAim(play, fighter);
    } else if (fighter.system.shooter) {
      if (findPerson(situation, fighter.system.shooter)?.system.zone.marker === fighter.id) continue;
      play.note(text("links.zoneEnds"), { about: fighter.id });
      play.dismiss(fighter);
    }
  }
}

function checkCaptive(play: XyberPlay, holder: Person, moving: boolean): void {
  const { grip } = holder.system;
  const captive = findPerson(play.situation, holder.system.captive);
  if (isCopied(grip, holder)) return play.update(holder, { captive: "" });
  if (!captive) play.note(text("links.gripEnds"), { about: holder.id });
  if (!captive || (!moving && isOverstretched(play.situation, grip, holder.place, captive.place)))
    releaseCaptive(play, holder);
}

function checkHolder(play: XyberPlay, captive: Person): void {
  const holder = findPerson(play.situation, captive.system.heldBy);
  if (holder?.system.captive !== captive.id) setFree(play, captive);
}

function checkMarker(play: XyberPlay, shooter: Person): void {
  const marker = play.situation.fighters.get(shooter.system.zone.marker);
  if (marker?.type !== "xyberZone") return endZone(play, shooter);
  if (![shooter.id, ""].includes(marker.system.shooter))
    play.update(shooter, { zone: { rounds: 0, marker: "", tested: [] } });
}
