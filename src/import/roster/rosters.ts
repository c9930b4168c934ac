import type { Roster } from "./roster.ts";
import { COMBAT_FLOW_ROSTER } from "./rulesets/combat-flow.ts";
import { REDMENACE_ROSTER } from "./rulesets/redmenace.ts";
import { STEEL_AND_CHAOS_ROSTER } from "./rulesets/steel-and-chaos.ts";
import { XYBERPUNK_ROSTER } from "./rulesets/xyberpunk.ts";

const ROSTERS: readonly Roster[] = [
  XYBERPUNK_ROSTER,
  COMBAT_FLOW_ROSTER,
  REDMENACE_ROSTER,
  STEEL_AND_CHAOS_ROSTER,
];

/** RED has none: its NPCs are written in totals rather than in what it stores, so it has readers of its own. */
export function rosterOf(id: string): Roster | undefined {
  return ROSTERS.find(({ ruleset }) => ruleset.id === id);
}
