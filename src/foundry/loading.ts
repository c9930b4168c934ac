import { RULESETS } from "../rules/on-demand.ts";
import { loadLibrary } from "./library.ts";
import { once } from "./once.ts";
import { optional } from "./optional.ts";
import { enabledRulesets } from "./settings.ts";

const loaded = new Set<string>();

const LOADERS = new Map(
  RULESETS.map((ruleset) => [
    ruleset.id,
    once(async () => {
      await Promise.all([ruleset.fetchRules(), loadLibrary(ruleset)]);
      loaded.add(ruleset.id);
    }),
  ]),
);

/** Fetches a ruleset's rules and packs. Whatever plays the rules awaits this first, as sheets and the Referee do. */
export async function loadRuleset({ id }: { readonly id: string }): Promise<void> {
  await LOADERS.get(id)?.();
}

export function isLoaded({ id }: { readonly id: string }): boolean {
  return loaded.has(id);
}

/** Spares the first shot the wait. A ruleset that is switched off loads when one of its actors is first used. */
export function loadEnabledRulesets(): void {
  for (const ruleset of enabledRulesets()) optional(`Loading ${ruleset.id}`, () => loadRuleset(ruleset));
}
