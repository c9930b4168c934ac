import { actorAt, currentTargets } from "../../../foundry/situation.ts";
import { icon } from "../../../rules/core/text.ts";
import { looseGoods, type Holder } from "../../../rules/red/derive/goods.ts";
import { giveCashOffer, giveOffers } from "../../../rules/red/offers/trade.ts";
import type { OptionView } from "../../forms/field-view.ts";
import type { Opening } from "../../ruleset-ui.ts";
import { templatePath } from "../../templates.ts";
import { eurobucks, heldView, type GoodsView } from "./goods-view.ts";
import { partyOptions, TradeWindow, type Trade } from "./trade-window.ts";

interface GiveView {
  readonly takers: readonly OptionView[];
  readonly chosen: boolean;
  readonly rows: readonly GoodsView[];
}

/** Handing things and money to someone else, or putting them in a container. */
class GiveWindow extends TradeWindow<GiveView> {
  static override DEFAULT_OPTIONS = {
    id: "flatline-give",
    window: { title: "FLATLINE.red.action.give", icon: "fa-solid fa-hand-holding" },
    position: { width: 560, height: 560 },
  };

  static override PARTS = { give: { template: templatePath("red/market/give") } };

  override open({ actor, other }: Opening): Promise<void> {
    return super.open({ actor, other: other || currentTargets().find((id) => id !== actor) });
  }

  protected tradeView(trade: Trade): GiveView {
    const { other, around } = trade;
    // A player has to target an NPC first, so that the list gives away nobody who is out of sight.
    const targets = currentTargets();
    const known = around.filter(
      (each) => each.player || each === other || targets.includes(each.id) || actorAt(each.id)?.visible,
    );
    const takers = known.sort((a, b) => Number(b.player) - Number(a.player) || a.name.localeCompare(b.name));
    return { takers: partyOptions(takers, other), chosen: !!other, rows: giftRows(trade, other) };
  }
}

function giftRows({ trader, button }: Trade, taker: Holder | undefined): GoodsView[] {
  const cash = {
    name: eurobucks(trader.system.money),
    img: icon("banknote"),
    facts: [],
    buttons: taker ? [button(giveCashOffer(taker))] : [],
  };
  const goods = looseGoods(trader).map((item) =>
    heldView(trader, item, taker ? giveOffers(taker, item).map(button) : []),
  );
  return [cash, ...goods];
}

export const GIVING = new GiveWindow();
