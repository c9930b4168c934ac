import type { Fighter, Gear } from "../fighter.ts";
import type { Order } from "../order.ts";
import type { Option } from "../outcome.ts";
import type { Play } from "../engine/play.ts";
import { refuse } from "../refusal.ts";
import type { Game, Library } from "../situation.ts";
import { text } from "../text.ts";

/** One of a fighter's items by its id. */
export function requireItem<Item extends Gear>(
  owner: { readonly name: string; readonly items: readonly Item[] },
  id: unknown,
): Item {
  for (const item of owner.items) if (item.id === id) return item;
  return refuse(text("refuse.noItem", { name: owner.name }));
}

/** A pack item by its key. A GM's world copy with the same key wins. */
export function requirePacked<Item extends Gear, Type extends Item["type"]>(
  { library }: { readonly library: Library<Item> },
  type: Type,
  key: string,
): Extract<Item, { readonly type: Type }> {
  return library.find(type, key) ?? refuseMissing(key);
}

export function refuseMissing(key: string): never {
  return refuse(text("refuse.missing", { key }));
}

/** The order's one target, who must not be its own actor. */
export function requireOther<G extends Game>(play: Play<G>, order: Order): G["fighter"] {
  return notSelf(play.target(order), order);
}

export function notSelf<F extends Fighter>(target: F, { actor }: Order): F {
  return target.id === actor ? refuse(text("refuse.self"), "target") : target;
}

/** Those of some fighters who are still there, in the order given. */
export function fightersOf<F extends Fighter>(
  { fighters }: { readonly fighters: ReadonlyMap<string, F> },
  ids: readonly string[],
): F[] {
  return ids.map((id) => fighters.get(id)).filter((fighter) => fighter !== undefined);
}

/** A fighter or an item as an answer to a question. */
export function optionOf({ id, name }: { readonly id: string; readonly name: string }): Option {
  return { id, label: name };
}
