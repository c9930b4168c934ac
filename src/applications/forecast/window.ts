import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { say, warn } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { LIMITS, sidesOf } from "../../simulation/forecast/encounter.ts";
import type { Job } from "../../simulation/forecast/pool.ts";
import type { Results } from "../../simulation/forecast/tally.ts";
import { isTag } from "../dom.ts";
import type { Editable } from "../forms/editable.ts";
import { formOf, type FormView } from "../forms/field-view.ts";
import { FormWindow } from "../forms/form-window.ts";
import { keepFresh } from "../refresh.ts";
import { templatePath } from "../templates.ts";
import { chartsOf, type ChartsView } from "./charts.ts";
import { LineUp, type LineUpView } from "./line-up.ts";
import { Progress } from "./progress.ts";
import { currentRoster, TEAMS, type Roster } from "./roster.ts";
import { settingsFor, unitOf, type Settings } from "./settings.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

interface ForecastView extends LineUpView {
  readonly form: FormView;
  readonly tactic: string;
  readonly running: boolean;
  readonly share: number;
  readonly stale: boolean;
  readonly charts: ChartsView | null;
}

const ID = "flatline-forecast";

/** With no number of fights, a forecast stops once every chance is known to ±2 points. */
const USUAL_MARGIN = 0.02;

export async function openForecast(): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  await (open ?? new ForecastWindow()).render({ force: true });
}

/** Fights the current encounter many times in workers, and charts how it goes. It changes nothing in the world. */
class ForecastWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    window: { title: "FLATLINE.forecast.title" },
    position: { width: 560, height: 720 },
    actions: {
      run: ForecastWindow.#run,
      cancel: ForecastWindow.#cancel,
      more: ForecastWindow.#more,
      fewer: ForecastWindow.#fewer,
    },
  };

  static override PARTS = {
    forecast: { template: templatePath("forecast/window"), scrollable: [".fl-scroll"] },
  };

  readonly #lineUp = new LineUp();
  readonly #progress = new Progress(() => void this.render());
  #settings: { readonly ruleset: string; readonly values: Settings } | undefined;
  /** How it went before the last mook was added or taken away. */
  #before: Results | null = null;

  protected override async view(): Promise<ForecastView | null> {
    const roster = await currentRoster();
    if (!roster) return null;
    const { id } = roster.ruleset;
    const { results, running, share } = this.#progress;
    return {
      ...this.#lineUp.view(roster),
      form: formOf(this.#settingsFor(roster), { ruleset: id, prefix: ID }),
      tactic: say(text(`forecast.tactics.${id}`)),
      running,
      share,
      stale: results !== null && !this.#progress.isOf(this.#jobFor(roster)),
      charts: results && chartsOf(results, this.#before),
    };
  }

  protected override editableAt(): Editable | undefined {
    return this.#settings?.values;
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "select")) return;
      const { person } = target.dataset;
      if (person) this.#lineUp.teams.set(person, TEAMS.find((team) => team === target.value) ?? "out");
      else this.#lineUp.mook = target.value;
      void this.render();
    });
    void this.#warmUp();
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#progress.cancel();
  }

  #settingsFor(roster: Roster): Settings {
    const ruleset = roster.ruleset.id;
    if (this.#settings?.ruleset !== ruleset) this.#settings = { ruleset, values: settingsFor(roster) };
    return this.#settings.values;
  }

  #jobFor(roster: Roster): Job {
    const { range, runs, seed } = this.#settingsFor(roster).stored;
    const people = this.#lineUp.people(roster);
    const encounter = { ...roster.encounter, people, range: range * unitOf(roster.ruleset), seed };
    return runs === null ? { encounter, runs: LIMITS.runs.max, margin: USUAL_MARGIN } : { encounter, runs };
  }

  get #isOpen(): boolean {
    return foundry.applications.instances.get(ID) === this;
  }

  async #warmUp(): Promise<void> {
    const roster = await currentRoster();
    if (roster && this.#isOpen) this.#progress.warmUp(this.#jobFor(roster));
  }

  /** @param mooks One more or one fewer, to be compared with the forecast that is shown. */
  async #start(mooks?: 1 | -1): Promise<void> {
    const roster = await currentRoster();
    if (!roster || !this.#isOpen) return;
    const progress = this.#progress;
    const unchanged = progress.isOf(this.#jobFor(roster));
    if (mooks ? !this.#lineUp.change(roster, mooks) : unchanged && progress.running) return;

    const job = this.#jobFor(roster);
    if (sidesOf(job.encounter.people).length < 2) return warn(text("forecast.needsSides"));
    this.#before = mooks && unchanged && !progress.running ? progress.results : null;
    void progress.start(job);
    await this.render();
    this.element.querySelector(".fl-scroll")?.scrollTo(0, 0);
  }

  static async #run(this: ForecastWindow): Promise<void> {
    await this.#start();
  }

  static async #more(this: ForecastWindow): Promise<void> {
    await this.#start(1);
  }

  static async #fewer(this: ForecastWindow): Promise<void> {
    await this.#start(-1);
  }

  static async #cancel(this: ForecastWindow): Promise<void> {
    this.#progress.cancel();
    this.element.querySelector<HTMLElement>("[data-action=run]")?.focus();
    await this.render();
  }
}
