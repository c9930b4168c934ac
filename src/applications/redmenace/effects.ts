import { text, type Word } from "../../rules/core/text.ts";
import { isDesperate, zonesOf } from "../../rules/redmenace/derive/cast.ts";
import { idOf, untilText } from "../../rules/redmenace/mechanics/conditions.ts";
import type { Combatant, Menace } from "../../rules/redmenace/model/game.ts";
import { isInside } from "../../rules/redmenace/derive/reach.ts";
import { worthOf } from "../../rules/redmenace/derive/vitals.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import type { ButtonView } from "../offers/buttons.ts";

export interface ConditionView {
  readonly name: string;
  readonly tone: string;
  readonly until: string;
  readonly end?: ButtonView | false;
}

/** Everything that bears on the fighter just now, each with how long it lasts. */
export function effectsOn(kit: SheetKit<Menace>, fighter: Combatant): ConditionView[] {
  const { situation } = kit;
  const { conditions, charging, charged } = fighter.system;
  const mayClear = kit.offers.length > 0 && (kit.isGm || !situation.fight);
  const tag = (name: Word, tone: string, until: Word = ""): ConditionView => ({
    name: kit.say(name),
    tone,
    until: kit.say(until),
  });
  const carried = conditions.map((condition) => {
    const label = text("redmenace.sheet.end", { effect: condition.name });
    return {
      ...tag(condition.name, worthOf(condition) > 0 ? "good" : "bad", untilText(situation, condition)),
      end:
        mayClear &&
        kit.button({
          action: "clear",
          choices: { effect: idOf(condition) },
          targets: [],
          label,
          group: "sheet",
        }),
    };
  });
  const zones = zonesOf(situation).filter((zone) => isInside(fighter, zone));
  return [
    ...(isDesperate(situation, fighter) ? [tag(text("redmenace.state.desperate"), "grave")] : []),
    ...(charging
      ? [tag(text("redmenace.card.charged"), "good", text("redmenace.offer.ap", { ap: charged }))]
      : []),
    ...(fighter.type === "menaceSummon" && !fighter.system.directed
      ? [tag(text("redmenace.sheet.undirected"), "plain")]
      : []),
    ...turretDuty(kit, fighter).map(({ name, when }) => tag(name, "plain", when)),
    ...carried,
    ...zones.map((zone) => tag(zone.name, "plain", untilText(situation, zone.system.zone))),
  ];
}

function turretDuty({ situation }: SheetKit<Menace>, fighter: Combatant): { name: Word; when: Word }[] {
  if (fighter.type !== "menaceSummon" || fighter.system.acts !== "turnEnd") return [];
  const move = situation.library.find("menaceMove", fighter.system.turretMove);
  return move
    ? [{ name: text("redmenace.sheet.turret", { move: move.name }), when: text("redmenace.acts.turnEnd") }]
    : [];
}
