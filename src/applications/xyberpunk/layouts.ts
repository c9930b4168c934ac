import { text } from "../../rules/core/text.ts";
import type { Xyberpunk } from "../../rules/xyberpunk/model/game.ts";
import { odds } from "../../rules/xyberpunk/offers/odds.ts";
import { offers } from "../../rules/xyberpunk/offers/offers.ts";
import type { Layouts } from "../ruleset-ui.ts";
import { personView } from "./person-view.ts";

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
    },
    { types: ["xyberNpc"], template: "xyberpunk/npc", view: personView },
    { types: ["xyberZone"], template: "xyberpunk/zone", view: () => ({}) },
  ],
};
