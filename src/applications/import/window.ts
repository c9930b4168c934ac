import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { inform, say } from "../../foundry/words.ts";
import { tidyName } from "../../import/names.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { text } from "../../rules/core/text.ts";
import { isTag } from "../dom.ts";
import { FormWindow, type ClosingOptions } from "../forms/form-window.ts";
import { templatePath } from "../templates.ts";
import { CHOICES } from "./arrival.ts";
import { place } from "./place.ts";
import { asPlainText, reportOn } from "./report.ts";
import { ImportState, type ImportView } from "./state.ts";
import { enabledRulesets } from "../../foundry/settings.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** Milliseconds. A paste is previewed at once, and typing when it pauses. */
const TYPING_PAUSE = 200;

/** Characters. A browser takes minutes to lay out megabytes in a text box, so a longer paste is taken as a file. */
const LONGEST_PASTE = 100_000;

/** From a paste or a file to the tracker: preview, import, place. It also places NPCs that are ready already. */
class ImportWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "flatline-import",
    classes: ["flatline", "fl-window", "fl-import"],
    window: { title: "FLATLINE.import.title", resizable: true },
    position: { width: 900, height: 700 },
    actions: {
      showTab: ImportWindow.#showTab,
      useRuleset: ImportWindow.#useRuleset,
      chooseFiles: ImportWindow.#chooseFiles,
      removeFile: ImportWindow.#removeFile,
      cancel: ImportWindow.#cancel,
      chooseAll: ImportWindow.#chooseAll,
      copyReport: ImportWindow.#copyReport,
      showMore: ImportWindow.#showMore,
      step: ImportWindow.#step,
      save: ImportWindow.#save,
      place: ImportWindow.#place,
    },
  };

  /** The source is a part of its own, so that the preview can follow typing without moving the caret. */
  static override PARTS = {
    source: { template: templatePath("import/source") },
    list: {
      template: templatePath("import/list"),
      templates: ["card", "count", "field", "remarks", "report"].map((name) =>
        templatePath(`import/${name}`),
      ),
      scrollable: [".fl-scroll"],
    },
    footer: { template: templatePath("import/footer") },
  };

  readonly #state = new ImportState({
    onProgress: (): void => void this.#show(),
    onRead: (): Promise<void> => this.#show("source", "list"),
  });
  #longPastes = 0;
  #typing: ReturnType<typeof setTimeout> | undefined;

  override close(options?: ClosingOptions): Promise<this> {
    this.#state.intake.cancel();
    return super.close(options);
  }

  protected override view(): Promise<ImportView> {
    return this.#state.view();
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => this.#onInput(event));
    this.element.addEventListener("change", (event) => this.#onChange(event));
    this.element.addEventListener("paste", (event) => this.#onPaste(event));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#addFiles(event.dataTransfer.files);
    });
    this.element.querySelector("textarea")?.focus();
  }

  async #show(...parts: (keyof typeof ImportWindow.PARTS)[]): Promise<void> {
    if (this.rendered) await this.render({ parts: [...parts, "footer"] });
  }

  #onInput(event: Event): void {
    const { target } = event;
    this.#state.fault = undefined;
    if (isTag(target, "textarea")) {
      const isTyping = "inputType" in event && /^(insertText|delete)/.test(String(event.inputType));
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#readPaste(), isTyping ? TYPING_PAUSE : 0);
    }
    if (!isTag(target, "input")) return;
    if (target.type === "number") this.#setCount(target);
    if (target.type === "search") {
      this.#state.search = target.value;
      void this.#show("list");
    }
    const entry = "name" in target.dataset && this.#state.batch.entries[Number(target.dataset.key)];
    if (entry) entry.name = tidyName(target.value) || entry.read.fighter.name;
  }

  #onChange({ target }: Event): void {
    if (isTag(target, "input") && target.files) {
      this.#addFiles(target.files);
      // The same file may be chosen again once it is corrected.
      target.value = "";
    }
    if (!isTag(target, "input") && !isTag(target, "select")) return;
    const { key, field } = target.dataset;
    const entry = this.#state.batch.entries[Number(key)];
    if (!entry || target.type === "number") return;
    if (field) entry.correct(field, target.value);
    if ("choice" in target.dataset) entry.choice = CHOICES.find((id) => id === target.value) ?? entry.choice;
    void this.#show("list");
  }

  #onPaste(event: ClipboardEvent): void {
    const source = event.clipboardData?.getData("text/plain") ?? "";
    if (!isTag(event.target, "textarea") || source.length <= LONGEST_PASTE) return;
    event.preventDefault();
    this.#addFiles([new File([source], say(text("import.longPaste", { number: ++this.#longPastes })))]);
  }

  #readPaste(): void {
    const source = this.rendered ? this.element.querySelector("textarea")?.value : undefined;
    if (source !== undefined) this.#state.intake.paste(source);
  }

  #addFiles(files: Iterable<File>): void {
    this.#readPaste();
    this.#state.tab = "bring";
    this.#state.intake.add(files);
  }

  #setCount({ value, dataset: { key = "" } }: HTMLInputElement): void {
    this.#state.setCount(key, value);
    void this.#show();
  }

  /** One write at a time, so that a double click neither imports nor places twice. A refusal stays in view. */
  async #write(work: () => Promise<void>): Promise<void> {
    if (this.#state.isBusy) return;
    [this.#state.isBusy, this.#state.fault] = [true, undefined];
    try {
      await this.#show();
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#state.fault = error.refusal.reason;
    } finally {
      this.#state.isBusy = false;
      await this.#show("list");
    }
  }

  static async #showTab(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    [this.#state.tab, this.#state.fault] = [target.dataset.show === "pick" ? "pick" : "bring", undefined];
    await this.#show("source", "list");
  }

  static async #useRuleset(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    const ruleset = enabledRulesets().find(({ id }) => id === target.dataset.ruleset);
    if (ruleset) this.#state.intake.switchTo(ruleset);
    await this.#show("source", "list");
    this.element.querySelector("textarea")?.focus();
  }

  static #chooseFiles(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>("input[type=file]")?.click();
  }

  static async #removeFile(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    this.#state.batch.removeFile(target.dataset.file ?? "");
    await this.#show("source", "list");
  }

  static #cancel(this: ImportWindow): void {
    this.#state.intake.cancel();
    this.#state.saver.cancel();
  }

  static async #chooseAll(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    for (const entry of this.#state.batch.unsaved)
      entry.choice = target.dataset.choice === "update" ? "update" : "skip";
    await this.#show("list");
  }

  static async #copyReport(this: ImportWindow): Promise<void> {
    await game.clipboard.copyPlainText(asPlainText(reportOn(this.#state.batch)));
    inform(text("import.report.copied"));
  }

  static async #showMore(this: ImportWindow): Promise<void> {
    this.#state.showMore();
    await this.#show("list");
  }

  static #step(this: ImportWindow, _event: Event, target: HTMLElement): void {
    const input = target.parentElement?.querySelector("input");
    if (!input) return;
    input.stepUp(Number(target.dataset.by));
    this.#setCount(input);
  }

  static async #save(this: ImportWindow): Promise<void> {
    this.#readPaste();
    await this.#write(async () => {
      await this.#state.intake.idle;
      await this.#state.saver.run(this.#state.batch);
    });
  }

  static async #place(this: ImportWindow, event: MouseEvent): Promise<void> {
    // Place takes the place of Import, and the second half of a double click must not reach it.
    if (event.detail > 1) return;
    await this.#write(async () => {
      inform(text("import.placed", { tokens: await place(this.#state.groups) }));
      await this.close();
    });
  }
}

let current: ImportWindow | undefined;

/** Each opening starts afresh, and a second click only brings the window to the front. */
export async function openImport(): Promise<void> {
  if (!current) {
    current = new ImportWindow();
    current.addEventListener("close", () => (current = undefined));
  }
  await current.render({ force: true });
}
