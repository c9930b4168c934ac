import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { inform, say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { templatePath } from "../templates.ts";
import type { Finding } from "./finding.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** Tries Flatline against the Foundry that it is running in. The checks load only when they are run. */
export class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "flatline-self-check",
    classes: ["flatline", "fl-window"],
    window: { title: "FLATLINE.selfCheck.title", resizable: true },
    position: { width: 560, height: 700 },
    actions: { run: SelfCheckWindow.#run, copyReport: SelfCheckWindow.#copyReport },
  };

  static override PARTS = {
    checks: { template: templatePath("self-check/self-check"), scrollable: [".fl-scroll"] },
  };

  #running = false;
  #findings: Finding[] = [];
  #report = "";

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const findings = this.#findings;
    const failed = findings.filter(({ passed }) => !passed).length;
    const tally = say(
      text(failed > 0 ? "selfCheck.someFailed" : "selfCheck.allPassed", { failed, all: findings.length }),
    );
    const view = { running: this.#running, findings, failed, tally, done: this.#report !== "" };
    return Object.assign(await super._prepareContext(options), view);
  }

  static async #run(this: SelfCheckWindow): Promise<void> {
    if (this.#running || !game.user.isGM) return;
    [this.#running, this.#findings, this.#report] = [true, [], ""];
    try {
      const [{ runChecks, reportOf }] = await Promise.all([import("./checks.ts"), this.render()]);
      for await (const finding of runChecks()) {
        this.#findings.push(finding);
        await this.render();
      }
      this.#report = reportOf(this.#findings);
    } finally {
      this.#running = false;
      await this.render();
    }
  }

  static async #copyReport(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#report);
    inform(text("selfCheck.copied"));
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu("flatline", "selfCheckMenu", {
    name: "FLATLINE.selfCheck.title",
    label: "FLATLINE.selfCheck.open",
    hint: "FLATLINE.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}
