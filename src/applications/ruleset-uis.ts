import { COMBAT_FLOW_UI } from "./combat-flow/index.ts";
import { RED_UI } from "./red/index.ts";
import { REDMENACE_UI } from "./redmenace/index.ts";
import type { RulesetUi } from "./ruleset-ui.ts";
import { STEEL_AND_CHAOS_UI } from "./steel-and-chaos/index.ts";
import { XYBERPUNK_UI } from "./xyberpunk/index.ts";

/** Each ruleset's sheets and panels, by its id. */
export const RULESET_UIS: Readonly<Record<string, RulesetUi>> = {
  red: RED_UI,
  xyberpunk: XYBERPUNK_UI,
  redmenace: REDMENACE_UI,
  "steel-and-chaos": STEEL_AND_CHAOS_UI,
  "combat-flow": COMBAT_FLOW_UI,
};
