import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadLibrary } from "../../foundry/library.ts";
import { typeLabel } from "../../foundry/words.ts";
import { listenForEdits } from "../forms/edit.ts";
import { formView } from "../forms/field-view.ts";
import { loadPartials, templatePath } from "../templates.ts";
import { editableOf, richTextView, saveNameOrPicture } from "./document-form.ts";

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

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<C> {
    const { item, id } = this;
    const [context, notes] = await Promise.all([
      super._prepareContext(options),
      richTextView(item, "description"),
      loadPartials(),
      item.ruleset && loadLibrary(item.ruleset),
    ]);
    const ruleset = item.ruleset?.id ?? "";
    const { key, ...form } = formView(editableOf(item)?.shape ?? {}, item.stored, {
      ruleset,
      prefix: id,
      named: true,
    });
    const kind = typeLabel("Item", item.type);
    return { ...context, name: item.name, img: item.img, prefix: id, kind, form, key, notes };
  }

  protected override async _onFirstRender(context: DeepPartial<C>, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenForEdits(
      this.element,
      () => (this.isEditable ? editableOf(this.item) : undefined),
      () => void this.render(),
    );
  }

  static async #onSubmit(this: FlatlineItemSheet, event: Event, form: HTMLFormElement): Promise<void> {
    if (this.isEditable) await saveNameOrPicture(this.item, event, form);
  }
}
