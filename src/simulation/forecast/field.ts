import type { Dice } from "../../rules/core/dice.ts";
import type { FightEvent, Order } from "../../rules/core/order.ts";
import type { Refusal } from "../../rules/core/refusal.ts";
import { personAt } from "../../rules/red/lookup.ts";
import { isAwake } from "../../rules/red/person/profile.ts";
import type { Person, Red } from "../../rules/red/types.ts";
import type { Arena } from "../arena.ts";
import { REACH } from "./armoury.ts";

const NO_CHOICES = {};

/** One person's part in the fight that is being played. */
export interface Runner {
  /** As they were when the fight opened. */
  readonly opening: Person;
  /** As they are now. */
  readonly person: Person;
  /** Metres from the middle of the field, on their own side of it. */
  back: number;
  target: Runner | null;
}

/** Open ground with no cover. The sides face each other along a line, and every order goes through the real rules. */
export class Field {
  readonly runners: readonly Runner[];

  constructor(
    readonly arena: Arena<Red>,
    readonly dice: Dice,
    people: readonly Person[],
  ) {
    this.runners = people.map((opening) => {
      const person = personAt(arena, opening.id) ?? opening;
      return { opening, person, back: 0, target: null };
    });
  }

  /** Puts everything back as it began, with the sides this far apart. */
  open(range: number): void {
    this.arena.rewind();
    for (const runner of this.runners) Object.assign(runner, { back: range / 2, target: null });
  }

  isStanding({ person }: Runner): boolean {
    return person.system.hp.value > 0 && isAwake(person);
  }

  isDead(runner: Runner): boolean {
    return runner.person.statuses.includes("dead");
  }

  isDying(runner: Runner): boolean {
    return runner.person.system.hp.value < 1 && !this.isDead(runner);
  }

  /** In whole metres. */
  gap(a: Runner, b: Runner): number {
    return Math.max(REACH, Math.ceil(Math.abs(a.back + b.back)));
  }

  /** Moves up to so many metres toward a target, and stops within reach of them. */
  advance(runner: Runner, target: Runner, most: number): void {
    const metres = Math.min(most, this.gap(runner, target) - REACH);
    if (metres <= 0) return;
    runner.back -= Math.sign(runner.back + target.back) * metres;
    this.raise(this.arena.walk(runner.person, metres));
  }

  /** @returns Why it was refused, if it was. Every prompt takes its usual answer. */
  order({ opening }: Runner, action: string, more: Partial<Order> = {}): Refusal | null {
    const { item, range, targets = [], choices = NO_CHOICES } = more;
    const result = this.arena.run(
      { order: { actor: opening.id, action, item, targets, range, choices } },
      this.dice,
    );
    return "reason" in result ? result : null;
  }

  /** The dead leave the tracker, which saves playing their empty Turns. */
  nextTurn(): void {
    const { fight } = this.arena;
    if (fight && fight.order.at(-1) === fight.current) {
      const dead = this.runners.filter((runner) => this.isDead(runner)).map(({ person }) => person.id);
      const order = fight.order.filter((id) => id === fight.current || !dead.includes(id));
      if (order.length < fight.order.length) this.arena.reorder(order);
    }
    this.raise(this.arena.nextTurn());
  }

  raise(events: Iterable<FightEvent>): void {
    for (const event of events) this.arena.run({ event }, this.dice);
  }
}
