import type { Dice } from "../dice.ts";
import type { Game } from "../situation.ts";
import type { Play } from "../engine/play.ts";
import type { Term } from "../sum.ts";
import { text, type Text, type Word } from "../text.ts";

/** Rolls one die, as the term of a sum. */
export function rollDie(dice: Dice, sides: number): Term {
  const face = dice.roll(sides);
  return { label: text("card.die", { sides }), value: face, faces: [face] };
}

export function versus(total: Word, against: Word): Text {
  return text("verdict.versus", { total, against });
}

/** The verdict on a check. */
export function announce<G extends Game>(play: Play<G>, success: boolean, detail: Word): void {
  play.verdict(success ? "good" : "bad", text(success ? "verdict.success" : "verdict.failure"), { detail });
}
