import type { RulesetUi } from "../ruleset-ui.ts";

export const XYBERPUNK_UI: RulesetUi = {
  sizes: {
    xyberCharacter: { width: 700, height: 740 },
    xyberNpc: { width: 600, height: 640 },
    xyberZone: { width: 380, height: 260 },
  },
  load: () => import("./layouts.ts"),
};
