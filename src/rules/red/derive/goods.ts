import { GOODS_TYPES } from "../model/goods.ts";
import { fold } from "../model/skills.ts";
import type { Container, Person, RedFighter, RedGear, RedItem, RedSituation } from "../model/types.ts";
import { isImplant } from "./implants.ts";

/** What can be owned, given, bought and sold. An injury or a fire cannot. */
export type Goods = RedItem<(typeof GOODS_TYPES)[number]>;
export type Stack = RedItem<"ammo" | "drug" | "gear" | "clothing">;

/** Who can have money and goods. */
export type Holder = Person | Container;

type WithLibrary = Pick<RedSituation, "library">;

const ROUNDS_IN_A_BOX = 10;

export function isGoods(item: RedGear): item is Goods {
  return GOODS_TYPES.some((type) => type === item.type);
}

export function isStack(item: RedGear): item is Stack {
  return "quantity" in item.system;
}

export function isHolder(fighter: RedFighter): fighter is Holder {
  return "money" in fighter.system;
}

export function quantityOf(item: Goods): number {
  return isStack(item) ? item.system.quantity : 1;
}

/** How an order names something in the packs or the Items directory. */
export function referenceTo({ type, id, system }: RedGear): string {
  return `${type}:${system.key || id}`;
}

/** Everything in the packs and the Items directory that can be owned. Without a price it is not for sale. */
export function allGoods({ library }: WithLibrary): Goods[] {
  return [...GOODS_TYPES.flatMap((type): Goods[] => library.all(type)), ...library.keyless.filter(isGoods)];
}

/** By id, reference or name. An implant also answers to its name without "(Implant)". */
export function findGoods<Item extends RedGear>(items: readonly Item[], wanted: string): Item | undefined {
  const name = fold(wanted);
  return (
    items.find((item) => item.id === wanted) ??
    items.find((item) => referenceTo(item) === wanted || fold(item.name) === name) ??
    items.find(
      (item) => fold(item.name) === `${name}implant` || (fold(item.system.key) === name && name !== ""),
    )
  );
}

/** How many come for the price: a box of rounds, or else one. */
export function lotOf({ library }: WithLibrary, item: Goods): number {
  if (item.type !== "ammo") return 1;
  const { key, calibre } = item.system;
  const usual = calibre === "grenade" || calibre === "rocket" ? 1 : ROUNDS_IN_A_BOX;
  return library.find("ammo", key)?.system.quantity || usual;
}

/** The price of one lot. A copy that was made before the packs had prices takes the packs'. */
export function listPrice({ library }: WithLibrary, item: Goods): number {
  const { cost, key, source } = item.system;
  return cost > 0 || source.page > 0 ? cost : (library.find(item.type, key)?.system.cost ?? 0);
}

/** The id of the gun, the foundation or the gear that an item is fitted to, or "". */
export function hostIdOf(item: Goods): string {
  if (isImplant(item) && item.system.implant.host) return item.system.implant.host;
  return "host" in item.system ? item.system.host : "";
}

/** What is fitted to an item, and goes wherever it goes. */
export function partsOf({ items }: Pick<Holder, "items">, item: Goods): Goods[] {
  return items.filter(isGoods).filter((part) => part !== item && hostIdOf(part) === item.id);
}

/** An implant in a container is in nobody, whatever it says. */
export function isInTheBody(holder: Holder, item: Goods): boolean {
  return holder.type !== "container" && isImplant(item) && item.system.installed;
}

/** All that a holder could hand over. A fitted part is not listed, since it goes with what it is fitted to. */
export function looseGoods(holder: Holder): Goods[] {
  const goods = holder.items.filter(isGoods);
  return goods.filter(
    (item) =>
      quantityOf(item) > 0 &&
      !isInTheBody(holder, item) &&
      !(item.type === "shield" && item.system.corpse) &&
      !goods.some(({ id }) => id === hostIdOf(item)),
  );
}

export function carriesAnything(holder: Holder): boolean {
  return holder.system.money > 0 || looseGoods(holder).length > 0;
}
