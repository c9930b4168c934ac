import { COMBAT_FLOW_BASICS } from "../../rules/combat-flow/basics.ts";
import { RED_BASICS } from "../../rules/red/basics.ts";
import { REDMENACE_BASICS } from "../../rules/redmenace/basics.ts";
import { STEEL_AND_CHAOS_BASICS } from "../../rules/steel-and-chaos/basics.ts";
import { XYBERPUNK_BASICS } from "../../rules/xyberpunk/basics.ts";
import type { Tactic } from "./tactic.ts";

const TACTICS: Readonly<Record<string, () => Promise<{ readonly TACTIC: Tactic }>>> = {
  [RED_BASICS.id]: () => import("../red/tactic.ts"),
  [XYBERPUNK_BASICS.id]: () => import("../xyberpunk/tactic.ts"),
  [COMBAT_FLOW_BASICS.id]: () => import("../combat-flow/tactic.ts"),
  [REDMENACE_BASICS.id]: () => import("../redmenace/tactic.ts"),
  [STEEL_AND_CHAOS_BASICS.id]: () => import("../steel-and-chaos/tactic.ts"),
};

/** A worker fetches only the ruleset that it is to play. */
export async function loadTactic(ruleset: string): Promise<Tactic> {
  const load = TACTICS[ruleset];
  if (!load) throw new Error(`The ruleset ${ruleset} is missing from TACTICS.`);
  return (await load()).TACTIC;
}
