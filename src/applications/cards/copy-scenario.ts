import { inform } from "../../foundry/words.ts";
import { WORLD } from "../../foundry/world.ts";
import type { Card } from "../../referee/card.ts";
import { situationBefore } from "../../referee/rewind.ts";
import { text } from "../../rules/core/text.ts";
import { rulesetById } from "../../rules/on-demand.ts";
import { writeScenario } from "../../simulation/write-scenario.ts";

/** Puts a card on the clipboard as a file for `flatline replay`, so that a bug report is one paste. */
export async function copyAsScenario(card: Card): Promise<void> {
  const ruleset = rulesetById(card.ruleset);
  if (!ruleset) return;
  const played = card.parts.flatMap(({ order, ...part }) => (order ? { ...part, order } : []));
  const scenario = writeScenario(ruleset, situationBefore(WORLD, ruleset, card), played);
  // Foundry's helper also works over plain HTTP, where browsers withhold `navigator.clipboard`.
  await game.clipboard.copyPlainText(JSON.stringify(scenario));
  inform(text("card.copied"));
}
