import type { RulesetUi } from "../ruleset-ui.ts";

export const COMBAT_FLOW_UI: RulesetUi = {
  sizes: {
    flowCharacter: { width: 560, height: 720 },
    flowNpc: { width: 480, height: 640 },
  },
  load: () => import("./layouts.ts"),
};
