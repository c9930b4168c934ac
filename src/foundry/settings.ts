import * as v from "valibot";
import { isData, mapValues, type Data } from "../rules/core/data.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { schemaOf } from "../rules/core/helpers/shape-schema.ts";
import { RULESETS } from "../rules/on-demand.ts";
import { prepareActorsAgain } from "./actors.ts";
import { mayWrite } from "./data-format.ts";

const rulesInForce = new Map<Ruleset, Data>();

export function registerSettings(): void {
  const hidden = { scope: "world", config: false } as const;
  const onChange = (): void => {
    rulesInForce.clear();
    prepareActorsAgain();
    Hooks.callAll("flatline.settingsChanged");
  };
  const main = RULESETS.slice(0, 1).map(({ id }) => id);
  game.settings.register("flatline", "rulesets", { ...hidden, type: Array, default: main, onChange });
  game.settings.register("flatline", "houseRules", { ...hidden, type: Object, default: {}, onChange });
  game.settings.register("flatline", "lifepathTables", { ...hidden, type: Object, default: {}, onChange });
}

/** The rulesets that menus offer. Every ruleset's types stay registered, so switching one off harms nothing. */
export function enabledRulesets(): Ruleset[] {
  const ids = game.settings.get("flatline", "rulesets");
  return RULESETS.filter(({ id }) => ids.includes(id));
}

export async function enableRulesets(ids: readonly string[]): Promise<void> {
  if (mayWrite()) await game.settings.set("flatline", "rulesets", [...ids]);
}

/** A ruleset's house rules. One that is missing or unreadable takes its initial value. */
export function houseRules(ruleset: Ruleset): Data {
  const known = rulesInForce.get(ruleset);
  if (known) return known;
  const stored = storedRules()[ruleset.id];
  const rules = mapValues(ruleset.houseRules, (field, key) => {
    const read = v.safeParse(schemaOf({ rule: field }), { rule: isData(stored) ? stored[key] : undefined });
    return read.success ? read.output.rule : field.initial;
  });
  rulesInForce.set(ruleset, rules);
  return rules;
}

export async function saveHouseRules(ruleset: Ruleset, rules: Data): Promise<void> {
  if (mayWrite())
    await game.settings.set("flatline", "houseRules", { ...storedRules(), [ruleset.id]: rules });
}

function storedRules(): Data {
  const stored = game.settings.get("flatline", "houseRules");
  return isData(stored) ? stored : {};
}
