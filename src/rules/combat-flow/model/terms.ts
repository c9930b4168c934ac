import { choice, group, type Field } from "../../core/shape.ts";

export const TRAITS = ["ref", "int", "tech"] as const;
export const SKILLS = ["spd", "ath", "melee", "guns", "aid", "mech", "pers", "will"] as const;
export const COSTS = ["action", "bonus", "free"] as const;

/** A Block uses a shield or weapons, never both, so someone who holds both also has `blockWeapons`. */
export const REACTIONS = ["evade", "lunge", "block", "blockWeapons", "parry"] as const;

export type Trait = (typeof TRAITS)[number];
export type Skill = (typeof SKILLS)[number];
export type Cost = (typeof COSTS)[number];
export type Reaction = (typeof REACTIONS)[number];

/** SKILL-d-TRAIT. */
export type Pairing = { readonly skill: Skill; readonly trait: Trait };

export function pairing(skill: Skill, trait: Trait, label?: string): Field<Pairing> {
  return group(
    { skill: choice(SKILLS, skill, "combat-flow.skill"), trait: choice(TRAITS, trait, "combat-flow.trait") },
    label ? { label } : {},
  );
}
