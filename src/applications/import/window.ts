import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadRuleset } from "../../foundry/loading.ts";
import { inform, say } from "../../foundry/words.ts";
import { MOST_TOKENS } from "../../import/limits.ts";
import { tidyName } from "../../import/names.ts";
import { clamp } from "../../rules/core/data.ts";
import { refuse, Refused } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { isTag } from "../dom.ts";
import { templatePath } from "../templates.ts";
import { Batch } from "./batch.ts";
import { Picker } from "./picker.ts";
import { place, type Group } from "./place.ts";
import { previewOf } from "./preview.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

const TABS = ["bring", "pick"] as const;

/** Milliseconds. A paste is previewed at once, and typing when it pauses. */
const TYPING_PAUSE = 200;

/** Characters. A browser takes minutes to lay out megabytes in a text box, so a longer paste is taken as a file. */
const LONGEST_PASTE = 100_000;

/** From a paste or a file to the tracker: preview, import, place. It also places NPCs that are ready already. */
class ImportWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "flatline-import",
    classes: ["flatline", "fl-window", "fl-import"],
    window: { title: "FLATLINE.import.title", resizable: true },
    position: { width: 600, height: 700 },
    actions: {
      showTab: ImportWindow.#showTab,
      chooseFiles: ImportWindow.#chooseFiles,
      removeFile: ImportWindow.#removeFile,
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
      templates: [templatePath("import/count")],
      scrollable: [".fl-scroll"],
    },
    footer: { template: templatePath("import/footer") },
  };

  readonly #batch = new Batch();
  readonly #picker = new Picker();
  #tab: (typeof TABS)[number] = "bring";
  #search = "";
  #fault: Text | undefined;
  #isBusy = false;
  #longPastes = 0;
  #typing: ReturnType<typeof setTimeout> | undefined;

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const isPicking = this.#tab === "pick";
    const [context] = await Promise.all([
      super._prepareContext(options),
      loadRuleset({ id: "red" }),
      isPicking && this.#picker.load(),
    ]);
    const { pasted, fileNames, entries, unsaved, remarks } = this.#batch;
    const tokens = this.#groups.reduce((all, { count }) => all + count, 0);
    const toCheck = entries.reduce((all, { read }) => all + read.remarks.length, remarks.length);
    const stage = isPicking ? "chosen" : entries.length > 0 && unsaved.length === 0 ? "imported" : "read";
    return Object.assign(context, {
      tabList: TABS.map((id) => ({ id, label: say(text(`import.tab.${id}`)), active: id === this.#tab })),
      isPicking,
      pasted,
      fileNames,
      search: this.#search,
      ...(isPicking ? { shelves: this.#picker.view(this.#search) } : previewOf(this.#batch)),
      status:
        (isPicking || entries.length > 0) &&
        say(text(`import.status.${stage}`, { actors: entries.length, remarks: toCheck, tokens })),
      fault: this.#fault && say(this.#fault),
      action: stage === "read" ? "save" : "place",
      label: say(stage === "read" ? text("import.import") : text("import.place", { tokens })),
      isIdle: stage === "read" ? entries.length === 0 : tokens === 0,
      isBusy: this.#isBusy,
    });
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => this.#onInput(event));
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input") && target.files) void this.#addFiles(target.files);
    });
    this.element.addEventListener("paste", (event) => this.#onPaste(event));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.#addFiles(event.dataTransfer.files);
    });
    this.element.querySelector("textarea")?.focus();
  }

  get #groups(): Group[] {
    if (this.#tab === "pick") return this.#picker.groups;
    return this.#batch.entries.flatMap(({ id = "", count }) => {
      const actor = game.actors.get(id);
      return actor ? { actor, count } : [];
    });
  }

  async #show(...parts: (keyof typeof ImportWindow.PARTS)[]): Promise<void> {
    await this.render({ parts: [...parts, "footer"] });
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
    const entry = target.type === "text" && this.#batch.entries[Number(target.dataset.key)];
    if (entry) entry.name = tidyName(target.value) || entry.read.fighter.name;
  }

  #onPaste(event: ClipboardEvent): void {
    const source = event.clipboardData?.getData("text/plain") ?? "";
    if (!isTag(event.target, "textarea") || source.length <= LONGEST_PASTE) return;
    event.preventDefault();
    void this.#addFiles([new File([source], say(text("import.longPaste", { number: ++this.#longPastes })))]);
  }

  #readPaste(): void {
    const source = this.rendered ? this.element.querySelector("textarea")?.value : undefined;
    if (source === undefined || source === this.#batch.pasted) return;
    this.#batch.paste(source);
    void this.#show("list");
  }

  async #addFiles(files: Iterable<File>): Promise<void> {
    this.#readPaste();
    await this.#batch.addFiles([...files]);
    this.#tab = "bring";
    await this.#show("source", "list");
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
      if (this.rendered) await this.#show("list");
    }
  }

  static async #showTab(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    [this.#tab, this.#fault] = [target.dataset.show === "pick" ? "pick" : "bring", undefined];
    await this.#show("source", "list");
  }

  static #chooseFiles(this: ImportWindow): void {
    this.element.querySelector<HTMLInputElement>("input[type=file]")?.click();
  }

  static async #removeFile(this: ImportWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#readPaste();
    this.#batch.removeFile(target.dataset.file ?? "");
    await this.#show("source", "list");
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
      await this.#batch.save();
      const { entries, unsaved } = this.#batch;
      if (unsaved.length > 0)
        refuse(
          text("import.refuse.notSaved", { saved: entries.length - unsaved.length, actors: entries.length }),
        );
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
