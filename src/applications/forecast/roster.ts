import { loadRuleset } from "../../foundry/loading.ts";
import { enabledRulesets } from "../../foundry/settings.ts";
import { situationAt, viewedScene } from "../../foundry/situation.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import { fightersOf } from "../../rules/core/helpers/lookup.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { distanceBetween, type Situation } from "../../rules/core/situation.ts";
import { RULESETS } from "../../rules/on-demand.ts";
import { encounterOf, LIMITS, USUAL, type Encounter } from "../../simulation/forecast/encounter.ts";
import { loadTactic } from "../../simulation/forecast/tactics.ts";

export const TEAMS = ["crew", "opposition", "out"] as const;

export type Team = (typeof TEAMS)[number];

export interface Roster {
  readonly ruleset: Ruleset;
  /** Each person's side is their usual team, and the range is the average between the two on the map. */
  readonly encounter: Encounter;
}

/** Those in the current encounter, or with none in it those on the scene, as they are now. */
export async function currentRoster(): Promise<Roster | null> {
  const ruleset = commonestRuleset();
  if (!ruleset) return null;
  const [tactic] = await Promise.all([loadTactic(ruleset.id), loadRuleset(ruleset)]);
  const ids = [...new Set(actorsOf(ruleset).map(({ uuid }) => uuid))];
  const situation = situationAt(ruleset, {
    fighters: ids,
    fight: game.combat?.id ?? null,
    scene: viewedScene(),
  });
  // Not in the tracker's order, since rolling initiative must not change what a seed gives.
  const present = fightersOf(situation, ids.sort())
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .map((fighter) => ({ ...fighter, side: usualTeam(fighter) }));
  const fighters = new Map(present.map((fighter) => [fighter.id, fighter]));
  const encounter = encounterOf(tactic, { ...situation, fighters }, USUAL);
  const placed = fightersOf(
    { fighters },
    encounter.people.map(({ id }) => id),
  );
  return { ruleset, encounter: { ...encounter, range: meanGap(situation, placed) } };
}

function actorsOf({ id }: Ruleset): Actor.Implementation[] {
  const turns = game.combat?.turns ?? [];
  const tokens = turns.length > 0 ? turns : (game.scenes.get(viewedScene() ?? "")?.tokens.contents ?? []);
  return tokens.flatMap(({ actor }) => (actor?.ruleset?.id === id ? [actor] : []));
}

/** Rulesets cannot fight each other, so a forecast is for the one with the most fighters. */
function commonestRuleset(): Ruleset | undefined {
  return [...enabledRulesets(), ...RULESETS].sort((a, b) => actorsOf(b).length - actorsOf(a).length)[0];
}

/** Neutral tokens are bystanders until the GM says otherwise. */
function usualTeam({ player, side }: Fighter): Team {
  if (player || side === "friendly") return "crew";
  return side === "neutral" ? "out" : "opposition";
}

function meanGap(situation: Situation, people: readonly Fighter[]): number {
  const on = (team: Team): Fighter[] => people.filter(({ side }) => side === team);
  const gaps = on("crew").flatMap((a) =>
    on("opposition").flatMap((b) => distanceBetween(situation, a, b) ?? []),
  );
  const mean = gaps.reduce((all, gap) => all + gap, 0) / gaps.length;
  return gaps.length > 0 ? Math.min(mean, LIMITS.range.max) : USUAL.range;
}
