import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { situationFor } from "../../foundry/situation.ts";
import { say, sayIfAny } from "../../foundry/words.ts";
import { icon, text } from "../../rules/core/text.ts";
import { loadForm } from "../forms/form-window.ts";
import type { LiveForm } from "../forms/live-form.ts";
import { listenForLinks } from "../links.ts";
import type { Buttons } from "../offers/buttons.ts";
import { listenForOffers } from "../offers/listen.ts";
import { keepFresh } from "../refresh.ts";
import { loadLayouts } from "../ruleset-uis.ts";
import { commonContext, type CommonContext } from "../sheets/actor-context.ts";
import { panelView, type PanelView } from "../sheets/body.ts";
import { editableOf } from "../sheets/document-form.ts";
import { SheetKit } from "../sheets/sheet-kit.ts";
import type { RowView } from "../sheets/views.ts";
import { templatePath } from "../templates.ts";
import { fireVolley, volleyView, type VolleyView } from "./volley.ts";
import { selectedActors } from "./selected.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

interface ActorHud extends CommonContext {
  readonly title: string;
  readonly rows: readonly RowView[];
  readonly page: PanelView | undefined;
}

interface VolleyHud {
  readonly title: string;
  readonly volley: VolleyView;
}

/** The selected token's attacks and actions, over the map. With several selected, the GM gets a volley. */
export class ActionHud extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "flatline-hud",
    tag: "aside",
    classes: ["flatline", "flatline-hud"],
    window: { frame: false, positioned: false },
    actions: { toggleFold: ActionHud.#toggleFold, openItem: ActionHud.#openItem, volley: ActionHud.#volley },
  };

  static override PARTS = { hud: { template: templatePath("sheets/hud"), scrollable: [".fl-scroll"] } };

  #buttons: Buttons | undefined;
  #form: LiveForm | undefined;
  readonly #unfolded: Record<string, boolean> = { hud: true };

  /** Foundry lifts an application with each forced render and each click. This one belongs beneath every window. */
  override bringToFront(): void {
    this.element.style.removeProperty("z-index");
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const context = await super._prepareContext(options);
    this.#form ??= await loadForm(this, () => selectedActors().map(editableOf)[0]);
    const actors = selectedActors();
    const shown = await (actors.length > 1 ? volleyContext(actors) : this.#actorContext(actors[0]));
    return Object.assign(context, { prefix: this.id, unfolded: this.#unfolded }, shown);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(this.#form?.draw(parts, content) ?? parts, content, options);
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.ariaLabel = say(text("hud.name"));
    listenForOffers(this.element, () => this.#buttons);
    listenForLinks(this.element, () => selectedActors()[0]);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
  }

  async #actorContext(actor: Actor.Implementation | undefined): Promise<ActorHud | null> {
    if (!actor?.ruleset || actor.sheet?.rendered) return null;
    const layouts = await loadLayouts(actor.ruleset);
    const situation = situationFor(actor, actor.ruleset);
    const fighter = situation.fighters.get(actor.uuid) ?? actor.toFighter();
    const kit = new SheetKit(actor, actor.ruleset, layouts, situation, fighter, {
      id: this.id,
      editing: false,
      tab: "",
      search: this.#form?.search ?? "",
      unfolded: this.#unfolded,
    });
    this.#buttons = kit.allButtons;

    const armed = new Set(kit.offers.flatMap(({ group, item = "" }) => (group === "attack" ? item : [])));
    const rows = [...armed].map((id) => {
      const item = fighter.items.find((each) => each.id === id);
      if (!item)
        return kit.unarmedRow(
          sayIfAny(`${kit.ruleset.id}.hud.unarmed`) ?? text("hud.unarmed"),
          icon("punch"),
        );
      const rounds = actor.items.get(id)?.ammunition;
      return kit.row(item, { meter: !!rounds && { label: text("hud.rounds"), value: rounds } });
    });
    return {
      ...commonContext(kit),
      title: fighter.name,
      rows,
      page: layouts.hud && panelView(kit, layouts.hud),
    };
  }

  static async #toggleFold(
    this: ActionHud,
    _event: Event,
    { dataset: { fold = "" } }: HTMLElement,
  ): Promise<void> {
    this.#unfolded[fold] = !this.#unfolded[fold];
    await this.render();
  }

  static async #openItem(_event: Event, target: HTMLElement): Promise<void> {
    const id = target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const sheet = selectedActors()[0]?.items.get(id)?.sheet;
    if (sheet instanceof ApplicationV2) await sheet.render({ force: true });
  }

  static async #volley(event: PointerEvent, button: HTMLElement): Promise<void> {
    if (event.detail > 1 || button.ariaBusy) return;
    button.ariaBusy = "true";
    await fireVolley(selectedActors()).finally(() => (button.ariaBusy = null));
  }
}

async function volleyContext(actors: readonly Actor.Implementation[]): Promise<VolleyHud> {
  return { title: say(text("hud.selected", { count: actors.length })), volley: await volleyView(actors) };
}
