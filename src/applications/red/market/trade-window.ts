import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { currentViewer } from "../../../foundry/secrets.ts";
import type { Offer } from "../../../rules/core/offer.ts";
import { isHiddenFrom } from "../../../rules/core/secrets.ts";
import { plainText } from "../../../rules/core/shape.ts";
import { isHolder, type Holder } from "../../../rules/red/derive/goods.ts";
import { RED } from "../../../rules/red/index.ts";
import { isPerson, type Person, type RedSituation } from "../../../rules/red/model/types.ts";
import { odds } from "../../../rules/red/odds/index.ts";
import { offers } from "../../../rules/red/offers/index.ts";
import type { Editable } from "../../forms/editable.ts";
import type { OptionView } from "../../forms/field-view.ts";
import { FormWindow } from "../../forms/form-window.ts";
import { LocalValues } from "../../forms/local-values.ts";
import { Buttons, type ButtonView } from "../../offers/buttons.ts";
import { listenForOffers } from "../../offers/listen.ts";
import { keepFresh } from "../../refresh.ts";
import type { Opening } from "../../ruleset-ui.ts";
import { registerPartials } from "../../templates.ts";
import { redSituation } from "../situation.ts";
import { figure } from "./goods-view.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

const PARTIALS = ["red/market/trader", "red/market/goods", "red/market/catalogue"];

/** What a trade window draws from. */
export interface Trade {
  readonly situation: RedSituation;
  readonly trader: Person;
  /** The shop, the container or the other person. */
  readonly other: Holder | undefined;
  /** Those on the map whom the user knows of, and the characters and containers in their Actors directory. */
  readonly around: readonly Holder[];
  readonly button: (offer: Offer) => ButtonView;
}

/** What `red/market/trader` draws. Without a trader there is nothing else to draw. */
interface TraderView {
  readonly trader?: { readonly name: string; readonly img: string; readonly money: string };
  readonly traders: readonly OptionView[] | false;
}

/** A window in which one of the user's people buys, takes or gives. It keeps up with the world as a sheet does. */
export abstract class TradeWindow<View> extends FormWindow {
  protected readonly parties = new LocalValues({ trader: plainText(), other: plainText() });
  #buttons: Buttons | undefined;

  protected abstract tradeView(trade: Trade): View;

  async open({ actor = "", other = "" }: Opening): Promise<void> {
    const trader = actor && actor !== other ? actor : (usualTrader()?.uuid ?? "");
    await this.parties.save({ trader, other });
    await registerPartials(PARTIALS);
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-search], .fl-scroll")?.focus();
  }

  protected override editableAt(_control: HTMLElement): Editable {
    return this.parties;
  }

  protected view(): TraderView | (TraderView & View) {
    const { trader: traderId, other: otherId } = this.parties.stored;
    const listed = game.actors.filter((actor) => actor.visible && isListed(actor)).map(({ uuid }) => uuid);
    const situation = redSituation([traderId, otherId, ...listed]);
    const viewer = currentViewer();
    const around = [...situation.fighters.values()]
      .filter(isHolder)
      .filter((each) => !isHiddenFrom(viewer, each));
    const own = around
      .filter(isPerson)
      .filter(
        ({ id, type, player }) => viewer.owns(id) && (player || type === "character" || id === traderId),
      );
    const trader = own.find(({ id }) => id === traderId);
    if (!trader) return { traders: partyOptions(own, undefined) };

    const buttons = new Buttons(RED, { offers, odds }, situation, this.id);
    this.#buttons = buttons;
    const others = around.filter((each) => each !== trader);
    return {
      trader: { name: trader.name, img: trader.img, money: figure(trader.system.money) },
      traders: own.length > 1 && partyOptions(own, trader),
      ...this.tradeView({
        situation,
        trader,
        other: others.find(({ id }) => id === otherId),
        around: others,
        button: (offer) => buttons.view(trader, offer),
      }),
    };
  }

  /** A row goes when its thing is taken, and the keyboard then carries on from the top of the list. */
  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const hadFocus = content.matches(":focus-within");
    super._replaceHTML(parts, content, options);
    if (hadFocus && !content.matches(":focus-within"))
      content.querySelector<HTMLElement>(".fl-scroll")?.focus({ preventScroll: true });
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    listenForOffers(this.element, () => this.#buttons);
    this.element.addEventListener("input", () => this.element.querySelector(".fl-scroll")?.scrollTo(0, 0));
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
  }
}

export function partyOptions(parties: readonly Holder[], chosen: Holder | undefined): OptionView[] {
  return parties.map((each) => ({ id: each.id, label: each.name, selected: each === chosen }));
}

/** A container whose tokens are unlinked copies is only their model. */
function isListed({ type, id, hasPlayerOwner }: Actor.Implementation): boolean {
  if (type !== "container") return type === "character" && hasPlayerOwner;
  return !game.scenes.some(({ tokens }) =>
    tokens.some(({ actorId, actorLink }) => actorId === id && !actorLink),
  );
}

/** Whom a card or a container's sheet opens it for: the selected token, or else the user's character. */
function usualTrader(): Actor.Implementation | undefined {
  const selected = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  const onTheMap = canvas.ready ? (canvas.scene?.tokens.contents ?? []) : [];
  const [picked, placed] = [selected.map(({ actor }) => actor), onTheMap.map(({ actor }) => actor)];
  return [...picked, game.user.character, ...placed, ...game.actors].flatMap((actor) =>
    actor?.type === "character" && actor.isOwner ? actor : [],
  )[0];
}
