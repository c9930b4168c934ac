import { rulesetById, RULESETS } from "../rules/on-demand.ts";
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

const LATE_LOADERS = new Map(RULESETS.map((ruleset) => [ruleset.id, once(() => ruleset.fetchLateRules())]));

/** The types of every actor that this tab has prepared, and of their items. */
const typesInUse = new Set<string>();

export function noteTypesInUse(...documents: readonly { readonly type: string }[]): void {
  for (const { type } of documents) typesInUse.add(type);
}

/**
 * Fetches a ruleset's rules and packs. Whatever plays the rules awaits this first, as sheets and the Referee do.
 * A late feature comes too, once the world has an actor that needs it or an order names one of its actions.
 */
export async function loadRuleset(
  { id }: { readonly id: string },
  actions: readonly string[] = [],
): Promise<void> {
  await LOADERS.get(id)?.();
  const ruleset = rulesetById(id);
  const isNeeded =
    ruleset?.lateTypes.some((type) => typesInUse.has(type)) ||
    actions.some((action) => !ruleset?.actions.has(action));
  if (isNeeded) await LATE_LOADERS.get(id)?.();
}

export function isLoaded({ id }: { readonly id: string }): boolean {
  return loaded.has(id);
}

/** Spares the first shot the wait. A ruleset that is switched off loads when one of its actors is first used. */
export function loadEnabledRulesets(): void {
  for (const ruleset of enabledRulesets()) optional(`Loading ${ruleset.id}`, () => loadRuleset(ruleset));
}
