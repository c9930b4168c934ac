import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { actorAt } from "../../../foundry/situation.ts";
import { say, warn } from "../../../foundry/words.ts";
import { plainText } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { OUTFIT } from "../../../rules/red/features/creation/outfit.ts";
import {
  creationProblems,
  withOriginLanguage,
  withRole,
  withSubject,
} from "../../../rules/red/features/creation/points.ts";
import { waresOf, type Ware } from "../../../rules/red/features/trade/prices.ts";
import { ROLES } from "../../../rules/red/model/campaign.ts";
import { offer } from "../../../rules/red/offers/inputs.ts";
import { confirm } from "../../dialogs.ts";
import { closest } from "../../dom.ts";
import { patchFor } from "../../forms/edit.ts";
import { saveEdit, type Editable } from "../../forms/editable.ts";
import { FormWindow } from "../../forms/form-window.ts";
import { LocalValues } from "../../forms/local-values.ts";
import { perform } from "../../offers/perform.ts";
import { keepFresh } from "../../refresh.ts";
import type { Opening } from "../../ruleset-ui.ts";
import { draftName, editableAt, editableOf } from "../../sheets/document-form.ts";
import { registerPartials, templatePath } from "../../templates.ts";
import { lifepathView, rollLifepath } from "../lifepath.ts";
import { Catalogue } from "../market/catalogue.ts";
import { redSituation } from "../situation.ts";
import { basketView, startingWares, withOneLess, withWare } from "./basket.ts";
import { draftFor, saveDraft } from "./draft.ts";
import { roleStep, skillsStep, statsStep } from "./points-view.ts";
import { readyMades, readyMadeViews, startFrom } from "./ready-made.ts";
import { budgetsView, finishStep, stepOf, STEPS, type Step } from "./steps.ts";
import { openLifepathTables } from "./tables-window.ts";
import type { CreationView, StepView } from "./views.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

const PARTIALS = [
  ...[...STEPS, "stepper", "skill"].map((name) => `red/creation/${name}`),
  "red/market/catalogue",
  "red/market/goods",
];

