import type { RulesetUi } from "../ruleset-ui.ts";

export const RED_UI: RulesetUi = {
  sizes: {
    character: { width: 580, height: 720 },
    mook: { width: 460, height: 600 },
    cover: { width: 440, height: 440 },
    container: { width: 440, height: 440 },
    vehicle: { width: 440, height: 440 },
  },
  load: () => import("./layouts.ts"),
};
