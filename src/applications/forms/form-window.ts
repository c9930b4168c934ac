import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadPartials } from "../templates.ts";
import type { Editable } from "./editable.ts";
import type { EditableAt, LiveForm } from "./live-form.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;
export type ClosingOptions = DeepPartial<foundry.applications.api.ApplicationV2.ClosingOptions>;

/** The form of a sheet or window. Its code and the shared partials load with the first one that opens. */
export async function loadForm(
  app: { render(): Promise<unknown> },
  editableAt: EditableAt,
): Promise<LiveForm> {
  const [{ LiveForm }] = await Promise.all([import("./live-form.ts"), loadPartials()]);
  return new LiveForm(app, editableAt);
}

/**
 * A window that can be redrawn at any moment without losing what is being typed, and that saves each field as it
 * changes. A subclass gives `PARTS`, a `view` and, if it has fields, `editableAt`. Give every control an id.
 */
export abstract class FormWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: DeepPartial<foundry.applications.api.ApplicationV2.Configuration> = {
    classes: ["flatline", "fl-window"],
    window: { resizable: true },
  };

  #form: LiveForm | undefined;

  /** What is typed in its `data-search` box. */
  protected get search(): string {
    return this.#form?.search ?? "";
  }

  /** What the templates draw, beside `prefix`: the window's id. `formOf` gives the fields for `parts/field`. */
  protected abstract view(): unknown;

  /** What a control with a `data-path` edits: `LocalValues`, `editableOf(document)` or any other `Editable`. */
  protected editableAt?(control: HTMLElement): Editable | undefined;

  override close(options?: ClosingOptions): Promise<this> {
    this.#form?.finish();
    if (this.#form) this.#form.search = "";
    return super.close(options);
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    this.#form ??= await loadForm(this, (control) => this.editableAt?.(control));
    return Object.assign(await super._prepareContext(options), { prefix: this.id }, await this.view());
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(this.#form?.draw(parts, content) ?? parts, content, options);
  }
}
