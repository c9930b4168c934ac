import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice, textsChoice } from "../../../core/choices.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { text } from "../../../core/text.ts";
import { deckOf, isSlotted, slotsOf } from "../../derive/deck.ts";
import type { Goods } from "../../derive/goods.ts";
import { isImplant } from "../../derive/implants.ts";
import { ledgerOf } from "../../derive/ledger.ts";
import { lookUp } from "../../derive/lookup.ts";
import { maxHpOf, type Profile } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { changeMoney, noteInLedger, requireCharacter } from "../../mechanics/accounts.ts";
import { requireCalm } from "../../mechanics/budget.ts";
import { MONTH } from "../../mechanics/clock.ts";
import type { Character, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { fitImplants, takeHumanityLoss } from "../cyberware/fitting.ts";
import { billFor } from "../downtime/bills.ts";
import { slotIn } from "../netrun/rig.ts";
import { issueSuit } from "../roles/exec.ts";
import { basketOf, deliver, inPairs, priceOfLine, requireWare, type BasketLine } from "../trade/purchase.ts";
import { fixersLanguage } from "./points.ts";

type Market = Pick<RedSituation, "library" | "rules">;

/** A stored basket as lines, with both halves of any pair. It refuses goods that are gone from the packs. */
export function startingBasket(
  market: Market,
  basket: Character["system"]["creation"]["basket"],
): BasketLine[] {
  return inPairs(
    basketOf(
      basket.map(({ goods, quantity, skill }) => ({
        ware: requireWare(market, null, goods),
        lots: quantity,
        skill,
      })),
    ),
  );
}

/** What a basket leaves. Our ruling: fashion money is spent first. `money` is negative when it costs too much. */
export function startingMoneyLeft(
  market: Market,
  basket: readonly BasketLine[],
): { money: number; fashionMoney: number } {
  const [money, fashionMoney] = [lookUp(market, "starting-money", 1), lookUp(market, "starting-money", 2)];
  const totalOf = (lines: readonly BasketLine[]): number =>
    lines.reduce((sum, line) => sum + priceOfLine(line), 0);
  const covered = Math.min(fashionMoney, totalOf(basket.filter(({ ware }) => isFashion(ware.item))));
  return { money: money - totalOf(basket) + covered, fashionMoney: fashionMoney - covered };
}

export function isFashion(item: Goods): boolean {
  return item.type === "clothing" || (isImplant(item) && item.system.implant.family === "fashionware");
}

export function isOutfitted(character: Character): boolean {
  return ledgerOf(character, "money").some(({ cause }) => cause === "creation");
}

const OUTFIT_CHOICES = defineChoices({ goods: textsChoice(), skill: textChoice() });

export const OUTFIT = defineAction({ id: "outfit", choices: OUTFIT_CHOICES, run: outfit });

/** Ends creation: buys the `goods`, or else the stored basket, installs the chrome at its fixed loss, and pays a month. */
function outfit(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const { situation } = play;
  const character = requireCharacter(person);
  const { name } = character;
  const listed = OUTFIT_CHOICES.goods(order).map((goods) => ({
    goods,
    quantity: 1,
    skill: OUTFIT_CHOICES.skill(order),
  }));
  const basket = startingBasket(situation, listed.length > 0 ? listed : character.system.creation.basket);
  const { money, fashionMoney } = startingMoneyLeft(situation, basket);
  if (isOutfitted(character)) play.forbid(order, text("red.refuse.outfitted", { name }));
  if (money < 0) play.forbid(order, text("red.refuse.overBudget", { over: -money }));
  requireCalm(play, order);

  const bought = basket.flatMap((line) => deliver(play, character, null, line));
  if (bought.length > 0) play.note([...new Set(bought.map((item) => item.name))]);
  takeHumanityLoss(play, character, fitImplants(play, order, character, bought.filter(isImplant)), true);
  loadDeck(play, character, bought);
  changeMoney(play, character, money, { cause: "creation" });
  if (money === 0) noteInLedger(play, character, { cause: "creation" });
  if (fashionMoney > 0) play.note(text("red.card.fashionLost", { amount: fashionMoney }));
  moveIn(play, character);
  if (fixersLanguage(character)) play.update(character, { operatorLanguages: 1 });
  play.update(character, { creation: { step: "", basket: [] }, hp: { value: maxHpOf(character) } });
}

/** Programs and hardware start in the deck, as far as it has room. */
function loadDeck(play: RedPlay, character: Character, bought: readonly Goods[]): void {
  const deck = deckOf(character);
  for (const item of bought.filter(isSlotted))
    if (deck && slotsOf(character, deck, item).fits) slotIn(play, character, deck, item);
}

function moveIn(play: RedPlay, character: Character): void {
  const { situation } = play;
  const exec = rankIn(character, "exec") > 0;
  const bill = (key: string): ReturnType<typeof billFor> =>
    billFor(character, requirePacked(situation, "service", key));
  const bills = {
    housing: bill(exec ? "corporate-conapt" : "cargo-container"),
    food: bill(exec ? "good-prepak" : "kibble"),
  };
  play.update(character, { lifestyle: { bills, paidUntil: Math.round(situation.gameTime) + MONTH } });
  play.note(text("red.card.movedIn", { housing: bills.housing.name, food: bills.food.name }));
  if (exec) issueSuit(play, character);
}
