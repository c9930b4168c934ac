import { text } from "../../rules/core/text.ts";
import type { RulesetUi } from "../ruleset-ui.ts";

export const RED_UI: RulesetUi = {
  sizes: {
    character: { width: 700, height: 720 },
    mook: { width: 520, height: 560 },
    cover: { width: 440, height: 360 },
    container: { width: 560, height: 560 },
    architecture: { width: 800, height: 700 },
    device: { width: 460, height: 440 },
    netCombatant: { width: 400, height: 260 },
    vehicle: { width: 520, height: 440 },
  },
  afterFight: (isGm) => [
    { window: "search", label: text("red.action.loot"), glyph: "sack-dollar" },
    { window: "crew", label: text(isGm ? "red.crew.afterFight" : "red.crew.open"), glyph: "people-group" },
  ],
  load: () => import("./layouts.ts"),
};
