import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOf, numberChoice, textChoice } from "../../core/choices.ts";
import { rollPool } from "../../core/dice.ts";
import { fold } from "../../core/helpers/names.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text, type Text } from "../../core/text.ts";
import { announce, versus } from "../../core/helpers/verdicts.ts";
import type { FlowFighter, FlowPlay, FlowRules } from "../model/game.ts";
import { SKILLS, TRAITS, type Pairing, type Skill, type Trait } from "../model/terms.ts";

export const EDGES = ["normal", "advantage", "disadvantage"] as const;

export type Edge = (typeof EDGES)[number];

export type Pool = { readonly count: number; readonly sides: number };

export function traitDie(level: number, { traitDice }: FlowRules): number {
  const { level1, level2, level3, level4, level5 } = traitDice;
  return [level1, level2, level3, level4][Math.max(1, level) - 1] ?? level5;
}

/** Our ruling: the skill's rank is the number of dice, and the trait's level sets their size. */
export function poolOf({ system }: FlowFighter, { skill, trait }: Pairing, rules: FlowRules): Pool {
  return { count: system.skills[skill], sides: traitDie(system.traits[trait], rules) };
}

export function poolText({ count, sides }: Pool): string {
  return `${count}d${sides}`;
}

export function pairingText({ skill, trait }: Pairing): Text {
  return text("combat-flow.roll.pairing", {
    skill: text(`combat-flow.skill.${skill}`),
    trait: text(`combat-flow.trait.${trait}`),
  });
}

/** Our ruling: with Advantage or Disadvantage the whole pool is rolled twice, and one total is kept. */
export function rollPairing(play: FlowPlay, fighter: FlowFighter, pairing: Pairing, edge?: Edge): Term {
  const pool = poolOf(fighter, pairing, play.situation.rules);
  const label = text("combat-flow.roll.pool", { pairing: pairingText(pairing), dice: poolText(pool) });
  const once = (): Term => {
    const { faces, total } = rollPool(play.diceFor("roll", fighter.id), pool.count, pool.sides);
    return { label, faces, value: total };
  };
  const first = once();
  if (!edge || edge === "normal") return first;

  const second = once();
  const keepsSecond = edge === "advantage" ? second.value > first.value : second.value < first.value;
  play.sum(text("combat-flow.roll.setAside"), [keepsSecond ? first : second], {
    secret: fighter.id,
    quiet: true,
  });
  return keepsSecond ? second : first;
}

/** The trait that the house rules first pair with a skill. */
export function usualTrait(skill: Skill, { rolls }: FlowRules): Trait {
  return Object.values(rolls).find((roll) => roll.skill === skill)?.trait ?? "ref";
}

const CHECK_CHOICES = defineChoices({
  skill: skillChoice,
  trait: oneOf(TRAITS, null),
  dv: numberChoice(null),
  edge: oneOf(EDGES, "normal"),
});

export const CHECK = defineAction({ id: "check", choices: CHECK_CHOICES, run: check });

/** Any skill with any trait, which must exceed the DC. It is not an activity, so it costs nothing. */
function check(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const { rules } = play.situation;
  const skill = CHECK_CHOICES.skill(order) ?? refuse(text("combat-flow.refuse.noSkill"));
  const pairing = { skill, trait: CHECK_CHOICES.trait(order) ?? usualTrait(skill, rules) };
  const dc = CHECK_CHOICES.dv(order) ?? rules.dc;
  const edge = CHECK_CHOICES.edge(order);

  play.title = pairingText(pairing);
  if (edge !== "normal") play.note(text(`combat-flow.edge.${edge}`));
  const terms = [rollPairing(play, fighter, pairing, edge), ...play.declared(order)];
  const total = play.sum(text("combat-flow.activity.check"), terms, { secret: fighter.id });
  announce(play, total > dc, versus(total, dc));
}

/** A skill, however it is spelt. */
function skillChoice(name: string): (order: Order) => Skill | null {
  const [typed, exact] = [textChoice()(name), oneOf(SKILLS, null)(name)];
  return (order) => SKILLS.find((id) => id === fold(typed(order))) ?? exact(order);
}
