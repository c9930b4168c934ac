import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadRuleset } from "../../foundry/loading.ts";
import { inform, say } from "../../foundry/words.ts";
import { MOST_TOKENS } from "../../import/limits.ts";
import { tidyName } from "../../import/names.ts";
import { clamp } from "../../rules/core/data.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { isTag } from "../dom.ts";
import { FormWindow, type ClosingOptions } from "../forms/form-window.ts";
import { templatePath } from "../templates.ts";
import { CHOICES } from "./arrival.ts";
import { Intake } from "./intake.ts";
import { Picker } from "./picker.ts";
import { place, type Group } from "./place.ts";
import { previewOf } from "./preview.ts";
import { asPlainText, reportOn } from "./report.ts";
import { Saver } from "./saver.ts";
import { statusOf } from "./status.ts";
import { enabledRulesets } from "../../foundry/settings.ts";
import { rulesetChoice } from "./ruleset-choice.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

const TABS = ["bring", "pick"] as const;

/** Milliseconds. A paste is previewed at once, and typing when it pauses. */
const TYPING_PAUSE = 200;

/** Characters. A browser takes minutes to lay out megabytes in a text box, so a longer paste is taken as a file. */
const LONGEST_PASTE = 100_000;

/** Actors previewed at first, and with each click for more. */
const PAGE = 20;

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

  readonly #intake = new Intake({
    onProgress: (): void => void this.#show(),
    onRead: (): Promise<void> => this.#show("source", "list"),
  });
  readonly #batch = this.#intake.batch;
  readonly #saver = new Saver((): void => void this.#show());
  readonly #picker = new Picker();
  #tab: (typeof TABS)[number] = "bring";
  #search = "";
  #fault: Text | undefined;
  #isBusy = false;
  #shown = PAGE;
  #longPastes = 0;
  #typing: ReturnType<typeof setTimeout> | undefined;

  override close(options?: ClosingOptions): Promise<this> {
    this.#intake.cancel();
    return super.close(options);
  }

  protected override async view(): Promise<object> {
    const isPicking = this.#tab === "pick";
    const { ruleset } = this.#intake;
    await Promise.all([loadRuleset(ruleset), isPicking && this.#picker.load(ruleset)]);
    const share = this.#intake.share ?? this.#saver.share;
    const { pasted, fileNames, arrivals, unsaved } = this.#batch;
    const tokens = this.#groups.reduce((all, { count }) => all + count, 0);
    const stage = isPicking ? "chosen" : arrivals.length > 0 && unsaved.length === 0 ? "imported" : "read";
    return {
      tabList: TABS.map((id) => ({ id, label: say(text(`import.tab.${id}`)), active: id === this.#tab })),
      ...rulesetChoice(ruleset),
      isPicking,
      pasted,
      fileNames,
      search: this.#search,
      ...(isPicking ? { shelves: this.#picker.view(this.#search) } : previewOf(this.#batch, this.#shown)),
      status: say(isPicking ? text("import.status.chosen", { tokens }) : (statusOf(this.#batch) ?? "")),
      fault: this.#fault && say(this.#fault),
      action: stage === "read" ? "save" : "place",
      label: say(stage === "read" ? text("import.import") : text("import.place", { tokens })),
      isIdle: this.#intake.share !== undefined || (stage === "read" ? arrivals.length === 0 : tokens === 0),
      isBusy: this.#isBusy,
      doing: share !== undefined && say(text(this.#isBusy ? "import.saving" : "import.reading")),
      share,
    };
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

  get #groups(): Group[] {
    if (this.#tab === "pick") return this.#picker.groups;
    return this.#batch.entries.flatMap(({ actor, count }) => (actor ? { actor, count } : []));
  }

  async #show(...parts: (keyof typeof ImportWindow.PARTS)[]): Promise<void> {
    if (this.rendered) await this.render({ parts: [...parts, "footer"] });
  }

  #onInput(event: Event): void {
    const { target } = event;
    this.#fault = undefined;
    if (isTag(target, "textarea")) {
      const isTyping = "inputType" in event && /^(insertText|delete)/.test(String(event.inputType));
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#readPaste(), isTyping ? TYPING_PAUSE : 0);
    }
    if (!isTag(target, "input")) return;
    if (target.type === "number") this.#setCount(target);
    if (target.type === "search") {
      this.#search = target.value;
      void this.#show("list");
    }
    const entry = "name" in target.dataset && this.#batch.entries[Number(target.dataset.key)];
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
    const entry = this.#batch.entries[Number(key)];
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
    if (source !== undefined) this.#intake.paste(source);
  }

  #addFiles(files: Iterable<File>): void {
    this.#readPaste();
    this.#tab = "bring";
    this.#intake.add(files);
  }

  #setCount({ value, dataset: { key = "" } }: HTMLInputElement): void {
    const count = clamp(Math.round(Number(value)), 0, MOST_TOKENS);
    const entry = this.#batch.entries[Number(key)];
    if (entry) entry.count = count;
    else this.#picker.counts.set(key, count);
    void this.#show();
  }

  /** One write at a time, so that a double click neither imports nor places twice. A refusal stays in view. */
  async #write(work: () => Promise<void>): Promise<void> {
    if (this.#isBusy) return;
    [this.#isBusy, this.#fault] = [true, undefined];
    try {
      await this.#show();
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#fault = error.refusal.reason;
    } finally {
      this.#isBusy = false;
      await this.#show("list");
    }
  }

  static async #showTab(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    [this.#tab, this.#fault] = [target.dataset.show === "pick" ? "pick" : "bring", undefined];
    await this.#show("source", "list");
  }

  static async #useRuleset(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    const ruleset = enabledRulesets().find(({ id }) => id === target.dataset.ruleset);
    if (ruleset) this.#intake.switchTo(ruleset);
    await this.#show("source", "list");
    this.element.querySelector("textarea")?.focus();
  }

  static #chooseFiles(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>("input[type=file]")?.click();
  }

  static async #removeFile(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    this.#batch.removeFile(target.dataset.file ?? "");
    await this.#show("source", "list");
  }

  static #cancel(this: ImportWindow): void {
    this.#intake.cancel();
    this.#saver.cancel();
  }

  static async #chooseAll(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    for (const entry of this.#batch.unsaved)
      entry.choice = target.dataset.choice === "update" ? "update" : "skip";
    await this.#show("list");
  }

  static async #copyReport(this: ImportWindow): Promise<void> {
    await game.clipboard.copyPlainText(asPlainText(reportOn(this.#batch)));
    inform(text("import.report.copied"));
  }

  static async #showMore(this: ImportWindow): Promise<void> {
    this.#shown += PAGE;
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
      await this.#intake.idle;
      await this.#saver.run(this.#batch);
    });
  }

  static async #place(this: ImportWindow, event: MouseEvent): Promise<void> {
    // Place takes the place of Import, and the second half of a double click must not reach it.
    if (event.detail > 1) return;
    await this.#write(async () => {
      inform(text("import.placed", { tokens: await place(this.#groups) }));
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
