import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadRuleset } from "../../foundry/loading.ts";
import { say, warn } from "../../foundry/words.ts";
import { merge, type Data } from "../../rules/core/data.ts";
import { count, type DataOf } from "../../rules/core/shape.ts";
import { text } from "../../rules/core/text.ts";
import type { Person } from "../../rules/red/model/types.ts";
import { LIMITS, sidesOf, USUAL } from "../../simulation/red/forecast/encounter.ts";
import type { Results } from "../../simulation/red/forecast/tally.ts";
import { isTag } from "../dom.ts";
import { listenForEdits } from "../forms/edit.ts";
import { formView } from "../forms/field-view.ts";
import { loadPartials, templatePath } from "../templates.ts";
import { chartsOf } from "./charts.ts";
import { currentEncounter, TEAMS, usualTeam, type Team } from "./roster.ts";
import type { Job } from "./worker.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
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
class ForecastWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["flatline", "fl-window"],
    window: { title: "FLATLINE.forecast.title", resizable: true },
    position: { width: 560, height: 720 },
    actions: { run: ForecastWindow.#run, cancel: ForecastWindow.#cancel },
  };

  static override PARTS = {
    forecast: { template: templatePath("forecast/window"), scrollable: [".fl-scroll"] },
  };

  #settings: DataOf<typeof SETTINGS> = { ...USUAL, range: currentEncounter()?.range ?? USUAL.range };
  readonly #teams = new Map<string, Team>();
  #worker: Worker | null = null;
  #results: Results | null = null;

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const [context] = await Promise.all([super._prepareContext(options), loadPartials()]);
    const roster = (currentEncounter()?.people ?? []).map((person) => {
      const { id, name, img } = person;
      const teams = TEAMS.map((team) => {
        return { team, label: say(text(`forecast.team.${team}`)), selected: team === this.#teamOf(person) };
      });
      return { id, name, img, teams };
    });
    return Object.assign(context, {
      prefix: ID,
      roster,
      form: formView(SETTINGS, this.#settings, { ruleset: "red", prefix: ID }),
      running: this.#worker !== null,
      charts: this.#results && !this.#worker && chartsOf(this.#results),
    });
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    const save = (patch: Data): Promise<unknown> =>
      Promise.resolve((this.#settings = merge(this.#settings, patch)));
    listenForEdits(
      this.element,
      () => ({ shape: SETTINGS, stored: this.#settings, save }),
      () => void this.render(),
    );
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
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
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
    const { range, runs, seed } = this.#settings;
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
