import { ABILITIES } from "../model/actors.ts";
import type { Person } from "../model/types.ts";
import { rankIn } from "./roles.ts";

export type Ability = (typeof ABILITIES)[number];

/** The points that one step of each ability costs, and the most that it can use. */
export const ABILITY_COSTS: Readonly<Record<Ability, { readonly step: number; readonly most: number }>> = {
  damageDeflection: { step: 2, most: 10 },
  fumbleRecovery: { step: 4, most: 4 },
  initiativeReaction: { step: 1, most: 10 },
  precisionAttack: { step: 3, most: 9 },
  spotWeakness: { step: 1, most: 10 },
  threatDetection: { step: 1, most: 10 },
};

export function pointsIn(awareness: Readonly<Record<Ability, number>>): number {
  return ABILITIES.reduce((points, ability) => points + awareness[ability], 0);
}

/** Someone who has no rank as a Solo has as much Combat Awareness as is typed in. */
export function soloRank({ system }: Pick<Person, "system">): number {
  return system.role === "solo" ? system.rank : rankIn({ system }, "solo") || pointsIn(system.awareness);
}

/** Our ruling: a Solo who has divided no points has them all in Initiative Reaction. */
export function abilityBonus(person: Pick<Person, "system">, ability: Ability): number {
  const { awareness } = person.system;
  if (ability === "initiativeReaction" && pointsIn(awareness) === 0) return soloRank(person);
  if (awareness[ability] === 0) return 0;
  const { step, most } = ABILITY_COSTS[ability];
  return Math.floor(Math.min(most, awareness[ability]) / step);
}
