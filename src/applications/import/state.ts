import { loadRuleset } from "../../foundry/loading.ts";
import { say } from "../../foundry/words.ts";
import { MOST_TOKENS } from "../../import/limits.ts";
import { clamp } from "../../rules/core/data.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { TabView } from "../sheets/views.ts";
import type { Batch } from "./batch.ts";
import { Intake } from "./intake.ts";
import { Picker, type ShelfView } from "./picker.ts";
import type { Group } from "./place.ts";
import { previewOf, type PreviewView } from "./preview.ts";
import { Saver } from "./saver.ts";
import { statusOf } from "./status.ts";
import { rulesetChoice, type RulesetChoiceView } from "./ruleset-choice.ts";

const TABS = ["bring", "pick"] as const;

/** Actors previewed at first, and with each click for more. */
const PAGE = 20;

/** What the import window's three parts draw. */
export interface ImportView extends RulesetChoiceView, Partial<PreviewView> {
  readonly tabList: readonly TabView[];
  readonly isPicking: boolean;
  readonly pasted: string;
  readonly fileNames: readonly string[];
  readonly search: string;
  readonly shelves?: readonly ShelfView[];
  readonly status: string;
  readonly fault: string | undefined;
  readonly action: "save" | "place";
  readonly label: string;
  readonly isIdle: boolean;
  readonly isBusy: boolean;
  readonly doing: string | false;
  readonly share: number | undefined;
}

/** How far the GM has got in the import window. */
export class ImportState {
  readonly intake: Intake;
  readonly saver: Saver;
  readonly picker = new Picker();
  tab: (typeof TABS)[number] = "bring";
  search = "";
  fault: Text | undefined;
  isBusy = false;
  #shown = PAGE;

  constructor(listener: { readonly onProgress: () => void; readonly onRead: () => Promise<void> }) {
    this.intake = new Intake(listener);
    this.saver = new Saver(listener.onProgress);
  }

  get batch(): Batch {
    return this.intake.batch;
  }

  /** What Place would put on the map. */
  get groups(): Group[] {
    if (this.tab === "pick") return this.picker.groups;
    return this.batch.entries.flatMap(({ actor, count }) => (actor ? { actor, count } : []));
  }

  showMore(): void {
    this.#shown += PAGE;
  }

  /** @param key An entry's place in the batch, or the UUID of an actor that is ready. */
  setCount(key: string, typed: string): void {
    const count = clamp(Math.round(Number(typed)), 0, MOST_TOKENS);
    const entry = this.batch.entries[Number(key)];
    if (entry) entry.count = count;
    else this.picker.counts.set(key, count);
  }

  async view(): Promise<ImportView> {
    const isPicking = this.tab === "pick";
    const { ruleset } = this.intake;
    await Promise.all([loadRuleset(ruleset), isPicking && this.picker.load(ruleset)]);
    const share = this.intake.share ?? this.saver.share;
    const { pasted, fileNames, arrivals, unsaved } = this.batch;
    const tokens = this.groups.reduce((all, { count }) => all + count, 0);
    const stage = isPicking ? "chosen" : arrivals.length > 0 && unsaved.length === 0 ? "imported" : "read";
    return {
      tabList: TABS.map((id) => ({ id, label: say(text(`import.tab.${id}`)), active: id === this.tab })),
      ...rulesetChoice(ruleset),
      isPicking,
      pasted,
      fileNames,
      search: this.search,
      ...(isPicking ? { shelves: this.picker.view(this.search) } : previewOf(this.batch, this.#shown)),
      status: say(isPicking ? text("import.status.chosen", { tokens }) : (statusOf(this.batch) ?? "")),
      fault: this.fault && say(this.fault),
      action: stage === "read" ? "save" : "place",
      label: say(stage === "read" ? text("import.import") : text("import.place", { tokens })),
      isIdle: this.intake.share !== undefined || (stage === "read" ? arrivals.length === 0 : tokens === 0),
      isBusy: this.isBusy,
      doing: share !== undefined && say(text(this.isBusy ? "import.saving" : "import.reading")),
      share,
    };
  }
}
