import type { RulesetUi } from "../ruleset-ui.ts";

export const STEEL_AND_CHAOS_UI: RulesetUi = {
  sizes: {
    steelCharacter: { width: 700, height: 720 },
    steelNpc: { width: 700, height: 720 },
    steelVehicle: { width: 700, height: 720 },
  },
  hasPanel: true,
  load: () => import("./layouts.ts"),
};
