import { requireLoaded, setLoaded } from "../../core/helpers/ammunition.ts";
import { requireFormula } from "../../core/dice.ts";
import { requireOther } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { text } from "../../core/text.ts";
import { rollAims, swaysAgainst, AIM_CHOICES, type Aim } from "../mechanics/aim.ts";
import { rollDamage } from "./damage.ts";
import { declaredReaction, defend } from "./defence.ts";
import type { FlowFighter, FlowPlay, Manner, Weapon } from "../model/game.ts";
import { aimRollsLeft, mannerOf, reachOf, requireWeapon, usesRounds } from "../derive/gear.ts";
import { rangeTo, requireWithin } from "../derive/reach.ts";
import { interruptByAttack } from "./treatment.ts";
import { pay } from "../mechanics/turn.ts";

export interface Assault {
  readonly attacker: FlowFighter;
  readonly weapon: Weapon;
  readonly manner: Manner;
  readonly aim: Omit<Aim, "modifiers">;
  readonly targets: readonly FlowFighter[];
}

export function attack(play: FlowPlay, order: Order, attacker: FlowFighter): void {
  const weapon = requireWeapon(attacker, order.item);
  if (usesRounds(weapon)) requireLoaded(weapon);
  const rolls = aimRollsLeft(weapon);
  const target = order.targets.length > 0 ? requireOther(play, order) : undefined;
  pay(play, order, attacker, "action");
  if (target) requireWithin(play, order, rangeTo(play, order, attacker, target), reachOf(weapon));

  play.title = weapon.name;
  if (usesRounds(weapon)) setLoaded(play, attacker, weapon, weapon.system.loaded - rolls);
  const manner = mannerOf(weapon);
  const aim = { pairing: weapon.system.aim, rolls, sways: swaysAgainst(target, manner, order) };
  strike(play, order, { attacker, weapon, manner, aim, targets: target ? [target] : [] });
}

/** Aim rolls, reactions, damage, armor. With nobody to hit, it rolls the damage for the GM to apply. */
export function strike(
  play: FlowPlay,
  order: Order,
  { attacker, weapon, manner, aim, targets }: Assault,
): void {
  const { damage } = weapon.system;
  const unaware = AIM_CHOICES.unaware(order);
  requireFormula(damage, weapon.name);
  const decisions = targets.map((target) => {
    const pick = unaware ? "none" : declaredReaction(order, target, manner);
    return { kind: "reaction", defender: target.id, range: order.range, pick } as const;
  });
  if (AIM_CHOICES.flanking(order)) play.note(text("combat-flow.card.flanking"));
  if (unaware) play.note(text("combat-flow.card.unaware"));

  const hits = rollAims(play, attacker, { ...aim, modifiers: play.declared(order) });
  for (const target of targets) interruptByAttack(play, target, hits.length > 0);
  if (hits.length === 0) return;

  const landed = { attacker: attacker.id, weapon: weapon.name, damage, manner, hits };
  if (targets.length > 0) defend(play, landed, decisions);
  else play.note(text("combat-flow.card.damageRolled", { damage: hits.map(() => rollDamage(play, landed)) }));
}
