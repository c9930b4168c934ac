import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { stoppingPower } from "../../derive/armor.ts";
import { allGoods, findGoods, isStack, type Goods } from "../../derive/goods.ts";
import { isImplant, isPaired } from "../../derive/implants.ts";
import { statOfSkill } from "../../derive/skills.ts";
import { changeMoney, spendMoney } from "../../mechanics/accounts.ts";
import { MONTH } from "../../mechanics/clock.ts";
import { copyGoods, labelOf, moveGoods, namesOf } from "../../mechanics/goods.ts";
import { LOCATIONS } from "../../model/items.ts";
import type { Container, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { percentOff, useDeal } from "./deals.ts";
import { chipPrice, isBlankChip, isHardToFind, percentOf, priceFor, waresOf, type Ware } from "./prices.ts";

/** Some lots of one ware. */
export interface BasketLine {
  readonly ware: Ware;
  readonly lots: number;
  /** For a Skill Chip. */
  readonly skill: string;
}

const MOST_SINGLE_ITEMS = 50;
const BULK = 5;
const LUXURY = 5000;

/** The targeted shop. Any other target is left over from something else, and is ignored. */
export function shopOf(play: RedPlay, order: RedOrder): Container | null {
  const shop = order.targets.map((id) => play.fighter(id)).find((target) => target.type === "container");
  if (!shop) return null;
  if (shop.system.use !== "shop") refuse(text("red.refuse.notAShop", { name: shop.name }), "target");
  if (shop.system.locked) play.forbid(order, text("red.refuse.closed", { name: shop.name }));
  return shop;
}

export function requireWare(
  situation: Pick<RedSituation, "library" | "rules">,
  shop: Container | null,
  wanted: string,
  among: (item: Goods) => boolean = () => true,
): Ware {
  const wares = waresOf(situation, shop).filter(({ item }) => among(item));
  const listed = wares.find(({ reference }) => reference === wanted);
  if (listed) return listed;
  const item = findGoods(
    wares.map((ware) => ware.item),
    wanted,
  );
  const ware = wares.find((each) => each.item === item);
  if (ware) return ware;
  const known = findGoods(allGoods(situation), wanted);
  if (known && !among(known)) refuse(text("red.refuse.wrongItem", { item: known.name }));
  if (shop) refuse(text("red.refuse.notStocked", { name: shop.name }));
  return refuse(
    text(known ? "red.refuse.notForSale" : "red.refuse.noSuchGoods", { item: known?.name ?? wanted }),
  );
}

/** One line for each ware, however often it is named. */
export function basketOf(lines: readonly BasketLine[]): BasketLine[] {
  const basket = new Map<string, BasketLine>();
  for (const line of lines) {
    const key = `${line.ware.reference} ${line.skill}`;
    basket.set(key, { ...line, lots: line.lots + (basket.get(key)?.lots ?? 0) });
  }
  return [...basket.values()];
}

/** A basket with the other half of each paired option. */
export function inPairs(basket: readonly BasketLine[]): BasketLine[] {
  return basket.map((line) =>
    isPaired(line.ware.item) ? { ...line, lots: line.lots + (line.lots % 2) } : line,
  );
}

/** The last of a shop's rounds may be less than a box, and costs less. */
export function priceOfLine(line: BasketLine): number {
  return Math.floor((priceFor(line.ware, line.skill) * quantityIn(line)) / line.ware.lot);
}

/** Pays for a basket and hands it over. It gives the things as the buyer now has them. */
export function purchase(
  play: RedPlay,
  order: RedOrder,
  { buyer, shop }: { readonly buyer: Person; readonly shop: Container | null },
  basket: readonly BasketLine[],
): Goods[] {
  if (basket.length === 0) return [];
  const parcels = basket.map((line) => ({ item: line.ware.item, quantity: quantityIn(line) }));
  const reason = namesOf(parcels);
  const price = haggled(play, buyer, basket, reason);
  play.note(text("red.card.buys", { name: buyer.name, things: parcels.map(labelOf), price }));
  const rare = basket.filter(({ ware }) => isHardToFind(play.situation, buyer, ware));
  if (rare.length > 0 && !shop)
    play.note(text("red.card.hardToFind", { things: rare.map(({ ware }) => ware.item.name) }));

  const bought = basket.flatMap((line) => deliver(play, buyer, shop, line));
  spendMoney(play, order, buyer, price, { cause: "bought", reason });
  if (shop && !shop.system.shop.endless) changeMoney(play, shop, price, { cause: "sold", reason });
  return bought;
}

/** Hands over one line. A new implant's fitting is paid for, and new armor goes on if nothing is worn there. */
export function deliver(play: RedPlay, buyer: Person, shop: Container | null, line: BasketLine): Goods[] {
  const { item, stocked, left, lot } = line.ware;
  if (left !== null && left <= (line.lots - 1) * lot)
    refuse(text("red.refuse.onlySoMany", { name: shop?.name ?? "", item: item.name, most: left }));
  if (!isStack(item) && line.lots > MOST_SINGLE_ITEMS)
    refuse(text("red.refuse.tooMany", { item: item.name, most: MOST_SINGLE_ITEMS }));
  const model = isBlankChip(item) ? programmed(item, line.skill) : item;
  const from = stocked ? shop : null;
  return Array.from({ length: isStack(item) ? 1 : line.lots }, () => {
    const parcel = { item, quantity: isStack(item) ? quantityIn(line) : 1 };
    const got =
      from && left !== null ? moveGoods(play, from, buyer, parcel) : copyGoods(play, from, buyer, parcel);
    if (got.type === "cyberware" && model.type === "cyberware" && model !== item)
      play.updateItem(buyer, got, { effects: model.system.effects, cost: model.system.cost });
    if (got.type === "armor" && !got.system.implanted) {
      const bare = LOCATIONS.every((at) => got.system.sp[at] === 0 || stoppingPower(buyer, at) === 0);
      play.updateItem(buyer, got, { worn: bare });
    } else if (isImplant(got)) {
      play.updateItem<{ readonly implant: { readonly prepaid: boolean } }>(buyer, got, {
        implant: { prepaid: true },
      });
    }
    return got;
  });
}

function quantityIn({ ware: { lot, left }, lots }: BasketLine): number {
  return Math.min(lots * lot, left ?? Infinity);
}

function programmed(chip: Goods, skill: string): Goods {
  if (chip.type !== "cyberware") return chip;
  if (!statOfSkill(skill)) refuse(text("red.refuse.chipNeedsSkill", { item: chip.name }));
  const effects = chip.system.effects.map((effect) => (effect.on ? effect : { ...effect, on: skill }));
  return { ...chip, system: { ...chip.system, effects, cost: chipPrice(chip.system.cost, skill) } };
}

/** What is to pay now, after the deal that the buyer has won, if it applies. */
function haggled(play: RedPlay, buyer: Person, basket: readonly BasketLine[], name: string): number {
  const total = basket.reduce((sum, line) => sum + priceOfLine(line), 0);
  const { deal } = buyer.system;
  if (percentOff(deal) > 0 && total > 0 && useDeal(play, buyer, deal))
    return percentOf(total, 100 - percentOff(deal));

  // Of six or more alike, five are bought and one is free.
  const free = Math.max(
    0,
    ...basket.filter(({ lots }) => lots > BULK).map((line) => priceFor(line.ware, line.skill)),
  );
  if (free > 0 && useDeal(play, buyer, "oneFree")) return total - free;

  const dear = basket
    .filter(({ ware }) => ware.price >= LUXURY)
    .reduce((sum, line) => sum + priceOfLine(line), 0);
  if (dear === 0 || buyer.type !== "character" || !useDeal(play, buyer, "halfLater")) return total;
  const debt = { name, amount: percentOf(dear, 50), due: Math.round(play.situation.gameTime) + MONTH };
  play.update(buyer, { debts: [...buyer.system.debts, debt] });
  return total - debt.amount;
}
