import type { Dialect } from "./dialect.ts";
import { COMBAT_FLOW_DIALECT } from "./dialects/combat-flow.ts";
import { RED_DIALECT } from "./red/dialect.ts";
import { REDMENACE_DIALECT } from "./dialects/redmenace.ts";
import { STEEL_AND_CHAOS_DIALECT } from "./dialects/steel-and-chaos.ts";
import { XYBERPUNK_DIALECT } from "./dialects/xyberpunk.ts";

/** Each ruleset's additions to the scenario format, by its id. */
export const DIALECTS: Readonly<Record<string, Dialect>> = {
  red: RED_DIALECT,
  xyberpunk: XYBERPUNK_DIALECT,
  "combat-flow": COMBAT_FLOW_DIALECT,
  redmenace: REDMENACE_DIALECT,
  "steel-and-chaos": STEEL_AND_CHAOS_DIALECT,
};
