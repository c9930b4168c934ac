import { enabledRulesets, enableRulesets, houseRules, saveHouseRules } from "../foundry/settings.ts";
import { say } from "../foundry/words.ts";
import { isData, isList, merge, same, type Data } from "../rules/core/data.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { group, initialData, list, plainText } from "../rules/core/shape.ts";
import { text } from "../rules/core/text.ts";
import { RULESETS, rulesetById } from "../rules/on-demand.ts";
import { draftOf, saveEdit, type Editable } from "./forms/editable.ts";
import type { FormView } from "./forms/field-view.ts";
import { FormWindow } from "./forms/form-window.ts";
import { templatePath } from "./templates.ts";

export interface HouseRulesView {
  readonly rulesets: readonly RulesetView[];
}

interface RulesetView {
  readonly id: string;
  readonly name: string;
  readonly enabled: boolean;
  readonly presets: readonly { readonly preset: string; readonly label: string; readonly inUse: boolean }[];
  readonly form: FormView;
}

/** Every ruleset's house rules are in one setting, so they are edited as one, each under its ruleset's id. */
const HOUSE_RULES: Editable = {
  id: "flatline.houseRules",
  shape: Object.fromEntries(RULESETS.map(({ id, houseRules }) => [id, group(houseRules)])),
  get stored() {
    return Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, houseRules(ruleset)]));
  },
  async save(patch) {
    for (const ruleset of RULESETS) {
      const changed = patch[ruleset.id];
      if (isData(changed)) await saveHouseRules(ruleset, merge(houseRules(ruleset), changed));
    }
  },
};

const ENABLED: Editable = {
  id: "flatline.rulesets",
  shape: { ids: list(plainText()) },
  get stored() {
    return { ids: enabledRulesets().map(({ id }) => id) };
  },
  save: (patch) => enableRulesets(idsIn(patch)),
};

/** Which rulesets a world offers, and the house rules of those that it does. Each change is saved at once. */
export class HouseRulesWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "flatline-house-rules",
    window: { title: "FLATLINE.settings.title" },
    position: { width: 560, height: 680 },
    actions: { toggleRuleset: HouseRulesWindow.#toggleRuleset, usePreset: HouseRulesWindow.#usePreset },
  };

  static override PARTS = { rules: { template: templatePath("sheets/house-rules") } };

  protected override async view(): Promise<HouseRulesView> {
    const { formView } = await import("./forms/field-view.ts");
    const [enabled, drafts] = [idsIn(draftOf(ENABLED)), draftOf(HOUSE_RULES)];
    const rulesets = RULESETS.map((ruleset) => {
      const { id } = ruleset;
      const rules = isData(drafts[id]) ? drafts[id] : {};
      return {
        id,
        name: say(text(`${id}.name`)),
        enabled: enabled.includes(id),
        presets: Object.keys(ruleset.presets).map((preset) => ({
          preset,
          label: say(text(`${id}.preset.${preset}`)),
          inUse: same(rules, presetRules(ruleset, preset)),
        })),
        form: formView(ruleset.houseRules, rules, { ruleset: id, prefix: this.id }, `${id}.`),
      };
    });
    return { rulesets };
  }

  protected override editableAt(): Editable {
    return HOUSE_RULES;
  }

  async #save(editable: Editable, patch: Data): Promise<void> {
    await Promise.all([saveEdit(editable, patch), this.render()]);
    await this.render();
  }

  static async #toggleRuleset(this: HouseRulesWindow, _event: Event, target: HTMLElement): Promise<void> {
    const [toggled, enabled] = [rulesetAt(target), idsIn(draftOf(ENABLED))];
    const next = RULESETS.filter((ruleset) => enabled.includes(ruleset.id) !== (ruleset === toggled));
    if (next.length > 0) await this.#save(ENABLED, { ids: next.map(({ id }) => id) });
  }

  static async #usePreset(this: HouseRulesWindow, _event: Event, target: HTMLElement): Promise<void> {
    const ruleset = rulesetAt(target);
    if (ruleset)
      await this.#save(HOUSE_RULES, { [ruleset.id]: presetRules(ruleset, target.dataset.preset ?? "") });
  }
}

function idsIn({ ids }: Data): string[] {
  return isList(ids) ? ids.filter((id) => typeof id === "string") : [];
}

function rulesetAt(element: Element): Ruleset | undefined {
  return rulesetById(element.closest<HTMLElement>("[data-ruleset]")?.dataset.ruleset ?? "");
}

function presetRules({ houseRules: shape, presets }: Ruleset, preset: string): Data {
  return merge<Data>(initialData(shape), presets[preset] ?? {});
}
