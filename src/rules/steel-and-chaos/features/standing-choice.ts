import type { Option, Question } from "../../core/outcome.ts";
import { totalOf } from "../../core/sum.ts";
import { signed, text, type Text } from "../../core/text.ts";
import { actionsText } from "../mechanics/actions.ts";
import type { Defence } from "./defences.ts";
import type { Combatant } from "../model/game.ts";

export const NO_DEFENCE = "none";

/** The id of the defence that a fighter takes without being asked, or null if it must be asked. */
export function settledChoice(
  defender: Combatant,
  open: readonly Defence[],
  declared: readonly string[],
): string | null {
  const ahead = declared.find((choice) => choice === NO_DEFENCE || open.some(({ id }) => id === choice));
  if (ahead) return ahead;
  const { defence } = defender.system;
  if (open.length === 0 || defence === "never") return NO_DEFENCE;
  if (defence === "ask" || (defence === "usual" && defender.player)) return null;
  return defence === "best" ? safest(open, 1) : usualChoice(open);
}

/** What stands when nobody says otherwise: the best defense that is free. */
export function usualChoice(open: readonly Defence[]): string {
  return safest(open, 0);
}

export function questionFor(defender: Combatant, open: readonly Defence[], question: Text): Question {
  const options = open.map((defence) => optionFor(defender, defence));
  return {
    fighter: defender.id,
    text: question,
    options: [...options, { id: NO_DEFENCE, label: text("steel-and-chaos.defence.none") }],
    fallback: [usualChoice(open)],
  };
}

/** The cheapest plain defence, and of those the likeliest. It never borrows, gambles or strikes back. */
function safest(open: readonly Defence[], mostActions: number): string {
  const bonus = ({ terms = [] }: Defence): number => totalOf(terms);
  const plain = open.filter(
    ({ terms, counter, borrows, actions }) => terms && !counter && !borrows && actions <= mostActions,
  );
  return plain.sort((a, b) => a.actions - b.actions || bonus(b) - bonus(a))[0]?.id ?? NO_DEFENCE;
}

/** Card data reaches every browser, so an NPC's options carry no numbers. */
function optionFor({ player }: Combatant, { id, terms, actions, borrows }: Defence): Option {
  const name = text(`steel-and-chaos.defence.${id}`);
  if (!player) return { id, label: name };
  const cost = borrows ? text("steel-and-chaos.cost.borrowed") : actionsText(actions);
  if (!terms) return { id, label: text("steel-and-chaos.ask.option", { name, cost }) };
  return {
    id,
    label: text("steel-and-chaos.ask.rolledOption", { name, cost, bonus: signed(totalOf(terms)) }),
  };
}
