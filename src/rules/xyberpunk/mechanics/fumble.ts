import { text } from "../../core/text.ts";
import { people, type Firearm, type Hit, type Person, type Weapon, type XyberPlay } from "../model/game.ts";
import { is } from "../model/statuses.ts";
import { strayAmong, type Stray } from "./strays.ts";
import { rollOn, tablesOf } from "../model/tables.ts";

/** What comes of a 1 on an attack. Automatics skip the table and go straight to their reliability. */
export function fumble(play: XyberPlay, actor: Person, weapon: Weapon | undefined, hit: Hit | null): Stray[] {
  const firearm = weapon?.type === "xyberWeapon" ? weapon : undefined;
  const result = firearm?.system.automatic ? "jam" : rollOn(play, tablesOf(play.situation).fumbles);

  if (result === "dropped" && weapon) {
    drop(play, actor, weapon);
  } else if ((result === "jam" || result === "discharge") && firearm) {
    testReliability(play, actor, firearm, result);
  } else if ((result === "self" || result === "ally") && hit) {
    play.note(text(`xyberpunk.fumble.${result}`), { tone: "grave" });
    const others = people(play.situation).filter((each) => each !== actor && !is(each, "dead"));
    const allies = others.filter(({ side }) => side === actor.side);
    const victims = result === "self" ? { among: [actor], likely: [actor] } : { among: allies, likely: [] };
    return strayAmong(hit, text("xyberpunk.ask.victim", { name: actor.name }), victims);
  } else {
    play.note(text("xyberpunk.fumble.miss"));
  }
  return [];
}

export function drop(play: XyberPlay, owner: Person, weapon: Weapon): void {
  play.updateItem<{ inHand: boolean }>(owner, weapon, { inHand: false });
  play.note(text("xyberpunk.card.dropped", { name: owner.name, weapon: weapon.name }), { tone: "bad" });
}

function testReliability(play: XyberPlay, owner: Person, firearm: Firearm, risk: "jam" | "discharge"): void {
  const face = play.roll(10);
  const told = { weapon: firearm.name, face };
  if (face > tablesOf(play.situation).failsOn[firearm.system.reliability]) {
    return play.note(text("xyberpunk.card.reliable", told));
  }
  const loaded = Math.max(0, firearm.system.loaded - 1);
  play.updateItem(owner, firearm, risk === "jam" ? { jammed: true } : { loaded });
  play.note(text(risk === "jam" ? "xyberpunk.card.jams" : "xyberpunk.card.discharges", told), {
    tone: "bad",
  });
}
