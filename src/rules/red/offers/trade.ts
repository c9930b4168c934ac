import type { Input, Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { isGoods, isHolder, isStack, quantityOf, type Goods, type Holder } from "../derive/goods.ts";
import { isImplant } from "../derive/implants.ts";
import { skillLabel } from "../derive/skills.ts";
import { ADJUST } from "../features/trade/pay.ts";
import { isBlankChip, type Ware } from "../features/trade/prices.ts";
import { BUY, SELL } from "../features/trade/shopping.ts";
import { GIVE, LOOT } from "../features/trade/transfers.ts";
import type { Account } from "../model/campaign.ts";
import { SKILL_IDS } from "../model/skills.ts";
import { isPerson, type Container, type RedFighter, type RedGear } from "../model/types.ts";
import { numberInput, offer, oneInput } from "./inputs.ts";

/** The button beside a whole stack's, which asks how many. */
const SOME = { label: text("red.market.some"), ask: true };

/** @param inBulk Whether to offer several of what does not stack, as for a Fixer who gets a sixth free. */
export function buyOffers(
  { item, reference, lot, left }: Ware,
  shop: Container | null,
  inBulk = false,
): Offer[] {
  const common = { targets: targetOf(shop), hint: undefined };
  const goods = [reference];
  const skills = SKILL_IDS.map((id) => ({ id, label: skillLabel(id) }));
  const skill = isBlankChip(item) && { inputs: [oneInput("skill", skills)], ask: true };
  if (isImplant(item)) {
    const install = { label: text("red.action.install"), hint: text("red.market.installHint") };
    const carry = {
      label: text(item.system.implant.paired ? "red.market.buyOne" : "red.action.buy"),
      hint: text("red.market.carryHint"),
    };
    return [
      offer(BUY, "item", { ...common, choices: { goods }, ...carry, ...skill }),
      offer(BUY, "action", { ...common, choices: { goods, install: true }, ...install, ...skill }),
    ];
  }
  const most = left === null ? undefined : Math.ceil(left / lot);
  const quantity: Input<"quantity"> = {
    ...numberInput("quantity", { initial: 1, min: 1, max: most }),
    ...(lot > 1 && { label: text("red.market.boxesOf", { lot }) }),
  };
  const several = { ...common, choices: { goods }, label: text("red.market.several"), inputs: [quantity] };
  return [
    ...((isStack(item) || inBulk) && most !== 1 ? [offer(BUY, "item", { ...several, ask: true })] : []),
    offer(BUY, "action", { ...common, choices: { goods } }),
  ];
}

export function sellOffers(item: Goods, shop: Container | null): Offer[] {
  return wholeOrSome(item, sellOffer(item, shop));
}

function sellOffer({ id }: Goods, shop: Container | null): Offer {
  return offer(SELL, "action", { item: id, targets: targetOf(shop), hint: undefined });
}

export function giveOffers(taker: Holder, item: Goods): Offer[] {
  return wholeOrSome(item, giveOffer(taker, item));
}

function giveOffer(taker: Holder, { id }: Goods): Offer {
  return offer(GIVE, "action", { item: id, targets: [taker.id], hint: undefined });
}

export function giveCashOffer({ id }: Holder): Offer {
  const inputs = [numberInput("amount", { min: 1 })];
  return offer(GIVE, "action", { targets: [id], hint: undefined, inputs, ask: true });
}

export function takeOffers(source: Holder, item: Goods): Offer[] {
  return wholeOrSome(item, offer(LOOT, "action", { ...taking(source), choices: { items: [item.id] } }));
}

export function takeCashOffers(source: Holder): Offer[] {
  const inputs = [numberInput("amount", { initial: source.system.money, min: 1, max: source.system.money })];
  return [
    offer(LOOT, "item", { ...taking(source), ...SOME, inputs }),
    offer(LOOT, "action", { ...taking(source), choices: { cash: true } }),
  ];
}

export function takeAllOffer({ id }: Holder): Offer {
  return offer(LOOT, "attack", { targets: [id], label: text("red.market.takeAll") });
}

function taking({ id }: Holder): Pick<Offer, "targets" | "label" | "hint"> {
  return { targets: [id], label: text("red.market.take"), hint: undefined };
}

function wholeOrSome(item: Goods, whole: Offer): Offer[] {
  const max = quantityOf(item);
  const inputs = [numberInput("quantity", { initial: 1, min: 1, max })];
  return max > 1 ? [{ ...whole, ...SOME, group: "item", inputs }, whole] : [whole];
}

function targetOf(shop: Container | null): string[] {
  return shop ? [shop.id] : [];
}

/** Its box adds the `amount` or the `total`. */
export function adjustOffer(account: Account): Offer {
  return offer(ADJUST, "sheet", { targets: [], choices: { account }, hint: undefined });
}

/** What dragging a thing from one sheet to another does. A player's things are sold to a shop. */
export function handOverOffer(item: RedGear, from: RedFighter, to: RedFighter): Offer | undefined {
  if (!isGoods(item) || !isHolder(from) || !isHolder(to)) return undefined;
  const isSale = to.type === "container" && to.system.use === "shop" && isPerson(from) && from.player;
  return isSale ? sellOffer(item, to) : giveOffer(to, item);
}
