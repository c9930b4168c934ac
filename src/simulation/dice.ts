import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "../rules/core/dice.ts";
import { BadInput } from "./bad-input.ts";

/** Dice that repeat exactly from a seed. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds open with nearly the same numbers until the generator has jumped.
  generator.jump();
  return { roll: (sides) => uniformInt(generator, 1, sides) };
}

/** Dice whose faces are written down. Every face must be used, and no more. */
export class ScriptedDice implements Dice {
  #used = 0;

  constructor(
    readonly faces: readonly number[],
    readonly place: string,
  ) {}

  roll(sides: number): number {
    const face = this.faces[this.#used];
    if (face === undefined)
      throw new BadInput(this.place, `ran out after ${this.#used} faces, with a d${sides} to roll`);
    if (face > sides)
      throw new BadInput(`${this.place}[${this.#used}]`, `${face} is not a face of a d${sides}`);
    this.#used++;
    return face;
  }

  finish(): void {
    const left = this.faces.slice(this.#used);
    if (left.length > 0) throw new BadInput(this.place, `faces left unused: ${left.join(", ")}`);
  }
}
