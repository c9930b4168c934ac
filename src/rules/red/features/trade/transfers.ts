import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, numberChoice, textsChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text, type Word } from "../../../core/text.ts";
import { looseGoods, quantityOf, type Holder } from "../../derive/goods.ts";
import { isAwake, profileOf } from "../../derive/profile.ts";
import { AMOUNT, changeMoney, requireHolder, requireMoney } from "../../mechanics/accounts.ts";
import { requireAwake, takeAction } from "../../mechanics/budget.ts";
import { itemsNamed, labelOf, moveGoods, requireParcels, type Parcel } from "../../mechanics/goods.ts";
import { requireReach } from "../../mechanics/range.ts";
import type { RedFighter, RedOrder, RedPlay } from "../../model/types.ts";

const TRANSFER_CHOICES = defineChoices({
  items: textsChoice(),
  quantity: numberChoice(null, { min: 1, max: 1_000_000 }),
  amount: AMOUNT,
});

const LOOT_CHOICES = defineChoices({ cash: flagChoice() });

export const GIVE = defineAction({ id: "give", choices: TRANSFER_CHOICES, run: give });

function give(play: RedPlay, order: RedOrder, actor: RedFighter): void {
  const giver = requireHolder(actor);
  const taker = requireHolder(requireOther(play, order));
  const amount = TRANSFER_CHOICES.amount(order);
  const wanted = itemsNamed(order, TRANSFER_CHOICES.items(order));
  const parcels = requireParcels(giver, wanted, TRANSFER_CHOICES.quantity(order));
  if (amount === 0 && parcels.length === 0) refuse(text("red.refuse.nothingNamed"));
  if (taker.type === "container" && taker.system.locked && !order.byGm)
    play.forbid(order, text("red.refuse.locked", { name: taker.name }));
  requireMoney(play, order, giver, amount);
  handle(play, order, giver, taker);

  for (const parcel of parcels) moveGoods(play, giver, taker, parcel);
  changeMoney(play, giver, -amount, { cause: "gave", reason: taker.name });
  changeMoney(play, taker, amount, { cause: "received", reason: giver.name });
  play.note(
    text("red.card.gives", { name: giver.name, target: taker.name, things: listOf(parcels, amount) }),
  );
}

export const LOOT = defineAction({
  id: "loot",
  choices: { ...TRANSFER_CHOICES, ...LOOT_CHOICES },
  run: loot,
});

/** Takes the named `items` and an `amount`, or all the `cash`. With none of these it takes everything. */
function loot(play: RedPlay, order: RedOrder, actor: RedFighter): void {
  const taker = requireHolder(actor);
  const source = requireHolder(requireOther(play, order));
  const wanted = TRANSFER_CHOICES.items(order);
  const asked = TRANSFER_CHOICES.amount(order);
  const everything = ["items", "amount", "cash"].every((name) => !(name in order.choices));
  const cash = Math.max(0, source.system.money);
  const amount = everything || LOOT_CHOICES.cash(order) ? cash : asked;
  const parcels = everything
    ? looseGoods(source).map((item) => ({ item, quantity: quantityOf(item) }))
    : requireParcels(source, wanted, TRANSFER_CHOICES.quantity(order));

  const dropped = amount === 0 && parcels.length > 0 && parcels.every(isDropped);
  const barred = dropped ? null : whyNotLoot(source);
  if (barred && !(order.byGm && source.type === "container")) play.forbid(order, barred);
  if (amount > cash) refuse(text("red.refuse.lessCash", { name: source.name, amount }));
  if (amount === 0 && parcels.length === 0) refuse(text("red.refuse.nothingToTake", { name: source.name }));
  handle(play, order, taker, source);

  for (const parcel of parcels) moveGoods(play, source, taker, parcel);
  changeMoney(play, source, -amount, { cause: "looted", reason: taker.name });
  changeMoney(play, taker, amount, { cause: "looted", reason: source.name });
  play.note(
    text("red.card.takes", { name: taker.name, target: source.name, things: listOf(parcels, amount) }),
  );
}

/** Anyone may search an open container or a fallen NPC. Anything else takes the GM's leave. */
export function whyNotLoot(source: Holder): Text | null {
  const { name } = source;
  if (source.hidden && !source.player) return text("red.refuse.notFound");
  if (source.type === "container") {
    if (source.system.locked) return text("red.refuse.locked", { name });
    return source.system.use === "shop" ? text("red.refuse.isAShop", { name }) : null;
  }
  if (isAwake(source) && source.system.hp.value > 0) return text("red.refuse.notFallen", { name });
  return source.player ? text("red.refuse.playersGoods", { name }) : null;
}

/** Our ruling: in a combat it takes an Action within reach. Outside one, nobody measures. */
function handle(play: RedPlay, order: RedOrder, actor: Holder, other: Holder): void {
  const { fight, rules } = play.situation;
  if (actor.type === "container") return;
  if (!order.byGm) requireAwake(actor);
  if (!fight?.order.includes(actor.id)) return;
  requireReach(play, order, actor, other);
  takeAction(play, order, profileOf(actor, rules));
}

function isDropped({ item: { system } }: Parcel): boolean {
  return "carried" in system && system.carried === "dropped";
}

function listOf(parcels: readonly Parcel[], amount: number): Word {
  return [...parcels.map(labelOf), ...(amount > 0 ? [text("red.card.eurobucks", { amount })] : [])];
}
