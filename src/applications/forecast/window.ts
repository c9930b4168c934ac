import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadRuleset } from "../../foundry/loading.ts";
import { say, warn } from "../../foundry/words.ts";
import { count } from "../../rules/core/shape.ts";
import { text } from "../../rules/core/text.ts";
import type { Person } from "../../rules/red/model/types.ts";
import { LIMITS, sidesOf, USUAL } from "../../simulation/red/forecast/encounter.ts";
import type { Results } from "../../simulation/red/forecast/tally.ts";
import { isTag } from "../dom.ts";
import type { Editable } from "../forms/editable.ts";
import { formOf } from "../forms/field-view.ts";
import { FormWindow } from "../forms/form-window.ts";
import { LocalValues } from "../forms/local-values.ts";
import { templatePath } from "../templates.ts";
import { chartsOf } from "./charts.ts";
import { currentEncounter, TEAMS, usualTeam, type Team } from "./roster.ts";
import { startWorker } from "../start-worker.ts";
import script from "./worker.ts?worker&url";
import type { Job } from "./worker.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

const ID = "flatline-forecast";

const SETTINGS = {
  range: count(USUAL.range, { ...LIMITS.range, label: "forecast.range" }),
  runs: count(USUAL.runs, { ...LIMITS.runs, label: "forecast.runs" }),
  seed: count(USUAL.seed, { ...LIMITS.seed, label: "forecast.seed" }),
};

export async function openForecast(): Promise<void> {
  await loadRuleset({ id: "red" });
  const open = foundry.applications.instances.get(ID);
  await (open ?? new ForecastWindow()).render({ force: true });
}

/** Fights the current encounter many times in a worker, and charts how it goes. It changes nothing in the world. */
class ForecastWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    window: { title: "FLATLINE.forecast.title" },
    position: { width: 560, height: 720 },
    actions: { run: ForecastWindow.#run, cancel: ForecastWindow.#cancel },
  };

  static override PARTS = {
    forecast: { template: templatePath("forecast/window"), scrollable: [".fl-scroll"] },
  };

  readonly #settings = new LocalValues(SETTINGS, {
    ...USUAL,
    range: currentEncounter()?.range ?? USUAL.range,
  });
  readonly #teams = new Map<string, Team>();
  #worker: Worker | null = null;
  #results: Results | null = null;

  protected override view(): object {
    const roster = (currentEncounter()?.people ?? []).map((person) => {
      const { id, name, img } = person;
      const teams = TEAMS.map((team) => {
        return { team, label: say(text(`forecast.team.${team}`)), selected: team === this.#teamOf(person) };
      });
      return { id, name, img, teams };
    });
    return {
      roster,
      form: formOf(this.#settings, { ruleset: "red", prefix: ID }),
      running: this.#worker !== null,
      charts: this.#results && !this.#worker && chartsOf(this.#results),
    };
  }

  protected override editableAt(): Editable {
    return this.#settings;
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "select") || !target.dataset.person) return;
      this.#teams.set(target.dataset.person, TEAMS.find((team) => team === target.value) ?? "out");
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#worker?.terminate();
    this.#worker = null;
  }

  #teamOf(person: Person): Team {
    return this.#teams.get(person.id) ?? usualTeam(person);
  }

  #start(job: Job): void {
    const worker = startWorker(script);
    worker.addEventListener("message", ({ data }: MessageEvent<Results>) => {
      if (this.#worker !== worker) return;
      this.#results = data;
      this.element.querySelector("progress")?.setAttribute("value", String(data.runs / job.runs));
      if (data.runs >= job.runs) void this.#stop();
    });
    worker.addEventListener("error", ({ message }) => {
      warn(text("forecast.failed", { cause: message || text("forecast.notLoaded") }));
      void this.#stop();
    });
    worker.postMessage(job);
    this.#worker = worker;
    this.#results = null;
  }

  async #stop(): Promise<void> {
    this.#worker?.terminate();
    this.#worker = null;
    await this.render();
    this.element.querySelector(".fl-scroll")?.scrollTo(0, 0);
  }

  static async #run(this: ForecastWindow): Promise<void> {
    if (this.#worker) return;
    const { range, runs, seed } = this.#settings.stored;
    const encounter = currentEncounter();
    const people = (encounter?.people ?? [])
      .map((person) => ({ ...person, side: this.#teamOf(person) }))
      .filter(({ side }) => side !== "out");
    if (encounter && sidesOf(people).length > 1)
      this.#start({ encounter: { ...encounter, people, range, seed }, runs });
    else warn(text("forecast.needsSides"));
    await this.render();
  }

  static async #cancel(this: ForecastWindow): Promise<void> {
    await this.#stop();
  }
}
