import type { Term } from "../../core/sum.ts";
import type { Word } from "../../core/text.ts";
import { rollDie } from "../../core/helpers/verdicts.ts";
import type { SteelPlay } from "../model/game.ts";
import type { D20 } from "../model/hit.ts";

interface Roll {
  readonly label: Word;
  readonly terms: readonly Term[];
  /** Whose bonuses these are. */
  readonly by: string;
  readonly about?: string;
}

export function rollD20(play: SteelPlay, { label, terms, by, about }: Roll): D20 {
  const rolled = rollDie(play.diceFor("roll", by), 20);
  const die: Term = rolled.value === 20 || rolled.value === 1 ? { ...rolled, special: "natural" } : rolled;
  return {
    face: die.value,
    total: play.sum(label, [die, ...terms], { secret: by, ...(about && { about }) }),
  };
}

/** The defender wins ties, and only a natural 20 answers a natural 20. Ruling: a natural 20 always works. */
export function answers(defence: D20, strike: D20): boolean {
  return defence.face === 20 || (strike.face !== 20 && defence.total >= strike.total);
}
