import { withChanges } from "../rules/core/engine/apply.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import { namedOnCard } from "./authorise.ts";
import { isLive, type Card } from "./card.ts";
import { backwards } from "./undo.ts";
import type { World } from "./world.ts";

/** The situation just before a card, as far as the cards since then can tell. It writes nothing. */
export function situationBefore(world: World, ruleset: Ruleset, card: Card): Situation {
  const start = card.steps[0]?.at ?? Infinity;
  const since = world
    .cards()
    .filter(isLive)
    .map((each) => ({ ...each, steps: each.steps.filter(({ at }) => at >= start) }));
  const present = world.situation(ruleset, { ...card, fighters: namedOnCard(card) });
  const { fighters, fight } = withChanges(present, backwards(since));

  for (const { id, place, moved } of card.cast) {
    const fighter = fighters.get(id);
    if (fighter) fighters.set(id, { ...fighter, place, moved });
  }
  const { turn, now, gameTime } = card.when ?? { ...present, turn: null };
  return { ...present, fighters, now, gameTime, fight: fight && turn && { ...fight, ...turn } };
}
