import { Library } from "../../rules/core/situation.ts";
import { Arena } from "../arena.ts";
import { compact } from "../compact.ts";
import { seededDice } from "../dice.ts";
import type { Encounter } from "./encounter.ts";
import { Field, type Runner } from "./field.ts";
import type { Plan, Tactic } from "./tactic.ts";
import type { Ending } from "./tally.ts";

/** Someone who is still dying after this long cannot fail their saves, and is taken to live. */
const MOST_ROUNDS_OF_FIRST_AID = 40;

/** Sets the chunks of nearby seeds far apart. It is odd, so no two seeds start alike. */
const SEED_STRIDE = 0x9e3779b1;

/** Fights one encounter over and over. Its memory does not grow with the number of fights. */
export class Forecast {
  readonly #field: Field;
  readonly #plan: Plan;
  readonly #byId: ReadonlyMap<string | null | undefined, Runner>;

  constructor(
    private readonly tactic: Tactic,
    private readonly encounter: Encounter,
  ) {
    const { people, rules, tables } = encounter;
    const setup = { ruleset: tactic.ruleset, rules, library: new Library(compact(tables)), fighters: people };
    const arena = new Arena(setup);
    this.#field = new Field(arena, [...arena.fighters.values()], tactic);
    this.#plan = tactic.plan(this.#field, () => new Arena(setup));
    this.#byId = new Map(this.#field.runners.map((runner) => [runner.person.id, runner]));
  }

  /** A chunk's dice depend on the seed and its index alone, so it goes the same way wherever and whenever it is played. */
  playChunk(index: number, fights: number): Ending[] {
    this.#field.dice = seededDice((Math.imul(this.encounter.seed, SEED_STRIDE) + index) | 0);
    return Array.from({ length: fights }, () => this.#play());
  }

  #play(): Ending {
    const field = this.#field;
    const { runners } = field;
    field.open(this.encounter.range);
    const rounds = this.#fight();
    const down = runners.map((runner) => !field.isStanding(runner));
    const standing = new Set(runners.filter((_, i) => !down[i]).map(({ person }) => person.side));
    const [winner = null] = standing.size === 1 ? standing : [];

    this.#tend(runners.filter(({ person }) => standing.has(person.side)));
    const dead = runners.map(({ person }) => {
      const leftToDie = !standing.has(person.side) && this.#plan.firstAid?.isDying(person);
      return Boolean(leftToDie || this.tactic.isDead?.(person));
    });
    return { winner, rounds, down, dead };
  }

  /** @returns The round in which it ended. */
  #fight(): number {
    let last = 1;
    while (this.#isContested() && this.#round <= this.tactic.mostRounds) {
      last = this.#round;
      this.#takeTurn();
      if (this.#isContested()) this.#field.nextTurn();
    }
    return last;
  }

  #takeTurn(): void {
    const field = this.#field;
    const id = field.arena.fight?.current;
    const runner = this.#byId.get(id);
    const target = runner && field.isStanding(runner) && field.targetOf(runner);
    if (target) this.#plan.takeTurn(runner, target);
    else if (id && !runner) this.#plan.takeSummonedTurn?.(id);
  }

  /** Those who hold the field try, turn after turn, to save their own side's dying. */
  #tend(holders: readonly Runner[]): void {
    const [field, { firstAid }] = [this.#field, this.#plan];
    if (!firstAid) return;
    const isDying = ({ person }: Runner): boolean => firstAid.isDying(person);
    const lastRound = this.#round + MOST_ROUNDS_OF_FIRST_AID;
    while (holders.some(isDying) && this.#round <= lastRound) {
      field.nextTurn();
      const medic = this.#byId.get(field.arena.fight?.current);
      if (!medic || !field.isStanding(medic)) continue;
      const { side } = medic.person;
      const patient = holders.find((each) => each !== medic && each.person.side === side && isDying(each));
      if (patient) firstAid.tend(medic, patient);
    }
  }

  get #round(): number {
    return this.#field.arena.fight?.round ?? Infinity;
  }

  #isContested(): boolean {
    let side: string | undefined;
    for (const runner of this.#field.runners) {
      if (runner.person.side === side || !this.#field.isStanding(runner)) continue;
      if (side !== undefined) return true;
      side = runner.person.side;
    }
    return false;
  }
}
