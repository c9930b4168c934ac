import { bandFor, lastBand } from "../../core/helpers/bands.ts";
import { isOfType } from "../../core/fighter.ts";
import { refuseMissing, requireItem, requirePacked } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { fold } from "../model/skills.ts";
import {
  isPerson,
  type RedItem,
  type Person,
  type RedFighter,
  type RedGear,
  type RedPlay,
  type RedSituation,
} from "../model/types.ts";

type WithLibrary = Pick<RedSituation, "library">;

/** A pack item that a macro or a scenario may give by its key or its name. */
export function namedPackItem<Type extends RedGear["type"]>(
  situation: WithLibrary,
  type: Type,
  name: string,
): RedItem<Type> {
  return (
    situation.library.all(type).find((item) => isCalled(item, name)) ?? requirePacked(situation, type, name)
  );
}

export function isCalled(item: RedGear, name: string): boolean {
  return item.id === name || fold(item.name) === fold(name);
}

export function lookUp(situation: WithLibrary, key: string, value: number): number {
  const { rows } = requirePacked(situation, "lookupTable", key).system;
  const row = bandFor(rows, "upTo", value) ?? lastBand(rows, "upTo");
  return row?.value ?? refuseMissing(key);
}

/** The order's item, which must be of one of these types. */
export function itemOf<Type extends RedGear["type"]>(
  owner: RedFighter,
  order: Order,
  ...types: Type[]
): RedItem<Type> {
  const item = requireItem(owner, order.item);
  for (const type of types) if (isOfType(item, type)) return item;
  return refuse(text("red.refuse.wrongItem", { item: item.name }));
}

export function personAt({ fighters }: Pick<RedSituation, "fighters">, id: string): Person | null {
  const fighter = fighters.get(id);
  return isPerson(fighter) ? fighter : null;
}

export function requirePerson(fighter: RedFighter): Person {
  return isPerson(fighter) ? fighter : refuse(text("red.refuse.notAPerson", { name: fighter.name }));
}

/** The order's target, or with none the actor. */
export function patientOf(play: RedPlay, order: Order): Person {
  return requirePerson(order.targets.length > 0 ? play.target(order) : play.fighter(order.actor));
}
