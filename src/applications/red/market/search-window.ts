import { say } from "../../../foundry/words.ts";
import { icon, text } from "../../../rules/core/text.ts";
import { looseGoods, type Holder } from "../../../rules/red/derive/goods.ts";
import { whyNotLoot } from "../../../rules/red/features/trade/transfers.ts";
import { isPerson } from "../../../rules/red/model/types.ts";
import { harvestable, harvestOffer } from "../../../rules/red/offers/chrome.ts";
import { takeAllOffer, takeCashOffers, takeOffers } from "../../../rules/red/offers/trade.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import { templatePath } from "../../templates.ts";
import { GIVING } from "./give-window.ts";
import { eurobucks, heldView, type GoodsView } from "./goods-view.ts";
import { TradeWindow, type Trade } from "./trade-window.ts";

interface SearchView {
  readonly sources: readonly SourceView[];
  /** Why there are no sources. */
  readonly empty: string;
}

interface SourceView {
  readonly name: string;
  readonly rows: readonly GoodsView[];
  readonly all: ButtonView | false;
  /** Why it shows no rows. */
  readonly note: string;
  readonly takesThings: boolean;
}

/** What can be taken from one container or fallen NPC, or from all the fallen on the map. */
class SearchWindow extends TradeWindow<SearchView> {
  static override DEFAULT_OPTIONS = {
    id: "flatline-search",
    window: { title: "FLATLINE.red.action.loot", icon: "fa-solid fa-sack-dollar" },
    position: { width: 560, height: 560 },
    actions: { putIn: SearchWindow.#putIn },
  };

  static override PARTS = { search: { template: templatePath("red/market/search") } };

  protected tradeView(trade: Trade): SearchView {
    const { other, around } = trade;
    const fallen = around.filter((each) => isPerson(each) && each.place && !whyNotLoot(each));
    const wanted = this.parties.stored.other !== "";
    const sources = wanted ? (other ? [other] : []) : fallen;
    return {
      sources: sources.map((source) => sourceView(trade, source)),
      empty: say(text(wanted ? "red.market.sourceGone" : "red.market.nobodyFallen")),
    };
  }

  static async #putIn(this: SearchWindow): Promise<void> {
    const { trader, other } = this.parties.stored;
    await GIVING.open({ actor: trader, other });
  }
}

/** What a player may not search stays unseen, though they can still ask the GM for it. */
function sourceView(trade: Trade, source: Holder): SourceView {
  const { name } = source;
  const barred = game.user.isGM ? null : whyNotLoot(source);
  const loose = barred ? [] : looseRows(trade, source);
  const rows = barred ? [] : [...loose, ...chromeRows(trade, source)];
  return {
    name,
    rows,
    all: (!!barred || loose.length > 0) && trade.button(takeAllOffer(source)),
    note: rows.length > 0 ? "" : say(barred ?? text("red.refuse.nothingToTake", { name })),
    takesThings: source.type === "container" && !barred,
  };
}

function looseRows({ button }: Trade, source: Holder): GoodsView[] {
  const { money } = source.system;
  const goods = looseGoods(source).map((item) =>
    heldView(source, item, takeOffers(source, item).map(button)),
  );
  if (money <= 0) return goods;
  const buttons = takeCashOffers(source).map(button);
  return [{ name: eurobucks(money), img: icon("banknote"), facts: [], buttons }, ...goods];
}

function chromeRows({ situation, trader, button }: Trade, source: Holder): GoodsView[] {
  if (!isPerson(source)) return [];
  return harvestable(trader, source).map((piece) =>
    heldView(source, piece, [button(harvestOffer(situation, trader, source, piece))]),
  );
}

export const SEARCH = new SearchWindow();
