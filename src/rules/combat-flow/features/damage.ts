import { defineAction } from "../../core/action.ts";
import { defineChoices, flagChoice } from "../../core/choices.ts";
import { requireFormula, rollFormula } from "../../core/dice.ts";
import { requireAmount, AMOUNT_CHOICES } from "../../core/helpers/gm-tools.ts";
import type { Order } from "../../core/order.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay, Strike } from "../model/game.ts";
import { armorOf } from "../derive/gear.ts";
import { isDown, loseHp, regainHp } from "../derive/health.ts";
import { endTreatment } from "./treatment.ts";

/** What a reaction takes off one hit: tenths of it for Evade, points for Block. */
export type Relief = { readonly tenths: number; readonly points: number };

export const NO_RELIEF: Relief = { tenths: 0, points: 0 };
export const AVOIDED: Relief = { tenths: 10, points: 0 };

/** What is left rounds up. Whole tenths keep 10 × 0.7 from coming out a hair over 7. */
export function afterRelief(damage: number, { tenths, points }: Relief): number {
  return Math.max(0, Math.ceil((damage * (10 - tenths)) / 10) - points);
}

export function rollDamage(play: FlowPlay, { attacker, damage, weapon }: Strike, about?: string): number {
  const { faces, total } = rollFormula(play.diceFor("damage", attacker), requireFormula(damage, weapon));
  return play.damageRoll(text("field.damage"), [{ label: damage, faces, value: total }], { about });
}

/** One hit's damage after the reaction, and then after armor. */
function damageTaken(play: FlowPlay, target: FlowFighter, rolled: number, relief: Relief): number {
  const left = afterRelief(rolled, relief);
  const reaction =
    relief.tenths > 0
      ? text("combat-flow.card.evadeShare", { percent: relief.tenths * 10 })
      : text("combat-flow.reaction.block");
  const terms: Term[] = [
    { label: text("field.damage"), value: rolled },
    { label: reaction, value: left - rolled },
    { label: text("combat-flow.field.armor"), value: -Math.min(left, armorOf(target)) },
  ];
  return play.sum(text("combat-flow.card.taken"), terms, { about: target.id, secret: target.id });
}

/** Rolls damage for each hit that was not wholly avoided, and takes it off the target's HP. */
export function takeHits(
  play: FlowPlay,
  strike: Strike,
  target: FlowFighter,
  reliefs: readonly Relief[],
): void {
  const landed = reliefs.filter(({ tenths }) => tenths < AVOIDED.tenths);
  let total = 0;
  for (const relief of landed)
    total += damageTaken(play, target, rollDamage(play, strike, target.id), relief);
  if (landed.length > 0) wound(play, target, total);
}

function wound(play: FlowPlay, target: FlowFighter, amount: number): void {
  if (amount === 0) play.note(text("combat-flow.card.unharmed"), { about: target.id });
  loseHp(play, target, amount);
  if (isDown(target)) endTreatment(play, target, text("combat-flow.treatment.healerDown"));
}

const DAMAGE_CHOICES = defineChoices({ armor: flagChoice() });

export const DAMAGE = defineAction({
  id: "damage",
  choices: { ...AMOUNT_CHOICES, ...DAMAGE_CHOICES },
  run: applyDamage,
});

function applyDamage(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const amount = requireAmount(order);
  play.title = text("action.damage");
  play.note(text("card.damage", { amount }), { about: fighter.id, damage: amount });
  wound(play, fighter, DAMAGE_CHOICES.armor(order) ? damageTaken(play, fighter, amount, NO_RELIEF) : amount);
}

export const HEAL = defineAction({ id: "heal", choices: AMOUNT_CHOICES, run: applyHealing });

function applyHealing(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const amount = requireAmount(order);
  play.title = text("action.heal");
  regainHp(play, fighter, amount);
}
