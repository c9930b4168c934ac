import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { typeLabel } from "../../foundry/words.ts";
import { loadForm, type ClosingOptions } from "../forms/form-window.ts";
import type { LiveForm } from "../forms/live-form.ts";
import { templatePath } from "../templates.ts";
import { draftName, editableAt, richTextView, savePicture } from "./document-form.ts";

const { ItemSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;

/** The sheet of every item type, drawn from the type's shape. */
export class FlatlineItemSheet<
  C extends Context = Context,
> extends foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["flatline", "fl-window"],
    position: { width: 500, height: 600 },
    window: { resizable: true },
    form: { submitOnChange: true, handler: FlatlineItemSheet.#onSubmit },
    actions: { editEffects: FlatlineItemSheet.#editEffects },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item"), scrollable: [".fl-scroll"] } };

  #form: LiveForm | undefined;

  override close(options?: ClosingOptions): Promise<this> {
    this.#form?.finish();
    return super.close(options);
  }

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<C> {
    const { item, id } = this;
    this.#form ??= await loadForm(this, (control) =>
      this.isEditable ? editableAt(control, item) : undefined,
    );
    const [context, notes, body] = await Promise.all([
      super._prepareContext(options),
      richTextView(item, "description"),
      import("./item-body.ts").then(({ itemBodyOf }) => itemBodyOf(item, id)),
    ]);
    const kind = typeLabel("Item", item.type);
    return { ...context, name: draftName(item), img: item.img, prefix: id, kind, notes, ...body };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(this.#form?.draw(parts, content) ?? parts, content, options);
  }

  static async #editEffects(
    this: FlatlineItemSheet,
    event: PointerEvent,
    button: HTMLElement,
  ): Promise<void> {
    if (this.isEditable && event.detail < 2)
      await (await import("./active-effects.ts")).editEffects(this.item, button);
  }

  static async #onSubmit(this: FlatlineItemSheet, event: Event, form: HTMLFormElement): Promise<void> {
    if (this.isEditable) await savePicture(this.item, event, form);
  }
}
