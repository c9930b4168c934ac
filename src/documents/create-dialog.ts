import { enabledRulesets } from "../foundry/settings.ts";

/**
 * Adds `createDialog`'s documented `types` option. The V13 types have its condition backwards and forbid it
 * for documents with subtypes, which is why the result is not typed more closely.
 */
export function withEnabledTypes(kind: "actors" | "items", options: object | undefined): object {
  const types = enabledRulesets().flatMap((ruleset) =>
    Object.keys(ruleset[kind]).filter((type) => !ruleset.standIns?.includes(type)),
  );
  return { types, ...options };
}
