import type { Dice, Die, Purpose, Result } from "../rules/core/dice.ts";
import { Interrupted } from "../rules/core/engine/attempt.ts";
import type { Part, WantedRoll } from "./card.ts";

/** The user who is to type a fighter's die, if anyone is. */
export type Typist = (fighter: string, sides: number) => string | undefined;

export class DiceWanted extends Interrupted {
  constructor(readonly wanted: WantedRoll) {
    super();
  }
}

const PLAIN_ROLL: Purpose = { what: "roll" };

/**
 * The dice of one play of a part. A face that the part has been given comes first, and only for the same purpose, so
 * a die that is amended to explode takes nobody else's. Amend, typed dice and held cards all rest on this.
 */
export class GivenDice implements Dice {
  readonly #given: Die[];
  readonly #used: Die[];
  readonly #results: Record<string, Result>;

  constructor(
    readonly part: Part,
    readonly fresh: Dice,
    readonly typist?: Typist,
  ) {
    this.#given = [...(part.given ?? [])];
    this.#used = [...part.dice];
    this.#results = { ...part.results };
  }

  /** What the part must keep of them. */
  get record(): Pick<Part, "dice" | "given" | "results"> {
    return { dice: this.#used, given: this.#given, results: this.#results };
  }

  roll(
    sides: number,
    left = 1,
    { what, by = this.part.order?.actor ?? this.part.subject }: Purpose = PLAIN_ROLL,
  ): number {
    // Format 1 gave its dice no purpose.
    const index = this.#given.findIndex(
      (die) => die.sides === sides && (!die.what || (die.what === what && die.by === by)),
    );
    const [given] = index < 0 ? [] : this.#given.splice(index, 1);
    const user = given || !by ? undefined : this.typist?.(by, sides);
    if (user) throw new DiceWanted({ what, by, sides, count: left, user });
    const die = { ...(given ?? { sides, face: this.fresh.roll(sides) }), what, by };
    this.#used.push(die);
    return die.face;
  }

  rule(result: Result): Result["value"] | undefined {
    const { kind, about = "" } = result;
    const earlier = Object.values(this.#results).filter(
      (each) => each.kind === kind && each.about === result.about,
    );
    const key = `${kind} ${earlier.length} ${about}`;
    this.#results[key] = result;
    return this.part.rulings?.[key];
  }
}
