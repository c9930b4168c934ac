import type { Menace } from "../../rules/redmenace/game.ts";
import type { RulesetUi } from "../ruleset-ui.ts";
import { droppedArchetype } from "./creation.ts";
import { fighterView } from "./fighter-view.ts";
import { sidesView } from "./sides-view.ts";
import { zoneView } from "./zone-view.ts";

const FIGHTER = { template: "redmenace/fighter", view: fighterView, dropped: droppedArchetype };

export const REDMENACE_UI: RulesetUi<Menace> = {
  templates: [
    "redmenace/fighter",
    "redmenace/vitals",
    "redmenace/moves",
    "redmenace/zone",
    "redmenace/sides",
  ],
  sheets: [
    { ...FIGHTER, types: ["menaceCharacter"], size: { width: 560, height: 720 } },
    { ...FIGHTER, types: ["menaceNpc"], size: { width: 520, height: 640 } },
    { ...FIGHTER, types: ["menaceSummon"], size: { width: 480, height: 440 } },
    { types: ["menaceZone"], template: "redmenace/zone", size: { width: 400, height: 280 }, view: zoneView },
  ],
  tracker: { template: "redmenace/sides", view: sidesView },
};
