import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { enabledRulesets, enableRulesets, houseRules, saveHouseRules } from "../foundry/settings.ts";
import { say } from "../foundry/words.ts";
import { merge, same, type Data } from "../rules/core/data.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { initialData } from "../rules/core/shape.ts";
import { text } from "../rules/core/text.ts";
import { RULESETS, rulesetById } from "../rules/on-demand.ts";
import { listenForEdits, type Editable } from "./forms/edit.ts";
import { formView } from "./forms/field-view.ts";
import { loadPartials, templatePath } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** Which rulesets a world offers, and the house rules of those that it does. Each change is saved at once. */
export class HouseRulesWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "flatline-house-rules",
    classes: ["flatline", "fl-window"],
    window: { title: "FLATLINE.settings.title", resizable: true },
    position: { width: 560, height: 680 },
    actions: { toggleRuleset: HouseRulesWindow.#toggleRuleset, usePreset: HouseRulesWindow.#usePreset },
  };

  static override PARTS = {
    rules: { template: templatePath("sheets/house-rules"), scrollable: [".fl-scroll"] },
  };

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const [context] = await Promise.all([super._prepareContext(options), loadPartials()]);
    const enabled = enabledRulesets();
    const rulesets = RULESETS.map((ruleset) => {
      const { id } = ruleset;
      const rules = houseRules(ruleset);
      return {
        id,
        name: say(text(`${id}.name`)),
        enabled: enabled.includes(ruleset),
        presets: Object.keys(ruleset.presets).map((preset) => {
          return {
            preset,
            label: say(text(`${id}.preset.${preset}`)),
            inUse: same(rules, presetRules(ruleset, preset)),
          };
        }),
        form: formView(ruleset.houseRules, rules, { ruleset: id, prefix: `${this.id}-${id}` }),
      };
    });
    return Object.assign(context, { rulesets });
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    listenForEdits(
      this.element,
      (input) => this.#editable(rulesetAt(input)),
      () => void this.render(),
    );
  }

  #editable(ruleset: Ruleset | undefined): Editable | undefined {
    if (!ruleset) return undefined;
    const stored = houseRules(ruleset);
    const save = async (patch: Data): Promise<void> => {
      await saveHouseRules(ruleset, merge(stored, patch));
      await this.render();
    };
    return { shape: ruleset.houseRules, stored, save };
  }

  static async #toggleRuleset(this: HouseRulesWindow, _event: Event, target: HTMLElement): Promise<void> {
    const [toggled, enabled] = [rulesetAt(target), enabledRulesets()];
    const next = RULESETS.filter((ruleset) => enabled.includes(ruleset) !== (ruleset === toggled));
    if (next.length > 0) await enableRulesets(next.map(({ id }) => id));
    await this.render();
  }

  static async #usePreset(this: HouseRulesWindow, _event: Event, target: HTMLElement): Promise<void> {
    const ruleset = rulesetAt(target);
    if (ruleset) await this.#editable(ruleset)?.save(presetRules(ruleset, target.dataset.preset ?? ""));
  }
}

function rulesetAt(element: Element): Ruleset | undefined {
  return rulesetById(element.closest<HTMLElement>("[data-ruleset]")?.dataset.ruleset ?? "");
}

function presetRules({ houseRules: shape, presets }: Ruleset, preset: string): Data {
  return merge<Data>(initialData(shape), presets[preset] ?? {});
}
