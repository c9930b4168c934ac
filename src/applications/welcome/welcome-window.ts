import { inform, warn } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { rulesetById } from "../../rules/on-demand.ts";
import { HouseRulesWindow, type HouseRulesView } from "../settings-window.ts";
import { templatePath } from "../templates.ts";

interface WelcomeView extends HouseRulesView {
  readonly hasRun: boolean;
}

/** A new world's first choices: the house-rules window cut down to rulesets and presets, and a fight to try. */
export class WelcomeWindow extends HouseRulesWindow {
  static override DEFAULT_OPTIONS = {
    ...HouseRulesWindow.DEFAULT_OPTIONS,
    id: "flatline-welcome",
    window: { title: "FLATLINE.welcome.title", resizable: true },
    position: { width: 540, height: 560 },
    actions: {
      ...HouseRulesWindow.DEFAULT_OPTIONS.actions,
      importFight: WelcomeWindow.#importFight,
      importRun: WelcomeWindow.#importFight,
    },
  };

  static override PARTS = {
    rules: { template: templatePath("welcome/welcome"), scrollable: [".fl-scroll"] },
  };

  /** A build without ICE has no sample run. */
  protected override async view(): Promise<WelcomeView> {
    return { ...(await super.view()), hasRun: !!game.packs.get("flatline.red-run") };
  }

  static async #importFight(this: WelcomeWindow, _event: Event, button: HTMLElement): Promise<void> {
    const ruleset = rulesetById(button.dataset.ruleset ?? "");
    if (!ruleset || button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      const bring =
        button.dataset.action === "importRun"
          ? (await import("./sample-run.ts")).importSampleRun
          : (await import("./sample-fight.ts")).importSampleFight;
      inform(await bring(ruleset));
      await this.close();
    } catch (error) {
      warn(text("welcome.notImported", { cause: error instanceof Error ? error.message : String(error) }));
    } finally {
      button.ariaBusy = null;
    }
  }
}

export function registerWelcome(): void {
  game.settings.register("flatline", "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  game.settings.registerMenu("flatline", "welcomeMenu", {
    name: "FLATLINE.welcome.title",
    label: "FLATLINE.welcome.open",
    hint: "FLATLINE.welcome.hint",
    icon: "fa-solid fa-door-open",
    type: WelcomeWindow,
    restricted: true,
  });
}

/** Shows the window once in a world's life. After that it is in the settings. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get("flatline", "welcomed")) return;
  await new WelcomeWindow().render({ force: true });
  await game.settings.set("flatline", "welcomed", true);
}
