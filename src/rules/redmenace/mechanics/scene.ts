import { same } from "../../core/data.ts";
import { initialData } from "../../core/shape.ts";
import { text } from "../../core/text.ts";
import { cast, combatants, inScene, isDesperate, summonsOf, zonesOf } from "../derive/cast.ts";
import { endEverywhere, setConditions } from "./conditions.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import { SCENE_STATE } from "../model/shapes.ts";
import { setHp } from "./hit-points.ts";

/** Ruling: the source's definition is lost, so a Desperate Situation is a switch for each side. */
export function setDesperate(play: MenacePlay, member: Combatant, desperate: boolean): void {
  const changes = isDesperate(play.situation, member) !== desperate;
  for (const each of combatants(play.situation))
    if (each.side === member.side) play.update(each, { desperate });
  if (!changes) return;
  const key = desperate ? "redmenace.card.desperate" : "redmenace.card.notDesperate";
  play.note(text(key, { name: member.name }), { tone: desperate ? "grave" : "plain" });
}

/** Takes a fighter out, with everything that it summoned, marked or inflicted. */
export function leaveScene(play: MenacePlay, fighter: Combatant): void {
  if (fighter.type === "menaceSummon") return removeSummon(play, fighter);
  play.verdict("grave", text("redmenace.state.out"), { about: fighter.id, event: "kill" });
  setHp(play, fighter, 0);
  setConditions(play, fighter, []);
  play.update(fighter, { out: true, ap: 0, charging: false, charged: 0 });
  withdraw(play, fighter);
  if (inScene(play.situation).some(({ side }) => side === fighter.side)) return;
  play.note(text("redmenace.card.sideLost", { name: fighter.name }), { tone: "grave" });
}

export function removeSummon(play: MenacePlay, fighter: Combatant): void {
  play.note(text("redmenace.card.removed", { name: fighter.name }));
  play.dismiss(fighter);
  withdraw(play, fighter);
}

function withdraw(play: MenacePlay, fighter: Combatant): void {
  for (const summon of summonsOf(play.situation, fighter)) removeSummon(play, summon);
  endEverywhere(play, ({ source }) => source === fighter.id);
}

/** Ruling: nothing outlasts the scene. HP and moves come back, and zones and summons go. */
export function endScene(play: MenacePlay): void {
  const fresh = initialData(SCENE_STATE);
  const everyone = cast(play.situation);
  play.title = text("redmenace.action.endScene");
  for (const zone of zonesOf(play.situation)) play.dismiss(zone);
  for (const fighter of everyone) {
    const { system } = fighter;
    // A summon that a GM made by hand has no owner, and is not ours to delete.
    if (fighter.type === "menaceSummon" && fighter.system.owner) {
      play.dismiss(fighter);
      continue;
    }
    if (system.out || system.lost.length > 0)
      play.note(text("redmenace.card.restored"), { about: fighter.id });
    setHp(play, fighter, system.hp.max);
    setConditions(play, fighter, []);
    if (!same({ ...system, ...fresh }, system)) play.update(fighter, fresh);
  }
  // The switch is thrown for a whole side, onlookers included.
  for (const each of combatants(play.situation)) play.update(each, { desperate: false });
  endEverywhere(play, ({ source }) => everyone.some(({ id }) => id === source));
  play.note(text("redmenace.card.sceneOver"));
}
