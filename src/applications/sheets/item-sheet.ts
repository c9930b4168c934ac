import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadLibrary } from "../../foundry/library.ts";
import { typeLabel } from "../../foundry/words.ts";
import { loadForm, type ClosingOptions } from "../forms/form-window.ts";
import type { LiveForm } from "../forms/live-form.ts";
import { templatePath } from "../templates.ts";
import { draftName, editableAt, editableOf, richTextView, savePicture } from "./document-form.ts";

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
    const [context, notes, { formOf }] = await Promise.all([
      super._prepareContext(options),
      richTextView(item, "description"),
      import("../forms/field-view.ts"),
      item.ruleset && loadLibrary(item.ruleset),
    ]);
    const { key, ...form } = formOf(editableOf(item), {
      ruleset: item.ruleset?.id ?? "",
      prefix: id,
      named: true,
    });
    const kind = typeLabel("Item", item.type);
    return { ...context, name: draftName(item), img: item.img, prefix: id, kind, form, key, notes };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(this.#form?.draw(parts, content) ?? parts, content, options);
  }

  static async #onSubmit(this: FlatlineItemSheet, event: Event, form: HTMLFormElement): Promise<void> {
    if (this.isEditable) await savePicture(this.item, event, form);
  }
}
