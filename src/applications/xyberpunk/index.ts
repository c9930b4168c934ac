import { text } from "../../rules/core/text.ts";
import type { Xyberpunk } from "../../rules/xyberpunk/game.ts";
import type { RulesetUi } from "../ruleset-ui.ts";
import { personView } from "./person-view.ts";

const TABS = ["fight", "skills", "gear", "notes"];

export const XYBERPUNK_UI: RulesetUi<Xyberpunk> = {
  templates: ["character", "npc", "zone", "vitals", "track", "body", "fight", "skills"].map(
    (name) => `xyberpunk/${name}`,
  ),
  sheets: [
    {
      types: ["xyberCharacter"],
      template: "xyberpunk/character",
      size: { width: 580, height: 740 },
      tabs: TABS.map((id) => ({ id, label: text(`xyberpunk.sheet.tab.${id}`) })),
      view: personView,
    },
    { types: ["xyberNpc"], template: "xyberpunk/npc", size: { width: 500, height: 640 }, view: personView },
    { types: ["xyberZone"], template: "xyberpunk/zone", size: { width: 380, height: 260 }, view: () => ({}) },
  ],
};
