import type { Data } from "./data.ts";
import { isOfType, type Fighter, type Gear } from "./fighter.ts";
import type { Turn } from "./outcome.ts";
import type { Space } from "./space.ts";

export const ROUND_SECONDS = 3;

/** The types that one ruleset works with. */
export interface Game {
  readonly fighter: Fighter;
  readonly gear: Gear;
  readonly rules: Data;
  readonly fight: Data;
  readonly memo: unknown;
}

export interface Fight<State extends Data = Data> extends Turn {
  readonly id: string;
  /** Everyone in the tracker, in its order. */
  readonly order: readonly string[];
  /** What the ruleset keeps for the fight as a whole. */
  readonly state: State;
}

/** All that a ruleset may know. Nothing in `rules/` reads a clock, a setting or a pack by itself. */
export interface Situation<G extends Game = Game> {
  /** The ruleset's fighters on the scene or in the fight, and any that the order names. */
  readonly fighters: Map<string, G["fighter"]>;
  /** Null outside a combat, where nothing is budgeted. Its round is 0 only while initiative is first rolled. */
  readonly fight: Fight<G["fight"]> | null;
  readonly space: Space | null;
  /** The house rules in force. */
  readonly rules: G["rules"];
  readonly library: Library<G["gear"]>;
  /** The real time, in milliseconds. */
  readonly now: number;
  /** The game's own time, in seconds. A round adds three. */
  readonly gameTime: number;
  newId(kind: "item" | "fighter"): string;
}

/** Pack items by type and key. A later item replaces an earlier one, which is how a GM's world copy wins. */
export class Library<Item extends Gear = Gear> {
  readonly #byType = new Map<string, Map<unknown, Item>>();

  /** A GM's own items, which no rule looks up and a shop still lists. */
  readonly keyless: Item[] = [];

  constructor(items: Iterable<Item>) {
    for (const item of items) {
      const shelf = this.#byType.get(item.type) ?? new Map<unknown, Item>();
      if (item.system.key) this.#byType.set(item.type, shelf.set(item.system.key, item));
      else this.keyless.push(item);
    }
  }

  find<Type extends Item["type"]>(
    type: Type,
    key: string,
  ): Extract<Item, { readonly type: Type }> | undefined {
    const item = this.#byType.get(type)?.get(key);
    return item && isOfType(item, type) ? item : undefined;
  }

  all<Type extends Item["type"]>(type: Type): Extract<Item, { readonly type: Type }>[] {
    return [...(this.#byType.get(type)?.values() ?? [])].filter((item) => isOfType(item, type));
  }
}

/** Metres between two fighters, or null when either has no token on the map. */
export function distanceBetween({ space }: Pick<Situation, "space">, a: Fighter, b: Fighter): number | null {
  return space && a.place && b.place ? space.distance(a.place, b.place) : null;
}

/** Fighter ids from the highest initiative to the lowest, as the tracker sorts them. */
export function byInitiative(fighters: readonly Fighter[]): string[] {
  const score = (fighter: Fighter): number => fighter.initiative ?? -Number.MAX_VALUE;
  return fighters.toSorted((a, b) => score(b) - score(a)).map((fighter) => fighter.id);
}
