import { bandFor } from "../../../rules/core/helpers/bands.ts";
import type { Choices } from "../../../rules/core/order.ts";
import { attackMethodOf } from "../../../rules/red/features/attack/method.ts";
import { Refused } from "../../../rules/core/refusal.ts";
import { attackOffers } from "../../../rules/red/offers/attacks.ts";
import { odds } from "../../../rules/red/odds/index.ts";
import { profileOf } from "../../../rules/red/derive/profile.ts";
import { MOST_ATTACKS } from "../../../rules/red/mechanics/budget.ts";
import type { Person, RedSituation } from "../../../rules/red/model/types.ts";

/** One way for a person to attack. */
export interface Attack {
  readonly item: string | undefined;
  readonly choices: Choices;
  readonly melee: boolean;
  /** The key of its range table, or "". */
  readonly table: string;
  /** The rounds that it needs loaded. */
  readonly rounds: number;
  /** How many of it one Action makes. */
  readonly times: number;
}

/** Rankings, indexed by whole metres. */
type ByRange = (readonly Attack[] | undefined)[];

/** How close a melee attack needs to be. Nobody gets any closer. */
export const REACH = 2;

/** Ranks each person's attacks by their exact odds as the fight opens, and works each figure out once. */
export class Armoury {
  readonly #attacks = new Map<Person, readonly Attack[]>();
  readonly #damage = new Map<Attack, Map<string, number>>();
  readonly #rankings = new Map<Person, Map<Person, ByRange>>();

  /** @param opening Everyone as they start, which no fight changes. */
  constructor(readonly opening: RedSituation) {}

  /** The attacks that can hurt the target, by the HP that an Action of each should take, highest first. */
  ranked(person: Person, target: Person, metres: number): readonly Attack[] {
    return this.#rankings.get(person)?.get(target)?.[metres] ?? this.#rank(person, target, metres);
  }

  #rank(person: Person, target: Person, metres: number): readonly Attack[] {
    const byTarget = remembered(this.#rankings, person, () => new Map<Person, ByRange>());
    const byRange = remembered(byTarget, target, (): ByRange => []);
    return (byRange[metres] = remembered(this.#attacks, person, () => this.#attacksOf(person))
      .map((attack) => ({ attack, score: attack.times * this.#damageOf(person, attack, target, metres) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ attack }) => attack));
  }

  /** One figure serves for a whole band of the weapon's range table. */
  #damageOf(person: Person, attack: Attack, target: Person, range: number): number {
    const { item, choices, table } = attack;
    const bands = this.opening.library.find("rangeTable", table)?.system.bands ?? [];
    const key = `${bandFor(bands, "metres", range)?.metres} ${target.id}`;
    const order = { actor: person.id, action: "attack", item, choices, targets: [target.id], range };
    const known = remembered(this.#damage, attack, () => new Map<string, number>());
    return remembered(known, key, () => odds(order, this.opening)?.damage ?? 0);
  }

  /** The main attack buttons of their sheet, less any whose damage or ammunition the rules refuse. */
  #attacksOf(person: Person): Attack[] {
    const situation = this.opening;
    const actor = profileOf(person, situation.rules);
    return attackOffers({ actor, situation, target: null }).flatMap(
      ({ action, group, item, choices = {} }) => {
        if (action !== "attack" || group !== "attack") return [];
        try {
          const method = attackMethodOf(
            situation,
            { actor: person.id, action, item, choices, targets: [] },
            actor,
          );
          const times = method.whole ? 1 : MOST_ATTACKS;
          return {
            item,
            choices,
            melee: method.form === "melee",
            table: method.table,
            rounds: method.rounds,
            times,
          };
        } catch (error) {
          if (error instanceof Refused) return [];
          throw error;
        }
      },
    );
  }
}

function remembered<K, V>(memory: Map<K, V>, key: K, make: () => V): V {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const made = make();
  memory.set(key, made);
  return made;
}
