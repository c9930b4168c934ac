import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice, textsChoice } from "../../../core/choices.ts";
import { requireItem, requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { isSameModel } from "../../derive/chrome-tree.ts";
import { findGoods, looseGoods, referenceTo } from "../../derive/goods.ts";
import { installedImplants, isImplant, wornHost, type Implant } from "../../derive/implants.ts";
import type { Profile } from "../../derive/profile.ts";
import { spendMoney } from "../../mechanics/accounts.ts";
import { requireCalm, takeAction } from "../../mechanics/budget.ts";
import { itemsNamed } from "../../mechanics/goods.ts";
import type { Person, RedItem, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { basketOf, purchase, requireWare, shopOf, type BasketLine } from "../trade/purchase.ts";
import { fitImplants, needsNoSurgery, takeHumanityLoss, takeOut } from "./fitting.ts";

const INSTALL_CHOICES = defineChoices({ goods: textsChoice(), host: textChoice(), skill: textChoice() });

export const INSTALL = defineAction({ id: "install", choices: INSTALL_CHOICES, run: install });

/** Paid surgery for the order's item and any `goods`. What is not carried is bought, and so is the rest of a pair. */
function install(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const shop = shopOf(play, order);
  const host = INSTALL_CHOICES.host(order);
  const inGear = findGoods(person.items, host)?.type === "gear";
  const wanted = itemsNamed(order, INSTALL_CHOICES.goods(order));
  if (wanted.length === 0) refuse(text("red.refuse.nothingNamed"));

  const owned: Implant[] = [];
  const toBuy: BasketLine[] = [];
  const obtain = (name: string, like?: Implant): Implant => {
    const spares = looseGoods(person)
      .filter(isImplant)
      .filter((each) => !owned.includes(each));
    const spare = like ? spares.find((each) => isSameModel(each, like)) : findGoods(spares, name);
    if (spare) {
      owned.push(spare);
      return spare;
    }
    const fitted = person.items.find(({ id }) => id === name);
    if (fitted && name === order.item)
      refuse(
        text(isImplant(fitted) ? "red.refuse.alreadyInstalled" : "red.refuse.wrongItem", {
          item: fitted.name,
        }),
      );
    const ware = requireWare(play.situation, shop, name, isImplant);
    toBuy.push({ ware, lots: 1, skill: INSTALL_CHOICES.skill(order) });
    return isImplant(ware.item) ? ware.item : refuse(text("red.refuse.wrongItem", { item: ware.item.name }));
  };
  const pieces = wanted.map((name) => obtain(name));
  if (!inGear) for (const half of unpaired(person, pieces)) obtain(referenceTo(half), half);

  const surgical = inGear ? [] : owned.filter((piece) => !needsNoSurgery(person, piece));
  if (toBuy.length === 0 && surgical.length === 0 && owned.length === 1 && !inGear)
    takeAction(play, order, actor);
  else requireCalm(play, order);

  const bought = purchase(play, order, { buyer: person, shop }, basketOf(toBuy)).filter(isImplant);
  const place = (piece: Implant): number => pieces.findIndex((each) => isSameModel(each, piece));
  const all = [...owned, ...bought].sort((a, b) => place(a) - place(b));
  const found = surgical.filter(({ system }) => !system.implant.prepaid);
  const fitted = fitImplants(play, order, person, all, host);
  paySurgeon(play, order, person, found);
  takeHumanityLoss(play, person, fitted);
}

/** One piece of each paired option that would be left without its other half. */
export function unpaired(person: Person, pieces: readonly Implant[]): Implant[] {
  const all = [...installedImplants(person).filter((piece) => !wornHost(person, piece)), ...pieces];
  return pieces.filter(
    (piece, i) =>
      piece.system.implant.paired &&
      pieces.findIndex((each) => isSameModel(each, piece)) === i &&
      all.filter((each) => isSameModel(each, piece)).length % 2 === 1,
  );
}

export const UNINSTALL = defineAction({ id: "uninstall", run: uninstall });

/** Our ruling: taking a piece out costs nothing. It gives back maximum Humanity, but no Humanity. */
function uninstall(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const piece = requireItem(person, order.item);
  const item = piece.name;
  if (!isImplant(piece) || !piece.system.installed) refuse(text("red.refuse.notInstalled", { item }));
  if (needsNoSurgery(person, piece)) takeAction(play, order, actor);
  else requireCalm(play, order);

  const inBody = (each: Implant): boolean => each.system.implant.paired && !wornHost(person, each);
  const halves = installedImplants(person).filter(inBody);
  // Half a pair does nothing, so the other half comes out too.
  for (const removed of takeOut(play, person, piece).filter((each) => halves.includes(each))) {
    const other = halves.find((each) => each.system.installed && isSameModel(each, removed));
    if (other) takeOut(play, person, other);
  }
}

/** The grade of surgery that a piece needs, with its fee and its DV, or null if it needs none. */
export function surgeryFor(
  situation: Pick<RedSituation, "library">,
  { system }: Implant,
): RedItem<"service"> | null {
  const { clinic } = system.implant;
  return clinic === "none" ? null : requirePacked(situation, "service", `surgery-${clinic}`);
}

function paySurgeon(play: RedPlay, order: RedOrder, person: Person, pieces: readonly Implant[]): void {
  const price = pieces.reduce((sum, piece) => sum + (surgeryFor(play.situation, piece)?.system.cost ?? 0), 0);
  if (price === 0) return;
  play.note(text("red.card.surgeryFee", { price }));
  spendMoney(play, order, person, price, {
    cause: "surgery",
    reason: pieces.map(({ name }) => name).join(", "),
  });
}
