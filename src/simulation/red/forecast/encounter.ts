import type { Fighter } from "../../../rules/core/fighter.ts";
import type { Situation } from "../../../rules/core/situation.ts";
import type { Ruleset } from "../../../rules/core/ruleset.ts";
import { RED } from "../../../rules/red/index.ts";
import { isPerson, type Person, type Red, type RedSituation } from "../../../rules/red/model/types.ts";

/** Plain data, so that it can be handed to a worker. */
export interface Encounter {
  readonly people: readonly Person[];
  readonly rules: Red["rules"];
  /** The items that the rules look tables up in. */
  readonly tables: readonly Red["gear"][];
  /** The opening distance between the sides, in metres. */
  readonly range: number;
  readonly seed: number;
}

export const USUAL = { runs: 10_000, seed: 1, range: 20 };

export const LIMITS = {
  runs: { min: 1, max: 10_000_000 },
  seed: { min: 0, max: 2 ** 31 - 1 },
  range: { min: 0, max: 1000 },
};

/** The tactic knows RED's weapons and wounds, so a forecast is for that ruleset alone. */
export function playsRed(situation: Situation, ruleset: Ruleset): situation is RedSituation {
  return ruleset === RED;
}

/** The living people of a situation. Cover and vehicles are left out. */
export function encounterOf(
  { fighters, rules, library }: RedSituation,
  { range, seed }: Pick<Encounter, "range" | "seed">,
): Encounter {
  const people = [...fighters.values()].filter(isPerson).filter(({ statuses }) => !statuses.includes("dead"));
  const types = Object.keys(RED.items).filter((type): type is Red["gear"]["type"] => type in RED.items);
  const tables = types.flatMap((type) => library.all(type));
  return { people, rules, tables, range, seed };
}

export function sidesOf(people: readonly Fighter[]): string[] {
  return [...new Set(people.map(({ side }) => side))];
}
