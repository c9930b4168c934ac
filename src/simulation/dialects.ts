import type { Dialect } from "./dialect.ts";
import { COMBAT_FLOW_DIALECT } from "./dialects/combat-flow.ts";

/** Each ruleset's additions to the scenario format, by its id. */
export const DIALECTS: Readonly<Record<string, Dialect>> = {
  "combat-flow": COMBAT_FLOW_DIALECT,
};
