import { enabledRulesets } from "../../foundry/settings.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { rosterContext, rosterExample } from "./roster-card.ts";

export interface RulesetChoiceView {
  readonly rulesets:
    readonly { readonly id: string; readonly label: string; readonly isChosen: boolean }[] | false;
  readonly example: string;
  readonly chooseHint: string;
}

/** The ruleset that is being played: that of the combat, or else of most tokens in view, or else of most actors. */
export function likelyRuleset(): Ruleset | undefined {
  const onScene = canvas.scene?.tokens.map(({ actor }) => actor?.ruleset) ?? [];
  const inWorld = game.actors.map(({ ruleset }) => ruleset);
  const lead = (a: Ruleset, b: Ruleset, among: readonly (Ruleset | undefined)[]): number =>
    among.filter((each) => each === b).length - among.filter((each) => each === a).length;
  return enabledRulesets().sort(
    (a, b) => lead(a, b, [game.combat?.ruleset]) || lead(a, b, onScene) || lead(a, b, inWorld),
  )[0];
}

/** The buttons for a world that plays several rulesets, and what the window says that the chosen one reads. */
export function rulesetChoice(chosen: Ruleset): RulesetChoiceView {
  const [enabled, context] = [enabledRulesets(), rosterContext(chosen)];
  return {
    rulesets:
      enabled.length > 1 &&
      enabled.map(({ id }) => ({ id, label: say(text(`${id}.name`)), isChosen: id === chosen.id })),
    example: context ? rosterExample(context) : say(text("import.example")),
    chooseHint: say(text(context ? "roster.chooseHint" : "import.chooseHint")),
  };
}
