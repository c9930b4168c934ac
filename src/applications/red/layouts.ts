import type { Red } from "../../rules/red/model/types.ts";
import { text } from "../../rules/core/text.ts";
import { odds } from "../../rules/red/odds/index.ts";
import { offers } from "../../rules/red/offers/index.ts";
import type { Layouts } from "../ruleset-ui.ts";
import { objectView } from "./object-view.ts";
import { personView } from "./person-view.ts";

export const LAYOUTS: Layouts<Red> = {
  actionMenu: { offers, odds },
  templates: ["red/character", "red/mook", "red/object", "red/vitals", "red/fight", "red/stats"],
  sheets: [
    {
      types: ["character"],
      template: "red/character",
      tabs: ["fight", "skills", "gear", "life"].map((id) => ({ id, label: text(`red.sheet.tab.${id}`) })),
      view: personView,
    },
    { types: ["mook"], template: "red/mook", view: personView },
    {
      types: ["cover", "vehicle", "container"],
      template: "red/object",
      view: objectView,
    },
  ],
};
