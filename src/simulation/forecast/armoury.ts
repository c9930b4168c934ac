import type { Fighter } from "../../rules/core/fighter.ts";
import type { Order } from "../../rules/core/order.ts";
import { gap, orderOf, type Command, type Runner } from "./field.ts";

/** How a ruleset weighs its attacks. */
export interface Weighing<Attack extends Command> {
  /** @param id Whose. */
  attacksOf(id: string): readonly Attack[];
  /** Names the run of distances over which an attack's odds are the same. Left out, distance does not matter. */
  bandOf?(attack: Attack, metres: number): unknown;
  /** The harm that it should do. */
  worthOf(attack: Attack, order: Order): number;
}

/** Rankings, indexed by whole metres. */
type ByRange<Attack> = (readonly Attack[] | undefined)[];

/** Ranks each person's attacks by their odds as the fight opens, and works each figure out once. */
export class Armoury<Attack extends Command> {
  readonly #attacks = new Map<Fighter, readonly Attack[]>();
  readonly #worths = new Map<Attack, Map<string, number>>();
  readonly #rankings = new Map<Runner, Map<Runner, ByRange<Attack>>>();

  constructor(private readonly weighing: Weighing<Attack>) {}

  /** The attacks that can hurt the target, best first. Of two that are as good, the one listed first stays first. */
  ranked(runner: Runner, target: Runner, metres = gap(runner, target)): readonly Attack[] {
    return this.#rankings.get(runner)?.get(target)?.[metres] ?? this.#rank(runner, target, metres);
  }

  #rank(runner: Runner, target: Runner, metres: number): readonly Attack[] {
    const { person } = runner;
    const byTarget = remembered(this.#rankings, runner, () => new Map<Runner, ByRange<Attack>>());
    const byRange = remembered(byTarget, target, (): ByRange<Attack> => []);
    return (byRange[metres] = remembered(this.#attacks, person, () => this.weighing.attacksOf(person.id))
      .map((attack) => ({ attack, worth: this.#worthOf(person, attack, target, metres) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .map(({ attack }) => attack));
  }

  #worthOf(person: Fighter, attack: Attack, target: Runner, metres: number): number {
    const known = remembered(this.#worths, attack, () => new Map<string, number>());
    const key = JSON.stringify([this.weighing.bandOf?.(attack, metres), target.person.id]);
    const order = orderOf(person, attack, target.asTargets, metres);
    return remembered(known, key, () => this.weighing.worthOf(attack, order));
  }
}

function remembered<K, V>(memory: Map<K, V>, key: K, make: () => V): V {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const made = make();
  memory.set(key, made);
  return made;
}
