import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { ORIGINS, type BONUSES } from "../model/actors.ts";
import type { Combatant, Gun } from "../model/game.ts";

/** The typed bonuses to one roll, a term for each origin. */
export function bonusTerms(
  { system }: Combatant,
  bonus: (typeof BONUSES)[number],
  origins: readonly (typeof ORIGINS)[number][] = ORIGINS,
): Term[] {
  return origins.map((origin) => ({
    label: text(`steel-and-chaos.origin.${origin}`),
    value: system.bonuses[bonus][origin],
  }));
}

/** To melee strikes, parries and dodges. It stops growing at P.P. 30. */
export function prowessTerm({ system }: Combatant): Term {
  const value = Math.max(0, Math.floor((Math.min(system.attributes.pp, 30) - 14) / 2));
  return { label: text("steel-and-chaos.attribute.pp"), value };
}

/** To S.D.C. damage in melee. */
export function strengthTerm({ system }: Combatant): Term {
  return { label: text("steel-and-chaos.attribute.ps"), value: Math.max(0, system.attributes.ps - 15) };
}

/** The W.P. bonuses with a kind of gun. Where none are typed, they follow the campaign's cheat sheet. */
export function gunProficiency(
  { system }: Combatant,
  category: Gun["system"]["category"],
): { readonly plain: number; readonly aimed: number } {
  const { plainBonus, aimedBonus } = system.guns[category];
  const byLevel = Math.floor(system.level / 3);
  return { plain: plainBonus ?? byLevel, aimed: aimedBonus ?? byLevel + 3 };
}

export function sharpshooterBonuses({ system }: Combatant): {
  readonly aimed: number;
  readonly called: number;
} {
  const steps = (from: number, every: number): number =>
    Math.max(0, 1 + Math.floor((system.attributes.pp - from) / every));
  return { aimed: steps(20, 5), called: steps(18, 3) };
}
