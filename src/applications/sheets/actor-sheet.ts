import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { once } from "../../foundry/once.ts";
import { say, typeLabel } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { confirm } from "../dialogs.ts";
import { loadForm, type ClosingOptions } from "../forms/form-window.ts";
import type { LiveForm } from "../forms/live-form.ts";
import { listenForLinks } from "../links.ts";
import type { Buttons } from "../offers/buttons.ts";
import { listenForOffers } from "../offers/listen.ts";
import { keepFresh, putsOffRedraw } from "../refresh.ts";
import type { Layouts, SheetLayout } from "../ruleset-ui.ts";
import { loadLayouts, RULESET_UIS } from "../ruleset-uis.ts";
import { templatePath } from "../templates.ts";
import { draftName, editableAt, richTextView, savePicture } from "./document-form.ts";

const { ActorSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Configuration = foundry.applications.sheets.ActorSheetV2.Configuration;
type RenderOptions = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

const loadBody = once(() => import("./body.ts"));

/**
 * The window around every ruleset's actor sheet; the ruleset's layout says what is in it.
 * It is generic only because TypeScript cannot otherwise resolve the mixin.
 */
export class FlatlineActorSheet<
  C extends Context = Context,
> extends foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["flatline", "fl-window"],
    window: { resizable: true },
    form: { submitOnChange: true, handler: FlatlineActorSheet.#onSubmit },
    actions: {
      showTab: FlatlineActorSheet.#showTab,
      toggleFold: FlatlineActorSheet.#toggleFold,
      toggleEditing: FlatlineActorSheet.#toggleEditing,
      openGuide: FlatlineActorSheet.#openGuide,
      addItem: FlatlineActorSheet.#addItem,
      openItem: FlatlineActorSheet.#openItem,
      editEffects: FlatlineActorSheet.#editEffects,
      deleteItem: FlatlineActorSheet.#deleteItem,
    },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/actor"), scrollable: [".fl-scroll"] } };

  #editing = false;
  #tab = "";
  #lastDrop = Promise.resolve<Item.Implementation | null>(null);
  #buttons: Buttons | undefined;
  #form: LiveForm | undefined;
  readonly #unfolded: Record<string, boolean> = {};

  override close(options?: ClosingOptions): Promise<this> {
    this.#form?.finish();
    return super.close(options);
  }

  protected override _initializeApplicationOptions(options: DeepPartial<Configuration>): Configuration {
    const configuration = super._initializeApplicationOptions(options);
    const { ruleset, type } = configuration.document;
    const size = RULESET_UIS[ruleset?.id ?? ""]?.sizes[type];
    return { ...configuration, position: { ...configuration.position, ...size } };
  }

  protected override _canRender(options: RenderOptions): false | void {
    // Only a redraw that a write asked for has a context.
    return options.renderContext && this.rendered && putsOffRedraw(this) ? false : super._canRender(options);
  }

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<C> {
    const { actor, id } = this;
    const { ruleset } = actor;
    const [context, notes, { bodyOf }, layouts, form] = await Promise.all([
      super._prepareContext(options),
      richTextView(actor, "notes"),
      loadBody(),
      ruleset && loadLayouts(ruleset),
      this.#form ??
        loadForm(this, (control) =>
          this.isEditable ? editableAt(control, this.#itemOf(control) ?? actor) : undefined,
        ),
    ]);
    this.#form = form;
    const editing = this.#editing && this.isEditable;
    const face = {
      name: draftName(actor),
      img: actor.img,
      typeLabel: typeLabel("Actor", actor.type),
      editing,
      prefix: id,
    };
    const layout = layouts && layoutOf(actor, layouts);
    if (!ruleset || !layout) return { ...context, ...face };
    if (actor.limited) {
      const link = layout.limitedLink?.(actor.toFighter());
      return { ...context, ...face, link: link && { ...link, label: say(link.label) } };
    }

    const body = bodyOf(
      { actor, ruleset, layouts, layout },
      { id, editing, tab: this.#tab, search: form.search, unfolded: this.#unfolded },
    );
    this.#buttons = body.buttons;
    return { ...context, ...face, ...body.context, unfolded: this.#unfolded, notes };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(this.#form?.draw(parts, content) ?? parts, content, options);
  }

  protected override async _onFirstRender(context: DeepPartial<C>, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenForOffers(this.element, () => this.#buttons);
    listenForLinks(this.element, () => this.actor);
    const { actor } = this;
    if (actor.ruleset) layoutOf(actor, await loadLayouts(actor.ruleset))?.listen?.(this.element, actor);
  }

  protected override async _onRender(context: DeepPartial<C>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
    // Foundry disables every control for an observer, who may still look around.
    for (const control of this.element.querySelectorAll("[data-looks]")) control.removeAttribute("disabled");
  }

  /** A player may drop their own things on a sheet that they can only look at, to give them. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  /** Drops are taken one at a time, so that a second box of ammunition finds the first. */
  protected override _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const drop = async (): Promise<Item.Implementation | null> => {
      const { takeDrop } = await import("./drops.ts");
      const locked = this.actor.inCompendium && !this.isEditable;
      return locked || (await takeDrop(this.actor, item, event)) ? null : super._onDropItem(event, item);
    };
    return (this.#lastDrop = this.#lastDrop.then(drop, drop));
  }

  #itemOf(element: Element): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  static async #editEffects(
    this: FlatlineActorSheet,
    event: PointerEvent,
    button: HTMLElement,
  ): Promise<void> {
    if (this.isEditable && event.detail < 2)
      await (await import("./active-effects.ts")).editEffects(this.actor, button);
  }

  static async #onSubmit(this: FlatlineActorSheet, event: Event, form: HTMLFormElement): Promise<void> {
    if (this.isEditable) await savePicture(this.actor, event, form);
  }

  static async #showTab(this: FlatlineActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    this.#tab = target.dataset.show ?? "";
    await this.render();
    this.element.querySelector(".fl-scroll")?.scrollTo(0, 0);
  }

  static async #toggleFold(this: FlatlineActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    const { fold = "" } = target.dataset;
    this.#unfolded[fold] = !this.#unfolded[fold];
    await this.render();
  }

  static async #toggleEditing(this: FlatlineActorSheet): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
  }

  static async #openGuide(this: FlatlineActorSheet): Promise<void> {
    const { ruleset } = this.actor;
    if (ruleset) await (await import("./guide.ts")).openGuide(ruleset.id);
  }

  static async #addItem(this: FlatlineActorSheet, event: PointerEvent, target: HTMLElement): Promise<void> {
    const { type } = target.dataset;
    if (!this.isEditable || !type || event.detail > 1) return;
    const created = await this.actor.createEmbeddedDocuments("Item", [
      { name: typeLabel("Item", type), type },
    ]);
    await openSheet(created?.[0]);
  }

  static async #openItem(this: FlatlineActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    await openSheet(this.#itemOf(target));
  }

  static async #deleteItem(
    this: FlatlineActorSheet,
    event: PointerEvent,
    target: HTMLElement,
  ): Promise<void> {
    const item = this.#itemOf(target);
    if (!this.isEditable || !item || event.detail > 1) return;
    const message = text("sheet.reallyDelete", { item: item.name, name: this.actor.name });
    if (await confirm({ title: item.name, message, yes: text("sheet.delete") })) await item.delete();
  }
}

function layoutOf({ type }: Actor.Implementation, { sheets }: Layouts): SheetLayout | undefined {
  return sheets.find(({ types }) => types.includes(type));
}

async function openSheet(item: Item.Implementation | undefined): Promise<void> {
  if (item?.sheet instanceof foundry.applications.api.ApplicationV2) await item.sheet.render({ force: true });
}
