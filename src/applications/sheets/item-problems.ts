import type { Fighter, Gear } from "../../rules/core/fighter.ts";
import type { RulesetBasics } from "../../rules/core/ruleset.ts";
import { text } from "../../rules/core/text.ts";
import { problemIf, problemsIn, type Problem } from "../forms/problems.ts";
import type { SheetRules } from "./sheet-rules.ts";

/** All that is wrong with an item, for its own sheet and for its row on its owner's. */
export function itemProblems(
  ruleset: RulesetBasics,
  layouts: Pick<SheetRules, "tables" | "itemProblems">,
  item: Gear,
  owner: Fighter | undefined,
): Problem[] {
  return [
    ...problemsIn(ruleset.items[item.type] ?? {}, item.system, owner?.system ?? null),
    ...problemIf(layouts.tables.includes(item.type) && !item.system.key, "key", text("form.needsKey")),
    ...(layouts.itemProblems?.(item, owner) ?? []),
  ];
}
