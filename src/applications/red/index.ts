import type { Red } from "../../rules/red/types.ts";
import { text } from "../../rules/core/text.ts";
import type { RulesetUi } from "../ruleset-ui.ts";
import { objectView } from "./object-view.ts";
import { personView } from "./person-view.ts";

export const RED_UI: RulesetUi<Red> = {
  templates: ["red/character", "red/mook", "red/object", "red/vitals", "red/fight", "red/stats"],
  sheets: [
    {
      types: ["character"],
      template: "red/character",
      size: { width: 580, height: 720 },
      tabs: ["fight", "skills", "gear", "life"].map((id) => ({ id, label: text(`red.sheet.tab.${id}`) })),
      view: personView,
    },
    { types: ["mook"], template: "red/mook", size: { width: 460, height: 600 }, view: personView },
    {
      types: ["cover", "vehicle"],
      template: "red/object",
      size: { width: 440, height: 440 },
      view: objectView,
    },
  ],
};
