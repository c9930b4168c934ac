import { text } from "../../rules/core/text.ts";
import type { Xyberpunk } from "../../rules/xyberpunk/model/game.ts";
import { odds } from "../../rules/xyberpunk/offers/odds.ts";
import { offers } from "../../rules/xyberpunk/offers/offers.ts";
import { overloaded, overspent } from "../forms/problems.ts";
import type { Layouts } from "../ruleset-ui.ts";
import { personView } from "./person-view.ts";
import { LISTED_TYPES } from "./rows.ts";

const TABS = ["fight", "skills", "gear", "notes"];

export const LAYOUTS: Layouts<Xyberpunk> = {
  actionMenu: { offers, odds },
  templates: ["character", "npc", "zone", "vitals", "track", "body", "fight", "skills"].map(
    (name) => `xyberpunk/${name}`,
  ),
  sheets: [
    {
      types: ["xyberCharacter"],
      template: "xyberpunk/character",
      tabs: TABS.map((id) => ({ id, label: text(`xyberpunk.sheet.tab.${id}`) })),
      view: personView,
      lists: LISTED_TYPES,
    },
    { types: ["xyberNpc"], template: "xyberpunk/npc", view: personView, lists: LISTED_TYPES },
    { types: ["xyberZone"], template: "xyberpunk/zone", view: () => null, lists: [] },
  ],
  tables: ["xyberCalibre", "xyberTables"],
  stacking: ["xyberAmmo", "xyberGear"],
  actorProblems: ({ system }) =>
    "luckSpent" in system ? overspent(system.luckSpent, system.stats.luck) : [],
  itemProblems: (item) =>
    item.type === "xyberWeapon" ? overloaded(item.system.loaded, item.system.magazine) : [],
};
