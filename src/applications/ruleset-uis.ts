import { RED_UI } from "./red/index.ts";
import type { RulesetUi } from "./ruleset-ui.ts";

/** Each ruleset's sheets and panels, by its id. */
export const RULESET_UIS: Readonly<Record<string, RulesetUi>> = {
  red: RED_UI,
};
