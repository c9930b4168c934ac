import { COMBAT_FLOW } from "./combat-flow/index.ts";
import type { Ruleset } from "./core/ruleset.ts";
import { RED } from "./red/index.ts";
import { REDMENACE } from "./redmenace/index.ts";
import { STEEL_AND_CHAOS } from "./steel-and-chaos/index.ts";
import { XYBERPUNK } from "./xyberpunk/index.ts";

/** Every ruleset, in the order that menus list them. */
export const RULESETS: readonly Ruleset[] = [RED, XYBERPUNK, COMBAT_FLOW, REDMENACE, STEEL_AND_CHAOS];

export function rulesetById(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

const BY_TYPE = new Map(
  RULESETS.flatMap((ruleset) =>
    Object.keys({ ...ruleset.actors, ...ruleset.items }).map((type) => [type, ruleset]),
  ),
);

/** The ruleset that an actor or item subtype belongs to. */
export function rulesetOfType(type: string): Ruleset | undefined {
  return BY_TYPE.get(type);
}
