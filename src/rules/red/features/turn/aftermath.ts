import { ofType } from "../../../core/fighter.ts";
import { text, type Word } from "../../../core/text.ts";
import { isBeyondRepair, wearOf } from "../gear/repair.ts";
import { remediesFor } from "../medicine/mending.ts";
import { whyNotLoot } from "../trade/transfers.ts";
import { carriesAnything } from "../../derive/goods.ts";
import { skillLabel } from "../../derive/skills.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { isPerson, type RedItem, type Person, type RedPlay } from "../../model/types.ts";
import { MINUTE } from "../../mechanics/clock.ts";
import { wearOff } from "../../mechanics/wearing-off.ts";

/** The card that ends a combat. Our ruling: what lasts a minute is over by the time anyone takes stock. */
export function aftermath(play: RedPlay): void {
  const { fighters, fight, gameTime } = play.situation;
  play.title = text("red.title.aftermath");
  const fallen: string[] = [];
  const reported: boolean[] = [];
  for (const fighter of fighters.values()) {
    if (fighter.type === "cover" && fighter.system.until !== null) play.dismiss(fighter);
    if (!isPerson(fighter) || !fight?.order.includes(fighter.id)) continue;
    updatePerson(play, fighter, { aim: 0, seat: { started: false }, grapple: { chokes: 0 } });
    play.setStatus(fighter, "suppressed", false);
    wearOff(play, fighter, gameTime + MINUTE);
    if (fighter.type === "character" || fighter.player) reported.push(takeStock(play, fighter));
    else if (!whyNotLoot(fighter) && carriesAnything(fighter)) fallen.push(fighter.name);
  }
  if (fallen.length > 0) play.note(text("red.aftermath.fallen", { names: fallen }));
  // A card with no lines is never posted, and this one leads on to the crew's pay.
  else if (reported.length > 0 && !reported.includes(true)) play.note(text("red.aftermath.nothing"));
}

/** @returns Whether there was anything to report. */
function takeStock(play: RedPlay, person: Person): boolean {
  const lines: Word[] = [];
  if (person.system.hp.value < 1 && !person.statuses.includes("dead"))
    lines.push(text("red.aftermath.dying"));
  for (const item of person.items) {
    if ((item.type !== "weapon" && item.type !== "ammo") || item.system.fired === 0) continue;
    lines.push(text("red.aftermath.fired", { item: item.name, rounds: item.system.fired }));
    play.updateItem<{ readonly fired: number }>(person, item, { fired: 0 });
  }
  for (const armor of ofType(person.items, "armor")) {
    if (wearOf(armor) > 0) lines.push(armorLine(play, armor));
  }
  for (const injury of ofType(person.items, "injury")) {
    const dvs = (kind: "quickFix" | "treat"): Word => {
      const remedies = remediesFor(injury, kind);
      return remedies.length > 0
        ? remedies.map(({ skill, dv }) => text("red.skillDv", { skill: skillLabel(skill), dv }))
        : text("red.none");
    };
    const key =
      remediesFor(injury, "treat").length > 0 ? "red.aftermath.injury" : "red.aftermath.minorInjury";
    lines.push(text(key, { item: injury.name, quickFix: dvs("quickFix"), treatment: dvs("treat") }));
  }
  for (const line of lines) play.note(line, { about: person.id, secret: person.id });
  return lines.length > 0;
}

function armorLine({ situation }: RedPlay, armor: RedItem<"armor">): Word {
  const worn = { item: armor.name, points: wearOf(armor) };
  if (armor.system.implanted) return text("red.aftermath.implant", worn);
  return text(
    isBeyondRepair(armor, situation.rules) ? "red.aftermath.destroyed" : "red.aftermath.armor",
    worn,
  );
}
