import { text } from "../../rules/core/text.ts";
import type { RulesetUi } from "../ruleset-ui.ts";

export const RED_UI: RulesetUi = {
  sizes: {
    character: { width: 700, height: 720 },
    mook: { width: 520, height: 560 },
    cover: { width: 440, height: 360 },
    container: { width: 560, height: 560 },
    vehicle: { width: 480, height: 440 },
  },
  afterFight: () => [{ window: "search", label: text("red.action.loot"), glyph: "sack-dollar" }],
  load: () => import("./layouts.ts"),
};
