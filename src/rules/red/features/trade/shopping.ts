import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, numberChoice, textChoice, textsChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { isImplant } from "../../derive/implants.ts";
import type { Profile } from "../../derive/profile.ts";
import { changeMoney } from "../../mechanics/accounts.ts";
import { requireCalm } from "../../mechanics/budget.ts";
import { discard, itemsNamed, labelOf, moveGoods, namesOf, requireParcels } from "../../mechanics/goods.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { fitImplants, takeHumanityLoss } from "../cyberware/fitting.ts";
import { percentOff, useDeal } from "./deals.ts";
import { buyingRate, percentOf, salePrice } from "./prices.ts";
import { basketOf, inPairs, purchase, requireWare, shopOf } from "./purchase.ts";

const BUY_CHOICES = defineChoices({
  goods: textsChoice(),
  quantity: numberChoice(1, { min: 1, max: 1000 }),
  install: flagChoice(),
  skill: textChoice(),
});

export const BUY = defineAction({ id: "buy", choices: BUY_CHOICES, run: buy });

/** Buys `quantity` lots of each of the `goods`, from the targeted shop or else at list price. */
function buy(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const shop = shopOf(play, order);
  const install = BUY_CHOICES.install(order);
  const lots = BUY_CHOICES.quantity(order);
  const skill = BUY_CHOICES.skill(order);
  const wares = BUY_CHOICES.goods(order).map((wanted) => requireWare(play.situation, shop, wanted));
  if (wares.length === 0) refuse(text("red.refuse.nothingNamed"));
  requireCalm(play, order);

  const basket = basketOf(wares.map((ware) => ({ ware, lots, skill })));
  const bought = purchase(play, order, { buyer: person, shop }, install ? inPairs(basket) : basket);
  if (install) takeHumanityLoss(play, person, fitImplants(play, order, person, bought.filter(isImplant)));
}

const SELL_CHOICES = defineChoices({
  items: textsChoice(),
  quantity: numberChoice(null, { min: 1, max: 1_000_000 }),
});

export const SELL = defineAction({ id: "sell", choices: SELL_CHOICES, run: sell });

/** Sells to the targeted shop, or else at the world's rate. */
function sell(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const { situation } = play;
  const shop = shopOf(play, order);
  const parcels = requireParcels(
    person,
    itemsNamed(order, SELL_CHOICES.items(order)),
    SELL_CHOICES.quantity(order),
  );
  if (parcels.length === 0) refuse(text("red.refuse.nothingNamed"));
  requireCalm(play, order);
  for (const parcel of parcels) {
    const names = { name: shop?.name ?? "", item: parcel.item.name };
    if (shop && buyingRate(situation, shop, parcel.item) === 0) refuse(text("red.refuse.notBuying", names));
    if (salePrice(situation, person, shop, parcel) === 0)
      play.forbid(order, text("red.refuse.worthless", names));
  }

  const total = parcels.reduce((sum, parcel) => sum + salePrice(situation, person, shop, parcel), 0);
  const { deal } = person.system;
  const price =
    percentOff(deal) > 0 && useDeal(play, person, deal) ? percentOf(total, 100 + percentOff(deal)) : total;
  const reason = namesOf(parcels);
  const keeper = shop && !shop.system.shop.endless ? shop : null;
  if (keeper && keeper.system.money < price)
    play.forbid(order, text("red.refuse.lessCash", { name: keeper.name, amount: price }));

  play.note(text("red.card.sells", { name: person.name, things: parcels.map(labelOf), price }));
  for (const parcel of parcels) {
    if (keeper) moveGoods(play, person, keeper, parcel);
    else discard(play, person, parcel);
  }
  changeMoney(play, person, price, { cause: "sold", reason });
  if (keeper) changeMoney(play, keeper, -price, { cause: "bought", reason });
}
