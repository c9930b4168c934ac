import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { takePass } from "../mechanics/actions.ts";
import { attackId, attackTitle, idsOf, MELEE_MODES, meleeSkill, pairableWeapons } from "../derive/arsenal.ts";
import { bonusTerms, prowessTerm, strengthTerm } from "../derive/bonuses.ts";
import { requireReach } from "../derive/distance.ts";
import type { Combatant, MeleeWeapon, SteelPlay } from "../model/game.ts";
import type { Blow } from "../model/hit.ts";
import { UNAIMED, WEAPON_CHOICES, type Strike } from "../mechanics/strike.ts";

/** Checks a melee attack and pays for it. A twin strike is one action and one roll, with two blows. */
export function swing(play: SteelPlay, order: Order, attacker: Combatant, weapon: MeleeWeapon): Strike {
  const mode = WEAPON_CHOICES.mode(order, MELEE_MODES) ?? "strike";
  const strike = meleeStrike(attacker, weapon);
  const second = mode === "twin" ? [meleeBlow(attacker, secondWeapon(order, attacker, weapon))] : [];

  play.title = attackTitle({ weapon, mode });
  takePass(play, order, attacker, { actions: weapon.system.actions, attack: attackId(weapon, mode) });
  const target = order.targets.length > 0 ? play.target(order) : null;
  if (target) requireReach(play, order, attacker, target);
  return { ...strike, target, blows: [...strike.blows, ...second] };
}

/** Ruling: a wider critical range is for melee only. */
export function meleeStrike(attacker: Combatant, weapon: MeleeWeapon): Strike {
  const terms: Term[] = [
    prowessTerm(attacker),
    ...bonusTerms(attacker, "strike"),
    { label: text("steel-and-chaos.term.proficiency"), value: meleeSkill(attacker, weapon).strike },
    { label: weapon.name, value: weapon.system.bonus },
  ];
  return {
    ...UNAIMED,
    attacker,
    label: text("steel-and-chaos.term.strike", { weapon: weapon.name }),
    terms,
    criticalFrom: attacker.system.critical,
    blows: [meleeBlow(attacker, weapon)],
  };
}

/** Strength and training add to S.D.C. damage only. */
export function meleeBlow(attacker: Combatant, { name, system: { damage, mega, blunt } }: MeleeWeapon): Blow {
  const terms = mega ? [] : [strengthTerm(attacker), ...bonusTerms(attacker, "damage")];
  return { weapon: name, formula: damage, terms, mega, blunt };
}

function secondWeapon(order: Order, attacker: Combatant, weapon: MeleeWeapon): MeleeWeapon {
  const pair = pairableWeapons(attacker);
  const others = pair.filter(({ id }) => id !== weapon.id);
  const wanted = WEAPON_CHOICES.second(order, idsOf(others)) ?? others[0]?.id;
  const second = others.find(({ id }) => id === wanted);
  if (!second || !pair.includes(weapon))
    refuse(text("steel-and-chaos.refuse.notPaired", { name: attacker.name }));
  if (order.targets.length > 1) refuse(text("steel-and-chaos.refuse.twoOpponents"), "target");
  return second;
}