/** Makes one character, step by step. Every choice is saved on the actor at once, so it can be left and resumed. */
class CreationWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "FLATLINE.red.making.title", icon: "fa-solid fa-user-plus" },
    position: { width: 880, height: 700 },
    actions: {
      goTo: CreationWindow.#goTo,
      startFrom: CreationWindow.#startFrom,
      takeRole: CreationWindow.#takeRole,
      nudge: CreationWindow.#nudge,
      setBudget: CreationWindow.#setBudget,
      addSubject: CreationWindow.#addSubject,
      addWare: CreationWindow.#addWare,
      putBack: CreationWindow.#putBack,
      showMore: CreationWindow.#showMore,
      stop: CreationWindow.#stop,
      finish: CreationWindow.#finish,
    },
  };

  static override PARTS = { creation: { template: templatePath("red/creation/window") } };

  readonly #catalogue = new Catalogue();
  readonly #subject = new LocalValues({ family: plainText("language"), subject: plainText() });

  constructor(
    id: string,
    private readonly actor: Actor.Implementation,
    private readonly samples: readonly Actor.Implementation[],
  ) {
    super({ id });
  }

  protected override editableAt(control: HTMLElement): Editable {
    if (control.closest(".fl-catalogue")) return this.#catalogue.filters;
    if (control.closest(".fl-subject")) return this.#subject;
    return control.dataset.path === "language" ? originOf(this.actor) : editableAt(control, this.actor);
  }

  protected view(): CreationView | { readonly gone: true } {
    const { actor } = this;
    const situation = redSituation([actor.uuid]);
    const character = situation.fighters.get(actor.uuid);
    if (character?.type !== "character") return { gone: true };
    const draft = draftFor(actor);
    const step = stepOf(draft);
    const at = STEPS.indexOf(step);
    const basket = basketView(situation, character, draft.system.creation.basket);
    const money = basket.money + basket.fashionMoney;
    const viewOf = (shown: Step): StepView => {
      switch (shown) {
        case "start":
          return { samples: readyMadeViews(this.samples) };
        case "role":
          return roleStep(situation, draft);
        case "stats":
          return statsStep(draft);
        case "skills":
          return { ...skillsStep(draft), ...this.#subject.stored };
        case "lifepath":
          return lifepathView(actor);
        case "gear":
          return this.#catalogue.view(startingWares(situation), {
            library: situation.library,
            search: this.search,
            money,
          });
        case "finish":
          return finishStep(draft);
      }
    };
    return {
      name: draftName(actor),
      img: actor.img,
      budgets: budgetsView(draft, basket),
      steps: STEPS.map((id) => ({ id, label: say(text(`red.making.step.${id}`)), active: id === step })),
      back: STEPS[at - 1],
      next: STEPS[at + 1],
      help: say(text(`red.making.help.${step}`)),
      basket,
      page: { template: `flatline/red/creation/${step}`, view: viewOf(step) },
    };
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    // The lifepath step is the sheet's own page, with its two links.
    this.element.addEventListener("click", (event) => {
      const { open, page } = closest(event, "[data-open]")?.dataset ?? {};
      if (open === "rollLifepath") void rollLifepath({ actor: this.actor.uuid, page });
      if (open === "lifepathTables") void openLifepathTables();
    });
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
  }

  /** The draft is drawn at once, and again when the server has it. */
  async #showing(saving: Promise<void>): Promise<void> {
    await Promise.all([saving, this.render()]);
    await this.render();
  }

  #wareAt(button: HTMLElement): Ware | undefined {
    const wanted = button.closest<HTMLElement>("[data-ware]")?.dataset.ware;
    return waresOf(redSituation([this.actor.uuid]), null).find(({ reference }) => reference === wanted);
  }

  static async #goTo(this: CreationWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.#showing(saveDraft(this.actor, { creation: { step: dataset.step ?? "" } }));
    // The first step has no Back and the last no Next, so the pressed button may have gone.
    if (this.rendered && !this.element.matches(":focus-within"))
      this.element.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  static async #startFrom(
    this: CreationWindow,
    event: PointerEvent,
    { dataset }: HTMLElement,
  ): Promise<void> {
    const sample = this.samples.find(({ id }) => id === dataset.sample);
    if (!sample || event.detail > 1) return;
    await this.#showing(startFrom(this.actor, sample, this.samples));
    this.element.querySelector<HTMLElement>("[data-action=finish]")?.focus();
  }

  static async #takeRole(this: CreationWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const role = ROLES.find((each) => each === dataset.role);
    if (role && role !== draftFor(this.actor).system.role)
      await this.#showing(saveDraft(this.actor, withRole(role)));
  }

  static async #nudge(this: CreationWindow, _event: Event, button: HTMLElement): Promise<void> {
    if (button.ariaDisabled === "true") return;
    const { field = "", by } = button.dataset;
    const editable = editableOf(this.actor);
    const patch = patchFor(editable, field, (value) => Math.max(0, Number(value) + Number(by)));
    await this.#showing(saveEdit(editable, patch));
  }

  static async #setBudget(this: CreationWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.#showing(saveDraft(this.actor, { creation: { statPoints: Number(dataset.points) } }));
  }

  static async #addSubject(this: CreationWindow): Promise<void> {
    const { family, subject } = this.#subject.stored;
    if (!subject) return warn(text("red.making.nameTheSubject"));
    const draft = draftFor(this.actor);
    const customSkills = withSubject(draft, family, subject);
    if (customSkills === draft.system.customSkills) return warn(text("red.making.hasSubject", { subject }));
    await this.#subject.save({ subject: "" });
    await this.#showing(saveDraft(this.actor, { customSkills }));
  }

  static async #addWare(this: CreationWindow, _event: Event, button: HTMLElement): Promise<void> {
    const ware = this.#wareAt(button);
    const { basket } = draftFor(this.actor).system.creation;
    if (ware) await this.#showing(saveDraft(this.actor, { creation: { basket: withWare(basket, ware) } }));
  }

  static async #putBack(this: CreationWindow, _event: Event, button: HTMLElement): Promise<void> {
    const { basket } = draftFor(this.actor).system.creation;
    const less = withOneLess(basket, Number(button.dataset.line), this.#wareAt(button));
    await this.#showing(saveDraft(this.actor, { creation: { basket: less } }));
  }

  static async #showMore(this: CreationWindow): Promise<void> {
    this.#catalogue.showMore();
    await this.render();
  }

  /** Keeps what has been chosen, and takes the reminder off the sheet. */
  static async #stop(this: CreationWindow): Promise<void> {
    await Promise.all([saveDraft(this.actor, { creation: { step: "" } }), this.close()]);
  }

  /** Points that break the rules bring a warning, and stop nobody. */
  static async #finish(this: CreationWindow, event: PointerEvent): Promise<void> {
    if (event.detail > 1) return;
    const { actor } = this;
    const message = creationProblems(draftFor(actor))
      .map((problem) => say(problem))
      .join(" ");
    if (message && !(await confirm({ title: actor.name, message, yes: text("red.making.anyway") }))) return;
    // This waits for any edit that is still on its way, which the Referee must see.
    await saveDraft(actor, { creation: { step: "finish" } });
    if (await perform(actor, offer(OUTFIT, "sheet", { targets: [] }))) await this.close();
  }
}

/** The language of origin is typed as one word, and saved as a skill too. */
function originOf(actor: Actor.Implementation): Editable {
  return {
    id: `${actor.uuid}.origin`,
    shape: { language: plainText() },
    stored: { language: draftFor(actor).system.creation.originLanguage },
    save: ({ language }) =>
      saveDraft(actor, withOriginLanguage(draftFor(actor), typeof language === "string" ? language : "")),
  };
}

export async function openCreation({ actor: uuid = "" }: Opening): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor?.isOwner) return warn(text("offer.notInPlay"));
  const id = `flatline-creation-${uuid.replaceAll(".", "-")}`;
  const [samples] = await Promise.all([readyMades(), registerPartials(PARTIALS)]);
  const app = foundry.applications.instances.get(id) ?? new CreationWindow(id, actor, samples);
  await app.render({ force: true });
  app.element.querySelector<HTMLElement>("[aria-current]")?.focus();
}
