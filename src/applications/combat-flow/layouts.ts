import type { Flow } from "../../rules/combat-flow/model/game.ts";
import { text } from "../../rules/core/text.ts";
import { odds } from "../../rules/combat-flow/offers/odds.ts";
import { offers } from "../../rules/combat-flow/offers/offers.ts";
import { overloaded } from "../forms/problems.ts";
import type { Layouts } from "../ruleset-ui.ts";
import { fighterView } from "./fighter-view.ts";
import { LISTED_TYPES } from "./rows.ts";

const TEMPLATES = ["character", "npc", "vitals", "fight", "reactions", "skills", "help"];

export const LAYOUTS: Layouts<Flow> = {
  actionMenu: { offers, odds },
  templates: TEMPLATES.map((name) => `combat-flow/${name}`),
  sheets: [
    {
      types: ["flowCharacter"],
      template: "combat-flow/character",
      tabs: ["fight", "skills", "gear", "help"].map((id) => ({
        id,
        label: text(`combat-flow.sheet.tab.${id}`),
      })),
      view: fighterView,
      lists: LISTED_TYPES,
    },
    { types: ["flowNpc"], template: "combat-flow/npc", view: fighterView, lists: LISTED_TYPES },
  ],
  tables: [],
  itemProblems: (item) =>
    item.type === "flowWeapon" ? overloaded(item.system.loaded, item.system.magazine) : [],
};
