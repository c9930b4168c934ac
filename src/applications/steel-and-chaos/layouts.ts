import { text } from "../../rules/core/text.ts";
import type { Steel } from "../../rules/steel-and-chaos/model/game.ts";
import { odds } from "../../rules/steel-and-chaos/offers/odds.ts";
import { offers } from "../../rules/steel-and-chaos/offers/offers.ts";
import { overloaded } from "../forms/problems.ts";
import type { Layouts, SheetLayout } from "../ruleset-ui.ts";
import { fightView, vitalsView } from "./fight-view.ts";
import { roundPanel } from "./round-panel.ts";
import { trainingView } from "./training-view.ts";

/** A vehicle has the same sheet as a character, with its crew's numbers on the second page. */
function sheetFor(types: readonly string[], secondPage: "training" | "crew"): SheetLayout<Steel> {
  return {
    types,
    template: "steel-and-chaos/sheet",
    tabs: ["fight", secondPage, "notes"].map((id) => ({ id, label: text(`steel-and-chaos.tab.${id}`) })),
    lists: ["steelGun", "steelMelee", "steelArmor"],
    view: (kit) => ({
      ...vitalsView(kit),
      ...(kit.sheet.tab === "fight" && fightView(kit)),
      ...(kit.sheet.tab === secondPage && trainingView(kit)),
    }),
  };
}

export const LAYOUTS: Layouts<Steel> = {
  actionMenu: { offers, odds },
  templates: ["sheet", "fight", "training", "table", "field-table", "panel"].map(
    (name) => `steel-and-chaos/${name}`,
  ),
  sheets: [sheetFor(["steelCharacter", "steelNpc"], "training"), sheetFor(["steelVehicle"], "crew")],
  tables: ["steelStrikeTable", "steelShotTable"],
  itemProblems: (item) =>
    item.type === "steelGun" ? overloaded(item.system.loaded, item.system.payload) : [],
  tracker: { template: "steel-and-chaos/panel", view: roundPanel },
};
