import { Library } from "../../../rules/core/situation.ts";
import { RED } from "../../../rules/red/index.ts";
import { withBestDefence } from "../../../rules/red/odds/index.ts";
import { isPerson } from "../../../rules/red/model/types.ts";
import { Arena } from "../../arena.ts";
import { compact } from "../../compact.ts";
import { seededDice } from "../../dice.ts";
import { Armoury } from "./armoury.ts";
import type { Encounter } from "./encounter.ts";
import { Field, isDead, isDying, isStanding, type Runner } from "./field.ts";
import { fight, tend } from "./tactic.ts";
import { Tally, type Ending } from "./tally.ts";

/** A fight that lasts longer is a draw. */
export const MOST_ROUNDS = 40;

/** Fights one encounter over and over. Its memory does not grow with the number of fights. */
export class Forecast {
  readonly tally: Tally;
  readonly #field: Field;
  readonly #armoury: Armoury;
  readonly #ids: readonly string[];
  readonly #byId: ReadonlyMap<string | null | undefined, Runner>;

  constructor(readonly encounter: Encounter) {
    const { people, rules, tables, seed } = encounter;
    const fighters = people.map((person) => ({
      ...withBestDefence(person),
      place: null,
      moved: 0,
      initiative: null,
    }));
    const setup = { ruleset: RED, rules, library: new Library(compact(tables)), fighters };
    const opening = new Arena(setup);
    this.#armoury = new Armoury(opening);
    this.#field = new Field(
      new Arena(setup),
      seededDice(seed),
      [...opening.fighters.values()].filter(isPerson),
    );
    this.#ids = [...opening.fighters.keys()];
    this.#byId = new Map(this.#field.runners.map((runner) => [runner.opening.id, runner]));
    this.tally = new Tally(people);
  }

  /** Adds more fights to the tally. How they are split into batches makes no difference to the result. */
  run(fights: number): void {
    for (let n = 0; n < fights; n++) this.tally.add(this.#play());
  }

  #play(): Ending {
    const field = this.#field;
    const { arena, runners } = field;
    field.open(this.encounter.range);
    field.raise(arena.rollInitiative(this.#ids));
    field.raise(arena.startFight([]));

    while (this.#isContested()) {
      const runner = this.#next();
      if (runner) fight(field, this.#armoury, runner);
      if ((runner && !this.#isContested()) || this.#isOutOfTime()) break;
      field.nextTurn();
    }
    const rounds = arena.fight?.round ?? 0;
    const down = runners.map((runner) => !isStanding(runner));
    const standing = new Set(runners.filter((_, i) => !down[i]).map(({ opening }) => opening.side));
    const [winner = null] = standing.size === 1 ? standing : [];

    // Each Death Save is harder than the last, so this ends, and whoever is left untended dies.
    while (runners.some((runner) => standing.has(runner.opening.side) && isDying(runner))) {
      field.nextTurn();
      const runner = this.#next();
      if (runner) tend(field, runner);
    }
    return {
      winner,
      rounds,
      down,
      dead: runners.map((runner) => isDead(runner) || isDying(runner)),
    };
  }

  /** Whose Turn it is, if they are on their feet. */
  #next(): Runner | null {
    const runner = this.#byId.get(this.#field.arena.fight?.current);
    return runner && isStanding(runner) ? runner : null;
  }

  #isContested(): boolean {
    let side: string | undefined;
    for (const runner of this.#field.runners) {
      if (runner.opening.side === side || !isStanding(runner)) continue;
      if (side !== undefined) return true;
      side = runner.opening.side;
    }
    return false;
  }

  #isOutOfTime(): boolean {
    const { fight: now } = this.#field.arena;
    return !now || (now.round === MOST_ROUNDS && now.current === now.order.at(-1));
  }
}
