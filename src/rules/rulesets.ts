import { COMBAT_FLOW } from "./combat-flow/index.ts";
import type { Ruleset } from "./core/ruleset.ts";
import { WHOLE_RED } from "./red/whole.ts";
import { REDMENACE } from "./redmenace/index.ts";
import { STEEL_AND_CHAOS } from "./steel-and-chaos/index.ts";
import { XYBERPUNK } from "./xyberpunk/index.ts";

/** Every ruleset, whole, for the command line, the build and the tests. Inside Foundry, use `on-demand.ts`. */
export const RULESETS: readonly Ruleset[] = [WHOLE_RED, XYBERPUNK, COMBAT_FLOW, REDMENACE, STEEL_AND_CHAOS];

export function rulesetById(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
