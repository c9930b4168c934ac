import { COMBAT_FLOW_BASICS } from "./combat-flow/basics.ts";
import type { Rules, Ruleset, RulesetBasics } from "./core/ruleset.ts";
import { RED_BASICS } from "./red/basics.ts";
import { REDMENACE_BASICS } from "./redmenace/basics.ts";
import { STEEL_AND_CHAOS_BASICS } from "./steel-and-chaos/basics.ts";
import { XYBERPUNK_BASICS } from "./xyberpunk/basics.ts";
import type { Actions } from "./core/action.ts";

/** A ruleset whose basics are at hand, and which can be played once `fetchRules` has settled. */
export interface OnDemandRuleset extends Ruleset {
  fetchRules(): Promise<void>;
  /** The actor and item types that need a feature which `fetchRules` leaves out. */
  readonly lateTypes: readonly string[];
  /** Fetches the rules with that feature in them. */
  fetchLateRules(): Promise<void>;
}

/** A big feature that most worlds never use. */
interface LateFeature {
  readonly types: readonly string[];
  readonly importRules: () => Promise<Rules>;
}

/** Every ruleset as Foundry holds it, in the order that menus list them. */
export const RULESETS: readonly OnDemandRuleset[] = [
  onDemand(RED_BASICS, async () => (await import("./red/index.ts")).RED, {
    types: ["cyberdeck", "program", "hardware", "blackIce", "architecture", "device", "netCombatant"],
    importRules: async () => (await import("./red/whole.ts")).WHOLE_RED,
  }),
  onDemand(XYBERPUNK_BASICS, async () => (await import("./xyberpunk/index.ts")).XYBERPUNK),
  onDemand(COMBAT_FLOW_BASICS, async () => (await import("./combat-flow/index.ts")).COMBAT_FLOW),
  onDemand(REDMENACE_BASICS, async () => (await import("./redmenace/index.ts")).REDMENACE),
  onDemand(STEEL_AND_CHAOS_BASICS, async () => (await import("./steel-and-chaos/index.ts")).STEEL_AND_CHAOS),
];

export function rulesetById(id: string): OnDemandRuleset | undefined {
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

/** It must pass on even the optional rules, or one would be played everywhere but in Foundry. */
function onDemand(
  basics: RulesetBasics,
  importRules: () => Promise<Rules>,
  late?: LateFeature,
): OnDemandRuleset & Required<Rules> {
  let fetched: Rules | undefined;
  const rules = (): Rules => {
    if (!fetched) throw new Error(`The rules of ${basics.id} were played before they were loaded.`);
    return fetched;
  };
  return {
    ...basics,
    fetchRules: async (): Promise<void> => void (fetched = await importRules()),
    lateTypes: late?.types ?? [],
    fetchLateRules: async (): Promise<void> => void (fetched = (await late?.importRules()) ?? fetched),
    get actions(): Actions {
      return fetched?.actions ?? new Map();
    },
    budget: (fighter, situation) => rules().budget(fighter, situation),
    luckLeft: (fighter) => rules().luckLeft?.(fighter) ?? 0,
    injuries: (situation) => rules().injuries?.(situation) ?? [],
    resolve: (play, order) => rules().resolve(play, order),
    resume: (play, data, answers) => rules().resume(play, data, answers),
    onEvent: (play, event) => rules().onEvent(play, event),
    cutLooseLinks: (play, when) => rules().cutLooseLinks?.(play, when),
    settle: (play, movement) => rules().settle?.(play, movement),
    updateTracker: (play, event) => rules().updateTracker?.(play, event),
    carryAlong: (play, movement) => rules().carryAlong?.(play, movement),
  };
}
