import type { RulesetUi } from "../ruleset-ui.ts";

export const COMBAT_FLOW_UI: RulesetUi = {
  sizes: {
    flowCharacter: { width: 640, height: 720 },
    flowNpc: { width: 520, height: 640 },
  },
  load: () => import("./layouts.ts"),
};
