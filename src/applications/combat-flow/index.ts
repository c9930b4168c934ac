import type { Flow } from "../../rules/combat-flow/game.ts";
import { text } from "../../rules/core/text.ts";
import type { RulesetUi } from "../ruleset-ui.ts";
import { fighterView } from "./fighter-view.ts";

const TEMPLATES = ["character", "npc", "vitals", "fight", "reactions", "skills", "help"];

export const COMBAT_FLOW_UI: RulesetUi<Flow> = {
  templates: TEMPLATES.map((name) => `combat-flow/${name}`),
  sheets: [
    {
      types: ["flowCharacter"],
      template: "combat-flow/character",
      size: { width: 560, height: 720 },
      tabs: ["fight", "skills", "gear", "help"].map((id) => ({
        id,
        label: text(`combat-flow.sheet.tab.${id}`),
      })),
      view: fighterView,
    },
    { types: ["flowNpc"], template: "combat-flow/npc", size: { width: 480, height: 640 }, view: fighterView },
  ],
};
