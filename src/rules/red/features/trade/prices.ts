import {
  allGoods,
  listPrice,
  looseGoods,
  lotOf,
  partsOf,
  quantityOf,
  referenceTo,
  type Goods,
  type Holder,
} from "../../derive/goods.ts";
import { isPaired } from "../../derive/implants.ts";
import { lookUp } from "../../derive/lookup.ts";
import { rankIn } from "../../derive/roles.ts";
import { isDifficult } from "../../derive/skills.ts";
import type { Parcel } from "../../mechanics/goods.ts";
import type { Container, Person, RedSituation } from "../../model/types.ts";

type Market = Pick<RedSituation, "library" | "rules">;

/** One line of a shop's list. */
export interface Ware {
  /** What an order's `goods` calls it. */
  readonly reference: string;
  readonly item: Goods;
  /** Of one lot, before any haggling. */
  readonly price: number;
  /** How many come in a lot. */
  readonly lot: number;
  /** Whether it is from the shop's own stock. */
  readonly stocked: boolean;
  /** How many there are, or null if they never run out. */
  readonly left: number | null;
}

/** What a shop sells, with its own stock first. With no shop it is everything that has a price. */
export function waresOf(market: Market, shop: Container | null): Ware[] {
  const ware = (item: Goods, stocked: boolean): Ware => {
    const lot = lotOf(market, item);
    return {
      reference: stocked ? item.id : referenceTo(item),
      item,
      price: percentOf(
        worthOf(market, stocked ? shop : null, { item, quantity: lot }),
        shop?.system.shop.pricePercent ?? 100,
      ),
      lot,
      stocked,
      left: stocked && !shop?.system.shop.endless ? quantityOf(item) : null,
    };
  };
  const listed = !shop || shop.system.shop.sellsEverything ? allGoods(market) : [];
  return [
    ...(shop ? looseGoods(shop) : []).map((item) => ware(item, true)),
    ...listed.filter(({ system }) => system.cost > 0).map((item) => ware(item, false)),
  ];
}

/** What a list asks for a ware. A paired option is of no use alone, so it is priced as two. */
export function askingPrice({ item, price, left }: Ware): number {
  return isPaired(item) && left !== 1 ? 2 * price : price;
}

export function priceFor({ item, price }: Ware, skill: string): number {
  return isBlankChip(item) ? chipPrice(price, skill) : price;
}

/** A Skill Chip for a ×2 skill costs double. */
export function chipPrice(price: number, skill: string): number {
  return isDifficult(skill) ? 2 * price : price;
}

export function isBlankChip(item: Goods): boolean {
  return (
    item.type === "cyberware" && item.system.effects.some(({ kind, on }) => kind === "skillAtLeast" && !on)
  );
}

/** What a shop, or with none the street, pays for things and all that is fitted to them. */
export function salePrice(market: Market, seller: Holder, shop: Container | null, parcel: Parcel): number {
  return percentOf(worthOf(market, seller, parcel), buyingRate(market, shop, parcel.item));
}

export function buyingRate({ rules }: Market, shop: Container | null, { type }: Goods): number {
  if (!shop) return rules.sellPercent;
  const { buys, buyPercent, rates } = shop.system.shop;
  return buys ? (rates.find((rate) => rate.type === type)?.percent ?? buyPercent ?? rules.sellPercent) : 0;
}

/** The price of the category that a price falls in. Our ruling: between two categories it takes the lower. */
export function categoryOf(market: Pick<Market, "library">, price: number): number {
  return lookUp(market, "price-category", price);
}

/** Above Premium, goods take a Fixer of enough rank, a Night Market or a shop that stocks them. */
export function isHardToFind(market: Market, buyer: Person, { item, stocked }: Ware): boolean {
  const reach = lookUp(market, "operator-reach", rankIn(buyer, "fixer"));
  return !stocked && categoryOf(market, listPrice(market, item)) > reach;
}

/** Prices round down. */
export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

function worthOf(market: Market, owner: Holder | null, { item, quantity }: Parcel): number {
  const parts = owner ? partsOf(owner, item) : [];
  const own = (listPrice(market, item) * quantity) / lotOf(market, item);
  return parts.reduce((sum, part) => sum + listPrice(market, part), own);
}
