import { defineChoices, numberChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import type { Audience } from "../../core/outcome.ts";
import { refuse } from "../../core/refusal.ts";
import type { Term } from "../../core/sum.ts";
import { text, type Text, type Word } from "../../core/text.ts";
import { versus } from "../../core/helpers/verdicts.ts";
import type { Person, XyberPlay } from "../model/game.ts";
import { luckLeft } from "../derive/stats.ts";

export type Check = { readonly total: number; readonly fumbled: boolean };

/** Adds a d10 to the terms. A 10 keeps adding dice, and a 1 on the first die is a fumble. */
export function rollCheck(
  play: XyberPlay,
  roller: Person,
  { label, terms, about }: { readonly label: Word; readonly terms: readonly Term[] } & Audience,
): Check {
  const dice = play.diceFor("roll", roller.id);
  const faces = [dice.roll(10)];
  while (faces.at(-1) === 10) faces.push(dice.roll(10));
  const die: Term = {
    label: text("xyberpunk.term.d10"),
    value: faces.reduce((a, b) => a + b),
    faces,
    ...(faces.length > 1 && { special: "explodes" }),
    ...(faces[0] === 1 && { special: "fumble" }),
  };
  const total = play.sum(label, [...terms, die], { about, secret: roller.id });
  return { total, fumbled: faces[0] === 1 };
}

export function reaches({ total, fumbled }: Check, difficulty: number): boolean {
  return !fumbled && total >= difficulty;
}

/** "17 vs 15", unless the roll was a fumble. */
export function marginOf({ total, fumbled }: Check, against: number): Text {
  return fumbled ? text("xyberpunk.card.fumble") : versus(total, against);
}

export function spendLuck(play: XyberPlay, person: Person, points: number): Term {
  const left = luckLeft(person);
  if (points > left) refuse(text("xyberpunk.refuse.luck", { name: person.name, left }));
  play.update(person, { luckSpent: person.system.luckSpent + points });
  play.showChange(person, text("xyberpunk.term.luck"), left, left - points);
  return { label: text("xyberpunk.term.luck"), value: points };
}

export const ROLL_CHOICES = defineChoices({ luck: numberChoice(0) });

/** The Luck and the modifiers that the sender declared before the roll. */
export function declaredTerms(play: XyberPlay, actor: Person, order: Order): Term[] {
  return [spendLuck(play, actor, ROLL_CHOICES.luck(order)), ...play.declared(order)];
}
