import { say } from "../../../foundry/words.ts";
import { text } from "../../../rules/core/text.ts";
import { looseGoods, quantityOf } from "../../../rules/red/derive/goods.ts";
import { humanityOf } from "../../../rules/red/derive/profile.ts";
import { salePrice, waresOf } from "../../../rules/red/features/trade/prices.ts";
import type { Container } from "../../../rules/red/model/types.ts";
import { buyOffers, sellOffers } from "../../../rules/red/offers/trade.ts";
import type { Editable } from "../../forms/editable.ts";
import type { OptionView } from "../../forms/field-view.ts";
import type { Opening } from "../../ruleset-ui.ts";
import { templatePath } from "../../templates.ts";
import { Catalogue, type CatalogueView } from "./catalogue.ts";
import { eurobucks, heldView, type GoodsView } from "./goods-view.ts";
import { partyOptions, TradeWindow, type Trade } from "./trade-window.ts";

interface ShopView {
  readonly title: string;
  readonly shops: readonly OptionView[];
  readonly gone: boolean;
  readonly humanity: { readonly value: number; readonly max: number };
  readonly deal: string | false;
  readonly selling: boolean;
  readonly closed: string | false;
  readonly catalogue: CatalogueView | false;
  readonly forSale: readonly GoodsView[] | false;
}

/** Buying and selling, at list price or at one of the GM's shops. */
class ShopWindow extends TradeWindow<ShopView> {
  static override DEFAULT_OPTIONS = {
    id: "flatline-shop",
    window: { title: "FLATLINE.red.market.shop", icon: "fa-solid fa-cart-shopping" },
    position: { width: 780, height: 680 },
    actions: { showMore: ShopWindow.#showMore, showSide: ShopWindow.#showSide },
  };

  static override PARTS = { shop: { template: templatePath("red/market/shop") } };

  readonly #catalogue = new Catalogue();
  #selling = false;

  /** Its `page` is a shelf, or `sell`. */
  override async open(opening: Opening): Promise<void> {
    this.#selling = opening.page === "sell";
    await this.#catalogue.filters.save({ shelf: opening.page ?? "" });
    await super.open(opening);
  }

  protected override editableAt(control: HTMLElement): Editable {
    return control.closest(".fl-catalogue") ? this.#catalogue.filters : this.parties;
  }

  protected tradeView(trade: Trade): ShopView {
    const { situation, trader, other, around, button } = trade;
    const shops = around
      .filter((each) => each.type === "container")
      .filter(({ system }) => system.use === "shop");
    const shop = shops.find((each) => each === other) ?? null;
    const { deal, money } = trader.system;
    // A shop that has gone must not turn into the open market, which has other prices.
    const gone = !shop && this.parties.stored.other !== "";
    const locked = shop?.system.locked && !game.user.isGM && text("red.refuse.closed", { name: shop.name });
    const closed = gone ? text("red.market.shopGone") : locked;
    const catalogue = (): CatalogueView =>
      this.#catalogue.view(waresOf(situation, shop), {
        library: situation.library,
        search: this.search,
        money,
        buttonsFor: (ware) => buyOffers(ware, shop, deal === "oneFree").map(button),
      });
    return {
      title: shop?.name ?? say(text(gone ? "red.market.shop" : "red.market.street")),
      shops: partyOptions(shops, shop ?? undefined),
      gone,
      humanity: humanityOf(trader),
      deal: deal !== "none" && say(text("red.card.dealWon", { deal: text(`red.deal.${deal}`) })),
      selling: this.#selling,
      closed: !!closed && say(closed),
      catalogue: !closed && !this.#selling && catalogue(),
      forSale: !closed && this.#selling && saleRows(trade, shop),
    };
  }

  static async #showMore(this: ShopWindow): Promise<void> {
    this.#catalogue.showMore();
    await this.render();
  }

  static async #showSide(this: ShopWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#selling = target.dataset.side === "sell";
    await this.render();
  }
}

function saleRows({ situation, trader, button }: Trade, shop: Container | null): GoodsView[] {
  return looseGoods(trader).map((item) => ({
    ...heldView(trader, item, sellOffers(item, shop).map(button)),
    price: eurobucks(salePrice(situation, trader, shop, { item, quantity: quantityOf(item) })),
  }));
}

export const SHOP = new ShopWindow();
