import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOfGiven, flagChoice } from "../../core/choices.ts";
import { requireFormula } from "../../core/dice.ts";
import { requireItem } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { declaredBy } from "../../core/helpers/reactions.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { idsOf, PUNCH, unarmedBlows } from "../derive/arsenal.ts";
import { settle } from "./exchange.ts";
import type { Combatant, Gun, MeleeWeapon, SteelPlay } from "../model/game.ts";
import { swing } from "./melee.ts";
import { shoot, SHOT_CHOICES } from "./shooting.ts";
import { rollStrike, WEAPON_CHOICES, type Strike } from "../mechanics/strike.ts";

const ATTACK_CHOICES = defineChoices({ blow: oneOfGiven(), unseen: flagChoice() });

export const ATTACK = defineAction({
  id: "attack",
  choices: { ...WEAPON_CHOICES, ...SHOT_CHOICES, ...ATTACK_CHOICES },
  run: attack,
});

/** Every strike is rolled first. Then each hit in turn is defended, rolled for damage and taken. */
function attack(play: SteelPlay, order: Order, attacker: Combatant): void {
  const hits = prepareStrikes(play, order, attacker).flatMap((strike) => rollStrike(play, strike) ?? []);
  settle(play, hits);
}

/** All that comes before the first die: the refusals, the payment and the bonuses. */
export function prepareStrikes(play: SteelPlay, order: Order, attacker: Combatant): Strike[] {
  const weapon = weaponOf(play, order, attacker);
  if (order.targets.includes(attacker.id)) refuse(text("refuse.self"), "target");
  const strikes =
    weapon.type === "steelGun"
      ? shoot(play, order, attacker, weapon)
      : [swing(play, order, attacker, weapon)];
  for (const blow of strikes.flatMap(({ blows }) => blows)) requireFormula(blow.formula, blow.weapon);
  const unseen = ATTACK_CHOICES.unseen(order);
  const modifiers = play.declared(order);

  return strikes.map(({ target, terms, ...strike }) => ({
    ...strike,
    target,
    terms: [...terms, ...modifiers],
    allows: unseen || target?.statuses.includes("unaware") ? "naturalTwenty" : "anyDefence",
    declared: target ? declaredBy(order, target.id) : [],
  }));
}

function weaponOf(play: SteelPlay, order: Order, attacker: Combatant): Gun | MeleeWeapon {
  const { name } = attacker;
  if (order.item === undefined) {
    const blows = unarmedBlows(attacker, play.situation.library);
    const wanted = ATTACK_CHOICES.blow(order, idsOf(blows)) ?? PUNCH;
    return blows.find(({ id }) => id === wanted) ?? refuse(text("steel-and-chaos.refuse.noWeapon", { name }));
  }
  const item = requireItem(attacker, order.item);
  if (item.type === "steelGun" || item.type === "steelMelee") return item;
  return refuse(text("refuse.notWeapon", { item: item.name }));
}
