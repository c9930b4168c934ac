import { sidesOf, type Encounter } from "./encounter.ts";

/** How one fight came out. `down` and `dead` have an entry for each person. */
export interface Ending {
  /** Null for a draw. */
  readonly winner: string | null;
  readonly rounds: number;
  readonly down: readonly boolean[];
  readonly dead: readonly boolean[];
}

/** A figure, and how far from it the true one lies 95 times in 100. */
export interface Estimate {
  readonly value: number;
  readonly margin: number;
}

export interface Results {
  readonly runs: number;
  readonly lethal: boolean;
  readonly wins: readonly {
    readonly side: string;
    readonly chance: Estimate;
    /** The chance that anyone on the side dies, or in a ruleset without death goes down. */
    readonly loss: Estimate;
  }[];
  readonly draws: Estimate;
  readonly meanRounds: Estimate;
  /** The chance that the fight ends in each round, from the first. */
  readonly rounds: readonly Estimate[];
  readonly people: readonly {
    readonly name: string;
    readonly side: string;
    readonly down: Estimate;
    readonly dead: Estimate;
  }[];
}

const Z_95 = 1.96;

/** Counts endings, and keeps none of them. */
export class Tally {
  runs = 0;
  readonly #wins = new Map<string | null, number>();
  readonly #losses = new Map<string, number>();
  readonly #rounds: number[] = [];
  readonly #people: { readonly name: string; readonly side: string; down: number; dead: number }[];
  readonly #sides: readonly string[];
  readonly #lethal: boolean;

  constructor({ people, lethal }: Pick<Encounter, "people" | "lethal">) {
    this.#lethal = lethal;
    this.#sides = sidesOf(people);
    this.#people = people.map(({ name, side }) => ({ name, side, down: 0, dead: 0 }));
  }

  add({ winner, rounds, down, dead }: Ending): void {
    this.runs++;
    this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    while (this.#rounds.length < rounds) this.#rounds.push(0);
    this.#rounds[rounds - 1] = (this.#rounds[rounds - 1] ?? 0) + 1;
    this.#people.forEach((person, i) => {
      if (down[i]) person.down++;
      if (dead[i]) person.dead++;
    });
    const lost = this.#people.filter((_, i) => (this.#lethal ? dead[i] : down[i]));
    for (const side of sidesOf(lost)) this.#losses.set(side, (this.#losses.get(side) ?? 0) + 1);
  }

  get results(): Results {
    const { runs } = this;
    const share = (count = 0): Estimate => shareOf(count, runs);
    const mean = this.#rounds.reduce((all, count, i) => all + count * (i + 1), 0) / runs;
    const squares = this.#rounds.reduce((all, count, i) => all + count * (i + 1 - mean) ** 2, 0);
    return {
      runs,
      lethal: this.#lethal,
      wins: this.#sides.map((side) => ({
        side,
        chance: share(this.#wins.get(side)),
        loss: share(this.#losses.get(side)),
      })),
      draws: share(this.#wins.get(null)),
      meanRounds: { value: mean, margin: Z_95 * Math.sqrt(squares / Math.max(1, runs - 1) / runs) },
      rounds: this.#rounds.map((count) => share(count)),
      people: this.#people.map(({ name, side, down, dead }) => ({
        name,
        side,
        down: share(down),
        dead: share(dead),
      })),
    };
  }
}

/** The widest margin of any chance in the results. */
export function widestMargin({ wins, draws, rounds, people }: Results): number {
  const chances = [
    ...wins.map(({ chance }) => chance),
    ...people.flatMap(({ down, dead }) => [down, dead]),
    ...rounds,
    draws,
  ];
  return Math.max(...chances.map(({ margin }) => margin));
}

/** The margin reaches the far end of the Wilson interval, so what never happened is not called impossible. */
export function shareOf(count: number, runs: number): Estimate {
  const value = count / runs;
  const pull = Z_95 ** 2 / runs;
  const centre = (value + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((value * (1 - value) + pull / 4) / runs)) / (1 + pull);
  return { value, margin: Math.abs(centre - value) + half };
}

/** Such as "71.3% ± 0.9". */
export function percentText({ value, margin }: Estimate): string {
  return `${(100 * value).toFixed(1)}% ± ${(Math.ceil(1000 * margin) / 10).toFixed(1)}`;
}
