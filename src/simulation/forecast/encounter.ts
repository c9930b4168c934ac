import type { Data } from "../../rules/core/data.ts";
import type { Fighter, Gear } from "../../rules/core/fighter.ts";
import type { Situation } from "../../rules/core/situation.ts";
import type { Tactic } from "./tactic.ts";

/** Plain data, so that it can be handed to a worker. */
export interface Encounter {
  readonly ruleset: string;
  readonly people: readonly Fighter[];
  readonly rules: Data;
  /** The items that the rules look tables up in. */
  readonly tables: readonly Gear[];
  /** Whether the ruleset kills, or only puts fighters out of the fight. */
  readonly lethal: boolean;
  /** The opening distance between the sides, in metres. */
  readonly range: number;
  readonly seed: number;
}

export const USUAL = { runs: 10_000, seed: 1, range: 20 };

export const LIMITS = {
  runs: { min: 1, max: 10_000_000 },
  seed: { min: 0, max: 2 ** 31 - 1 },
  range: { min: 0, max: 1000 },
  threads: { min: 1, max: 64 },
};

/** Off the map, out of the tracker and in plain sight. Nobody has a player, so nobody waits to be asked. */
const ON_OPEN_GROUND = { place: null, moved: 0, initiative: null, hidden: false, player: false };

/** Those of a situation who can take part in a forecast. */
export function encounterOf(
  tactic: Tactic,
  { fighters, rules, library }: Situation,
  { range, seed }: Pick<Encounter, "range" | "seed">,
): Encounter {
  const { ruleset } = tactic;
  const people = [...fighters.values()]
    .filter((fighter) => tactic.takesPart(fighter) && !tactic.isDead?.(fighter))
    .map((person) => tactic.enlist({ ...person, ...ON_OPEN_GROUND }));
  const tables = Object.keys(ruleset.items).flatMap((type) => library.all<string>(type));
  return { ruleset: ruleset.id, people, rules, tables, lethal: "isDead" in tactic, range, seed };
}

export function sidesOf(people: readonly Pick<Fighter, "side">[]): string[] {
  return [...new Set(people.map(({ side }) => side))];
}
