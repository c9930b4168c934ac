import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { loadLibrary } from "../../foundry/library.ts";
import { optional } from "../../foundry/optional.ts";
import { currentTargets, situationFor } from "../../foundry/situation.ts";
import { say, sayIfAny } from "../../foundry/words.ts";
import { icon, text } from "../../rules/core/text.ts";
import type { Buttons } from "../offers/buttons.ts";
import { listenForOffers } from "../offers/listen.ts";
import { keepFresh } from "../refresh.ts";
import { commonContext } from "../sheets/actor-context.ts";
import { SheetKit } from "../sheets/sheet-kit.ts";
import { loadPartials, templatePath } from "../templates.ts";
import { fireVolley, planVolley } from "./volley.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** The selected token's attacks and actions, over the map. With several selected, the GM gets a volley. */
export class ActionHud extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "flatline-hud",
    tag: "aside",
    classes: ["flatline", "flatline-hud"],
    window: { frame: false, positioned: false },
    actions: { toggleFold: ActionHud.#toggleFold, openItem: ActionHud.#openItem, volley: ActionHud.#volley },
  };

  static override PARTS = { hud: { template: templatePath("sheets/hud"), scrollable: [".fl-scroll"] } };

  #buttons: Buttons | undefined;
  readonly #unfolded: Record<string, boolean> = { hud: true };

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const [context] = await Promise.all([super._prepareContext(options), loadPartials(), loadLibrary()]);
    const actors = selectedActors();
    const shown = actors.length > 1 ? volleyContext(actors) : this.#actorContext(actors[0]);
    return Object.assign(context, { prefix: this.id, unfolded: this.#unfolded }, shown);
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.ariaLabel = say(text("hud.name"));
    listenForOffers(this.element, () => this.#buttons);
    keepFresh(this);
  }

  #actorContext(actor: Actor.Implementation | undefined): object {
    if (!actor?.ruleset || actor.sheet?.rendered) return {};
    const situation = situationFor(actor, actor.ruleset);
    const fighter = situation.fighters.get(actor.uuid) ?? actor.toFighter();
    const kit = new SheetKit(actor, actor.ruleset, situation, fighter, {
      id: this.id,
      editing: false,
      tab: "",
    });
    this.#buttons = kit.allButtons;

    const armed = new Set(kit.offers.flatMap(({ group, item = "" }) => (group === "attack" ? item : [])));
    const rows = [...armed].map((id) => {
      const item = fighter.items.find((each) => each.id === id);
      if (!item)
        return kit.unarmedRow(
          sayIfAny(`${kit.ruleset.id}.hud.unarmed`) ?? text("hud.unarmed"),
          icon("punch"),
        );
      const rounds = actor.items.get(id)?.ammunition;
      return kit.row(item, { meter: !!rounds && { label: text("hud.rounds"), value: rounds } });
    });
    return { ...commonContext(kit), title: fighter.name, rows };
  }

  static async #toggleFold(
    this: ActionHud,
    _event: Event,
    { dataset: { fold = "" } }: HTMLElement,
  ): Promise<void> {
    this.#unfolded[fold] = !this.#unfolded[fold];
    await this.render();
  }

  static async #openItem(_event: Event, target: HTMLElement): Promise<void> {
    const id = target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const sheet = selectedActors()[0]?.items.get(id)?.sheet;
    if (sheet instanceof ApplicationV2) await sheet.render({ force: true });
  }

  static async #volley(event: PointerEvent, button: HTMLElement): Promise<void> {
    if (event.detail > 1 || button.ariaBusy) return;
    button.ariaBusy = "true";
    await fireVolley(planVolley(selectedActors())).finally(() => (button.ariaBusy = null));
  }
}

export function registerHud(): void {
  let hud: ActionHud | undefined;
  const show = foundry.utils.debounce((): void => {
    // With nothing selected it draws nothing, which is quicker than closing it.
    if (hud || selectedActors().length > 0)
      optional("The action HUD", () => (hud ??= new ActionHud()).render({ force: true }));
  }, 0);
  game.settings.register("flatline", "hud", {
    name: "FLATLINE.hud.name",
    hint: "FLATLINE.hud.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: () => show(),
  });
  Hooks.on("controlToken", () => show());
  Hooks.on("closeActorSheetV2", () => show());
  Hooks.on(
    "renderActorSheetV2",
    (_sheet, _element, _context, { isFirstRender }) => void (isFirstRender && show()),
  );
}

function selectedActors(): Actor.Implementation[] {
  const tokens =
    canvas.ready && game.settings.get("flatline", "hud") ? (canvas.tokens?.controlled ?? []) : [];
  const actors = [...new Set(tokens.flatMap(({ actor }) => (actor?.ruleset && actor.isOwner ? actor : [])))];
  return game.user.isGM ? actors : actors.slice(0, 1);
}

function volleyContext(actors: readonly Actor.Implementation[]): object {
  const shooters = planVolley(actors).map(({ actor, name, offer }) => {
    const attack = offer
      ? [actor.items.get(offer.item ?? "")?.name ?? [], offer.label].flat()
      : text("hud.noAttack");
    return { name, attack: say(attack) };
  });
  return {
    title: say(text("hud.selected", { count: actors.length })),
    volley: { shooters, aimed: currentTargets().length > 0 },
  };
}
