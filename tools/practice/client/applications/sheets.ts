import { type Data, getProperty, textOf } from "../../shared/data.ts";
import { h } from "../core/dom.ts";
import { localize } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { unimplemented } from "../core/strict.ts";
import type { ClientDocument } from "../documents/document.ts";
import { Item } from "../documents/item.ts";
import { fromUuid, getDragEventData, startDrag } from "../documents/uuid.ts";
import { currentUser } from "../documents/world.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    tag: "form",
    classes: ["sheet"],
    form: { handler: () => unimplemented("the submission of a whole sheet") },
    actions: {
      editImage(this: DocumentSheetV2, _event, target): Promise<void> {
        return this.#editImage(target);
      },
    },
  };

  get document(): ClientDocument {
    if (!this.options.document) throw new Error("A document sheet needs a document.");
    return this.options.document;
  }

  override get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  override get title(): string {
    const { documentName, type = "base", _source } = this.document;
    return `${localize(`TYPES.${documentName}.${type}`)}: ${textOf(_source.name)}`;
  }

  get isEditable(): boolean {
    return this.document.pack === null && this.document.isOwner;
  }

  protected override _canRender(): boolean {
    if (!this.document.visible) notifications.warn("You do not have permission to view this sheet.");
    return this.document.visible;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: currentUser(),
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
    await super._onFirstRender(context, options);
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Form controls only: a link with a `data-action` still fires. */
  protected _toggleDisabled(disabled: boolean): void {
    const controls = ".window-content :is(input, select, textarea, button, fieldset, prose-mirror)";
    for (const control of this.element.querySelectorAll(controls))
      control.toggleAttribute("disabled", disabled);
  }

  /** Foundry opens its file picker here, then submits the form with the image's new path in it. */
  async #editImage(image: HTMLElement): Promise<void> {
    const path = image.dataset.edit;
    if (!(image instanceof HTMLImageElement) || !path)
      throw new Error("editImage needs an img with data-edit.");
    const input = h("input", {
      type: "text",
      name: "path",
      value: textOf(getProperty(this.document._source, path)),
    });
    const content = h("div", {}, h("label", { class: "form-group" }, "Image path", input));
    const chosen = getProperty(
      await DialogV2.input({ window: { title: "Choose an image" }, content }),
      "path",
    );
    if (typeof chosen !== "string" || !this.form) return;
    image.src = chosen;
    if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): ClientDocument {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = { position: { width: 600 } };

  get actor(): ClientDocument {
    return this.document;
  }

  get token(): ClientDocument | null {
    return this.document.parent;
  }

  override get title(): string {
    return this.token ? `[Token] ${textOf(this.token._source.name)}` : super.title;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this.isEditable;
      row.ondragstart = (event): void => void this._onDragStart(event);
    }
    this.element.ondragover = (event): void => event.preventDefault();
    this.element.ondrop = (event): void => {
      event.preventDefault();
      if (this._canDragDrop()) void this._onDrop(event);
    };
  }

  protected _canDragDrop(): boolean {
    return this.isEditable;
  }

  protected _onDragStart(event: DragEvent): Promise<void> {
    const id = event.currentTarget instanceof HTMLElement ? event.currentTarget.dataset.itemId : undefined;
    const item = this.actor.getEmbeddedCollection("Item").get(id);
    if (item) startDrag(event, item.toDragData());
    return Promise.resolve();
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    const dropped = await fromUuid(textOf(data.uuid));
    if (dropped instanceof Item) await this._onDropItem(event, dropped);
  }

  protected async _onDropItem(_event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const keepId = !this.actor.getEmbeddedCollection("Item").has(item.id);
    return (await Item.create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }
}
