import type { RulesetUi } from "../ruleset-ui.ts";

export const REDMENACE_UI: RulesetUi = {
  sizes: {
    menaceCharacter: { width: 640, height: 720 },
    menaceNpc: { width: 560, height: 640 },
    menaceSummon: { width: 480, height: 440 },
    menaceZone: { width: 400, height: 280 },
  },
  hasPanel: true,
  load: () => import("./layouts.ts"),
};
