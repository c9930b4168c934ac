import type { Dice } from "../../../rules/core/dice.ts";
import type { FightEvent, Order } from "../../../rules/core/order.ts";
import type { Refusal } from "../../../rules/core/refusal.ts";
import type { Fight } from "../../../rules/core/situation.ts";
import { personAt } from "../../../rules/red/derive/lookup.ts";
import { isAwake } from "../../../rules/red/derive/profile.ts";
import type { Person, Red } from "../../../rules/red/model/types.ts";
import type { Arena } from "../../arena.ts";
import { REACH } from "./armoury.ts";

/** One person's part in the fight that is being played. */
export interface Runner {
  /** As they were when the fight opened. */
  readonly opening: Person;
  /** As they are now. */
  readonly person: Person;
  /** What an order that is aimed at them lists. */
  readonly asTargets: readonly string[];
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
      return { opening, person, asTargets: [person.id], back: 0, target: null };
    });
  }

  /** Puts everything back as it began, with the sides this far apart. */
  open(range: number): void {
    this.arena.rewind();
    for (const runner of this.runners) {
      runner.back = range / 2;
      runner.target = null;
    }
  }

  /** Moves up to so many metres toward a target, and stops within reach of them. */
  advance(runner: Runner, target: Runner, most: number): void {
    const metres = Math.min(most, gap(runner, target) - REACH);
    if (metres <= 0) return;
    runner.back -= Math.sign(runner.back + target.back) * metres;
    this.raise(this.arena.walk(runner.person, metres));
  }

  /** @returns Why it was refused, if it was. Every prompt takes its usual answer. */
  play(order: Order): Refusal | null {
    return this.arena.runUnseen({ order }, this.dice);
  }

  nextTurn(): void {
    const { fight } = this.arena;
    if (fight && fight.order.at(-1) === fight.current) this.#clearTheDead(fight);
    this.raise(this.arena.nextTurn());
  }

  raise(events: Iterable<FightEvent>): void {
    for (const event of events) this.arena.runUnseen({ event }, this.dice);
  }

  /** The dead leave the tracker, which saves playing their empty Turns. */
  #clearTheDead(fight: Fight): void {
    let { order } = fight;
    for (const runner of this.runners) {
      const { id } = runner.person;
      if (isDead(runner) && id !== fight.current && order.includes(id))
        order = order.filter((each) => each !== id);
    }
    if (order !== fight.order) this.arena.reorder(order);
  }
}

export function isStanding({ person }: Runner): boolean {
  return person.system.hp.value > 0 && isAwake(person);
}

export function isDead({ person }: Runner): boolean {
  return person.statuses.includes("dead");
}

export function isDying(runner: Runner): boolean {
  return runner.person.system.hp.value < 1 && !isDead(runner);
}

/** In whole metres. */
export function gap(a: Runner, b: Runner): number {
  return Math.max(REACH, Math.ceil(Math.abs(a.back + b.back)));
}

export function orderFor({ person }: Runner, action: string, item?: string): Order {
  return { actor: person.id, action, item, targets: [], range: undefined, choices: {} };
}
