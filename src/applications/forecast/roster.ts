import { situationAt, viewedScene } from "../../foundry/situation.ts";
import { distanceBetween } from "../../rules/core/situation.ts";
import { RED } from "../../rules/red/index.ts";
import type { Person } from "../../rules/red/model/types.ts";
import {
  encounterOf,
  LIMITS,
  playsRed,
  USUAL,
  type Encounter,
} from "../../simulation/red/forecast/encounter.ts";

export const TEAMS = ["crew", "opposition", "out"] as const;

export type Team = (typeof TEAMS)[number];

/** The RED people in the current encounter, or with none in it those on the scene, as they are now. */
export function currentEncounter(): Encounter | null {
  const combat = game.combat;
  const tokens = combat?.turns.length
    ? combat.turns
    : (game.scenes.get(viewedScene() ?? "")?.tokens.contents ?? []);
  const ids = tokens.flatMap(({ actor }) => (actor?.ruleset?.id === RED.id ? actor.uuid : []));
  const situation = situationAt(RED, { fighters: ids, fight: combat?.id ?? null, scene: viewedScene() });
  if (!playsRed(situation, RED)) return null;

  const encounter = encounterOf(situation, USUAL);
  const people = encounter.people.filter(({ id }) => ids.includes(id));
  const on = (team: Team): Person[] => people.filter((person) => usualTeam(person) === team);
  const gaps = on("crew").flatMap((a) =>
    on("opposition").flatMap((b) => distanceBetween(situation, a, b) ?? []),
  );
  const mean = Math.round(gaps.reduce((all, gap) => all + gap, 0) / gaps.length);
  return { ...encounter, people, range: gaps.length > 0 ? Math.min(mean, LIMITS.range.max) : USUAL.range };
}

/** Neutral tokens are bystanders until the GM says otherwise. */
export function usualTeam({ player, side }: Person): Team {
  if (player || side === "friendly") return "crew";
  return side === "neutral" ? "out" : "opposition";
}
