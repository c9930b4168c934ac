import type { Term } from "../core/sum.ts";
import { text, type Text, type Word } from "../core/text.ts";
import type { SteelPlay } from "./game.ts";
import type { D20 } from "./hit.ts";

export function d20Term(face: number): Term {
  return { label: text("steel-and-chaos.term.d20"), value: face, faces: [face] };
}

interface Roll {
  readonly label: Word;
  readonly terms: readonly Term[];
  /** Whose bonuses these are. */
  readonly by: string;
  readonly about?: string;
}

export function rollD20(play: SteelPlay, { label, terms, by, about }: Roll): D20 {
  const face = play.roll(20);
  return { face, total: play.sum(label, [d20Term(face), ...terms], { secret: by, ...(about && { about }) }) };
}

/** The defender wins ties, and only a natural 20 answers a natural 20. Ruling: a natural 20 always works. */
export function answers(defence: D20, strike: D20): boolean {
  return defence.face === 20 || (strike.face !== 20 && defence.total >= strike.total);
}

export function versus({ total }: D20, against: number): Text {
  return text("verdict.versus", { total, against });
}
