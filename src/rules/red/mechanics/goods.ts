import { merge, same, type Data } from "../../core/data.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text, type Word } from "../../core/text.ts";
import {
  findGoods,
  isGoods,
  isInTheBody,
  isStack,
  looseGoods,
  partsOf,
  quantityOf,
  type Goods,
  type Holder,
  type Stack,
} from "../derive/goods.ts";
import { isImplant, type Implant } from "../derive/implants.ts";
import type { RedPlay } from "../model/types.ts";

/** Some of one thing. */
export interface Parcel {
  readonly item: Goods;
  readonly quantity: number;
}

/** What a stack says of its owner, and not of the things in it. */
const PERSONAL: Data = {
  fired: 0,
  addicted: false,
  until: null,
  readyAt: null,
  humanityHeld: 0,
  relapseUntil: null,
};

export function labelOf({ item, quantity }: Parcel): Word {
  return quantity === 1 ? item.name : text("red.card.several", { item: item.name, quantity });
}

/** For a ledger line, which stores plain text. */
export function namesOf(parcels: readonly Parcel[]): string {
  return parcels
    .map(({ item, quantity }) => (quantity === 1 ? item.name : `${item.name} ×${quantity}`))
    .join(", ");
}

/** The things that an order names among a holder's, each once. A `quantity` of null is the whole stack. */
export function requireParcels(holder: Holder, wanted: readonly string[], quantity: number | null): Parcel[] {
  const parcels: Parcel[] = [];
  for (const each of wanted) {
    const left = looseGoods(holder).filter((item) => !parcels.some((parcel) => parcel.item === item));
    const item = findGoods(left, each) ?? refuseToMove(holder, each);
    const most = quantityOf(item);
    if (quantity !== null && quantity > most)
      refuse(text("red.refuse.onlySoMany", { name: holder.name, item: item.name, most }));
    parcels.push({ item, quantity: quantity ?? most });
  }
  return parcels;
}

/** The order's own item, and those that a choice lists. */
export function itemsNamed({ item }: Order, listed: readonly string[]): string[] {
  return item === undefined || listed.includes(item) ? [...listed] : [item, ...listed];
}

/** Moves things with whatever is fitted to them. It gives them as they arrived. */
export function moveGoods(play: RedPlay, from: Holder, to: Holder, parcel: Parcel): Goods {
  const arrived = copyGoods(play, from, to, parcel);
  discard(play, from, parcel);
  return arrived;
}

/** Gives a copy of things, with whatever is fitted to them where they are. */
export function copyGoods(play: RedPlay, from: Holder | null, to: Holder, { item, quantity }: Parcel): Goods {
  const parts = from ? partsOf(from, item) : [];
  const model = handedOver(item, quantity);
  const stack =
    parts.length === 0 && isStack(model) && to.items.filter(isStack).find((own) => stacksWith(own, model));
  if (stack && isStack(model) && partsOf(to, stack).length === 0) {
    setQuantity(play, to, stack, stack.system.quantity + quantity);
    return stack;
  }
  const arrived = play.addItem(to, model, from && { subject: from.id, item: item.id });
  for (const part of parts) {
    const fitted = copyGoods(play, from, to, { item: part, quantity: quantityOf(part) });
    if (!isImplant(part)) play.updateItem<Data>(to, fitted, { host: arrived.id });
    else if (isImplant(fitted))
      seat(play, to, fitted, arrived.id, item.type === "gear" && part.system.installed);
  }
  return arrived;
}

/** Takes things out of the world. An emptied drug stays while it has a hold on its owner. */
export function discard(play: RedPlay, from: Holder, { item, quantity }: Parcel): void {
  if (isStack(item) && (quantity < item.system.quantity || isRemembered(item)))
    return setQuantity(play, from, item, item.system.quantity - quantity);
  const parts = partsOf(from, item);
  play.removeItem(from, item);
  for (const part of parts) discard(play, from, { item: part, quantity: quantityOf(part) });
}

/** Puts an implant in a host or takes it out, with all that follows for a claw, a skin or a shield. */
export function seat(play: RedPlay, owner: Holder, piece: Implant, host: string, installed: boolean): void {
  play.updateItem<Data>(owner, piece, {
    installed,
    implant: { host },
    ...(piece.type === "armor" && { worn: installed }),
    ...("carried" in piece.system && { carried: "stowed" }),
    ...(piece.type === "cyberware" && { until: null }),
  });
}

function setQuantity(play: RedPlay, owner: Holder, stack: Stack, quantity: number): void {
  play.updateItem<{ readonly quantity: number }>(owner, stack, { quantity });
}

function isRemembered(item: Stack): boolean {
  if (item.type !== "drug") return false;
  const { addicted, until, readyAt, relapseUntil } = item.system;
  return addicted || until !== null || readyAt !== null || relapseUntil !== null;
}

/** An item as its new owner gets it: put away, out of any body, and with nothing of its last owner about it. */
function handedOver<Item extends Goods>(item: Item, quantity: number): Item {
  const fresh: Data = {
    ...PERSONAL,
    quantity,
    carried: "stowed",
    worn: false,
    host: "",
    ...(isImplant(item) && { installed: false, implant: { host: "", adapted: false } }),
  };
  const patch = Object.fromEntries(Object.entries(fresh).filter(([key]) => key in item.system));
  return { ...item, system: merge<Data>(item.system, patch) };
}

function stacksWith(own: Stack, other: Stack): boolean {
  const kind = ({ system }: Stack): Data => ({
    ...system,
    ...PERSONAL,
    quantity: 0,
    worn: false,
    equipped: true,
  });
  const holdsParts = own.type === "gear" && own.system.holds !== "none";
  return !holdsParts && own.type === other.type && own.name === other.name && same(kind(own), kind(other));
}

function refuseToMove(holder: Holder, wanted: string): never {
  const item = findGoods(holder.items, wanted);
  const names = { name: holder.name, item: item?.name ?? "" };
  if (!item || (isGoods(item) && looseGoods(holder).includes(item)))
    refuse(text("red.refuse.notThere", names));
  if (!isGoods(item)) refuse(text("red.refuse.notGoods", names));
  if (isInTheBody(holder, item)) refuse(text("red.refuse.stillInstalled", names));
  return refuse(text(quantityOf(item) === 0 ? "red.refuse.noneLeft" : "red.refuse.stillFitted", names));
}
