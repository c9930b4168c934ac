import { text, type Word } from "./text.ts";

/** One labelled step of a sum. `faces` are the dice behind the value; `times` multiplies what came before. */
export type Term = {
  readonly label: Word;
  readonly value: number;
  readonly faces?: readonly number[];
  /** The size of each die in `faces`. `Play#sum` fills it in. */
  readonly sides?: readonly number[];
  /** What the rules make of these dice, if it is worth a shout. */
  readonly special?: "explodes" | "fumble" | "natural";
  readonly times?: boolean;
};

/** The label of the term by which the GM has changed some damage. */
export const AMENDMENT = text("hand.amendment");

export function totalOf(terms: readonly Term[], from = 0): number {
  let total = from;
  for (const term of terms) total = term.times ? total * term.value : total + term.value;
  return total;
}
