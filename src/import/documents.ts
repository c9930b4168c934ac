import { merge, type Data } from "../rules/core/data.ts";
import type { Fighter, Gear } from "../rules/core/fighter.ts";
import type { Origin, TokenLook } from "./origin.ts";

export type ItemData = {
  readonly name: string;
  readonly type: string;
  readonly img: string;
  readonly system: Data;
};

export type ActorData = ItemData & {
  readonly items: (ItemData & { readonly _id: string; readonly sort: number })[];
  readonly prototypeToken: TokenLook;
};

/** What Foundry makes an actor from, in the Import window or through its own Import Data. */
export function actorData(fighter: Fighter, origin: Origin = {}): ActorData {
  const { name, img, items } = fighter;
  return {
    ...itemData(fighter),
    items: items.map((item, sort) => ({ ...itemData(item), _id: item.id, sort })),
    prototypeToken: merge<TokenLook>({ name, texture: { src: img } }, origin.token ?? {}),
  };
}

export function itemData({ name, type, img, system }: Gear): ItemData {
  return { name, type, img, system };
}
