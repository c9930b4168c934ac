import { isCombatant } from "../../rules/redmenace/derive/cast.ts";
import { whyNotLearn } from "../../rules/redmenace/derive/moves.ts";
import type { Menace } from "../../rules/redmenace/model/game.ts";
import { odds } from "../../rules/redmenace/offers/odds.ts";
import { offers } from "../../rules/redmenace/offers/offers.ts";
import type { Layouts } from "../ruleset-ui.ts";
import { droppedArchetype } from "./creation.ts";
import { fighterView } from "./fighter-view.ts";
import { sidesView } from "./sides-view.ts";
import { zoneView } from "./zone-view.ts";

export const LAYOUTS: Layouts<Menace> = {
  actionMenu: { offers, odds },
  templates: [
    "redmenace/fighter",
    "redmenace/vitals",
    "redmenace/moves",
    "redmenace/zone",
    "redmenace/sides",
  ],
  sheets: [
    {
      types: ["menaceCharacter", "menaceNpc", "menaceSummon"],
      template: "redmenace/fighter",
      view: fighterView,
      lists: ["menaceMove", "menaceArchetype"],
      dropped: droppedArchetype,
      whyNotTake: (item, fighter, scene) =>
        item.type === "menaceMove" && isCombatant(fighter) ? whyNotLearn(scene, fighter, item) : null,
    },
    { types: ["menaceZone"], template: "redmenace/zone", view: zoneView, lists: [] },
  ],
  tables: ["menaceApTable", "menaceDamageTable", "menaceBlueprint"],
  tracker: { template: "redmenace/sides", view: sidesView },
};
