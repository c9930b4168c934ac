import type { Dice } from "../../rules/core/dice.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import type { Choices, FightEvent, Order } from "../../rules/core/order.ts";
import type { Refusal } from "../../rules/core/refusal.ts";
import type { Fight, Game } from "../../rules/core/situation.ts";
import type { Arena } from "../arena.ts";
import { seededDice } from "../dice.ts";

/** How close a melee attack needs to be, in metres. Nobody gets any closer. */
export const REACH = 2;

/** One person's part in the fight that is being played. */
export interface Runner<Person extends Fighter = Fighter> {
  /** As they are now. */
  readonly person: Person;
  /** What an order that is aimed at them lists. */
  readonly asTargets: readonly string[];
  /** Metres from the middle of the field, on their own side of it. */
  back: number;
  target: Runner<Person> | null;
}

/** What a ruleset counts as being in or out of a fight. */
export interface Casualties<Person extends Fighter> {
  /** Whether they fight on, and so are worth attacking. */
  isStanding(person: Person): boolean;
  /** Left out by a ruleset in which nobody dies. */
  isDead?(person: Person): boolean;
}

/** What an order says, less who gives it and at whom. */
export interface Command {
  readonly action: string;
  readonly item?: string;
  readonly choices?: Choices;
}

/** Open ground with no cover. The sides face each other along a line, and every order goes through the real rules. */
export class Field<G extends Game = Game, Person extends G["fighter"] = G["fighter"]> {
  readonly runners: readonly Runner<Person>[];
  dice: Dice = seededDice(0);
  /** The tracker as this turn began. */
  #order: readonly string[] = [];

  constructor(
    readonly arena: Arena<G>,
    people: readonly Person[],
    private readonly casualties: Casualties<Person>,
  ) {
    this.runners = people.map((person) => ({ person, asTargets: [person.id], back: 0, target: null }));
  }

  /** Puts everything back as it began, with the sides this far apart, and starts a fight. */
  open(range: number): void {
    this.arena.rewind();
    for (const runner of this.runners) {
      runner.back = range / 2;
      runner.target = null;
    }
    this.#raise(this.arena.rollInitiative(this.runners.map(({ person }) => person.id)));
    this.#raise(this.arena.startFight([]));
  }

  isStanding({ person }: Runner<Person>): boolean {
    return this.casualties.isStanding(person);
  }

  /** The nearest enemy, picked at random among equals and kept until that enemy drops. */
  targetOf(runner: Runner<Person>): Runner<Person> | null {
    if (!runner.target || !this.isStanding(runner.target)) runner.target = this.#nearestEnemy(runner);
    return runner.target;
  }

  /** Moves up to so many metres toward a target, and stops within reach of them. */
  advance(runner: Runner<Person>, target: Runner<Person>, most: number): void {
    const metres = Math.min(most, gap(runner, target) - REACH);
    if (metres <= 0) return;
    runner.back -= Math.sign(runner.back + target.back) * metres;
    this.#raise(this.arena.walk(runner.person, metres));
  }

  /** @returns Why it was refused, if it was. Every prompt takes its usual answer. */
  play(order: Order): Refusal | null {
    return this.arena.runUnseen({ order }, this.dice);
  }

  /** @returns Whether the rules allowed it. */
  tries(runner: Runner<Person>, command: Command, target?: Runner<Person>): boolean {
    return !this.play(orderOf(runner.person, command, target?.asTargets, target && gap(runner, target)));
  }

  nextTurn(): void {
    const { fight, ruleset } = this.arena;
    if (fight?.current && ruleset.schedule === "tracker") {
      // A summons that is removed on its own turn takes the tracker's place with it.
      if (!fight.order.includes(fight.current)) this.arena.reorder(this.#order);
      else if (fight.order.at(-1) === fight.current) this.#clearTheDead(fight);
    }
    this.#raise(this.arena.nextTurn());
    this.#order = this.arena.fight?.order ?? [];
  }

  #raise(events: Iterable<FightEvent>): void {
    for (const event of events) this.arena.runUnseen({ event }, this.dice);
  }

  #nearestEnemy(runner: Runner<Person>): Runner<Person> | null {
    let nearest: Runner<Person>[] = [];
    let least = Infinity;
    for (const other of this.runners) {
      if (other.person.side === runner.person.side || !this.isStanding(other)) continue;
      const metres = gap(runner, other);
      if (metres < least) nearest = [other];
      else if (metres === least) nearest.push(other);
      least = Math.min(least, metres);
    }
    return nearest[nearest.length > 1 ? this.dice.roll(nearest.length) - 1 : 0] ?? null;
  }

  /** The dead leave the tracker, which saves playing their empty turns. */
  #clearTheDead(fight: Fight): void {
    let { order } = fight;
    for (const { person } of this.runners) {
      const { id } = person;
      if (this.casualties.isDead?.(person) && id !== fight.current && order.includes(id))
        order = order.filter((each) => each !== id);
    }
    if (order !== fight.order) this.arena.reorder(order);
  }
}

/** In whole metres. */
export function gap(a: Runner, b: Runner): number {
  return Math.max(REACH, Math.ceil(Math.abs(a.back + b.back)));
}

const NO_CHOICES: Choices = {};

export function orderOf(
  { id }: Fighter,
  { action, item, choices = NO_CHOICES }: Command,
  targets: readonly string[] = [],
  range?: number,
): Order {
  return { actor: id, action, item, targets, range, choices };
}
