import { unknownChoices } from "../rules/core/action.ts";
import type { Order } from "../rules/core/order.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { loadRuleset } from "./loading.ts";
import { warn } from "./words.ts";

/** Tells a macro's user of each choice that its action ignores. It never holds the action up. */
export function warnOfUnknownChoices(ruleset: Ruleset, order: Pick<Order, "action" | "choices">): void {
  loadRuleset(ruleset).then(
    () => unknownChoices(ruleset.actions, order).forEach((warning) => warn(warning)),
    // Rules that cannot be fetched refuse the action, and that refusal says why.
    () => undefined,
  );
}
