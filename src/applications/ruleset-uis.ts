import { loadRuleset } from "../foundry/loading.ts";
import { once } from "../foundry/once.ts";
import { mapValues } from "../rules/core/data.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { COMBAT_FLOW_UI } from "./combat-flow/index.ts";
import { RED_UI } from "./red/index.ts";
import { REDMENACE_UI } from "./redmenace/index.ts";
import type { Layouts, RulesetUi } from "./ruleset-ui.ts";
import { STEEL_AND_CHAOS_UI } from "./steel-and-chaos/index.ts";
import { loadPartials, registerPartials } from "./templates.ts";
import { XYBERPUNK_UI } from "./xyberpunk/index.ts";

/** Each ruleset's sheets and panels, by its id. */
export const RULESET_UIS: Readonly<Record<string, RulesetUi>> = {
  red: RED_UI,
  xyberpunk: XYBERPUNK_UI,
  redmenace: REDMENACE_UI,
  "steel-and-chaos": STEEL_AND_CHAOS_UI,
  "combat-flow": COMBAT_FLOW_UI,
};

const LOADERS = mapValues(RULESET_UIS, (ui) =>
  once(async () => {
    const [{ LAYOUTS }] = await Promise.all([ui.load(), loadPartials()]);
    await registerPartials(LAYOUTS.templates);
    return LAYOUTS;
  }),
);

/** A ruleset's layouts, once everything that drawing them needs is at hand. */
export async function loadLayouts({ id }: Pick<Ruleset, "id">): Promise<Layouts> {
  const load = LOADERS[id];
  if (!load) throw new Error(`The ruleset ${id} is missing from RULESET_UIS.`);
  // The world may have come to need a late feature since the layouts were loaded.
  const [layouts] = await Promise.all([load(), loadRuleset({ id })]);
  return layouts;
}
