import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { currentViewer } from "../../../foundry/secrets.ts";
import { actorAt, situationOnScreen } from "../../../foundry/situation.ts";
import { loadRuleset } from "../../../foundry/loading.ts";
import { valueAt } from "../../../rules/core/data.ts";
import type { Situation } from "../../../rules/core/situation.ts";
import { personAt } from "../../../rules/red/derive/lookup.ts";
import { architectureAt } from "../../../rules/red/derive/run.ts";
import type { RedSituation } from "../../../rules/red/model/types.ts";
import { WHOLE_RED } from "../../../rules/red/whole.ts";
import type { Editable } from "../../forms/editable.ts";
import { FormWindow } from "../../forms/form-window.ts";
import { Buttons } from "../../offers/buttons.ts";
import { listenForOffers } from "../../offers/listen.ts";
import { keepFresh } from "../../refresh.ts";
import type { Opening } from "../../ruleset-ui.ts";
import { editableOf } from "../../sheets/document-form.ts";
import { registerPartials, templatePath } from "../../templates.ts";
import { runView, type RunView } from "./run-view.ts";
import { architectureOf, watchableRunners } from "./runners.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

interface PanelView extends RunView {
  readonly canEnd: boolean;
  /** The other runners whom this user may follow. */
  readonly others: readonly { readonly id: string; readonly name: string }[];
}

/** The panel makes its own buttons, and shows no odds, which would give a DV away. */
const NO_MENU = { offers: (): never[] => [], odds: (): null => null };

/** One run, as this user may see it. The runner's owners and the GM get its buttons, and teammates watch. */
class RunWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "flatline-run",
    window: { title: "FLATLINE.red.net.panel" },
    // At the left, so that the map is still there to be targeted on.
    position: { width: 690, height: 720, left: 12, top: 86 },
    actions: { follow: RunWindow.#follow },
  };

  static override PARTS = { run: { template: templatePath("red/net/run") } };

  #runner = "";
  /** Kept when the runner leaves, so that the panel goes on showing what they found. */
  #net = "";
  #floor = "";
  #turn = "";
  #buttons: Buttons | undefined;

  /** @param opening Its `actor` is a runner, an architecture or a line in the tracker. */
  async open({ actor = "" }: Opening): Promise<void> {
    const from = actorAt(actor);
    const ofLine = valueAt(from?.stored, "architecture");
    const net = from?.type === "architecture" ? actor : typeof ofLine === "string" ? ofLine : "";
    const runners = watchableRunners().filter((each) => !net || architectureOf(each) === net);
    const runner = from && !net ? from : (runners.find(({ isOwner }) => isOwner) ?? runners[0]);
    [this.#runner, this.#net] = [runner?.uuid ?? "", net];
    this.#turn = actor ? (game.combat?.combatant?.actor?.uuid ?? "") : "";
    await Promise.all([loadRuleset(WHOLE_RED), registerPartials(["red/net/map", "red/net/unit"])]);
    await this.render({ force: true });
  }

  protected override editableAt(): Editable | undefined {
    const net = game.user.isGM ? actorAt(this.#net) : undefined;
    return net && editableOf(net);
  }

  protected view(): PanelView | null {
    const viewer = currentViewer();
    this.#followTheTurn();
    const actor = actorAt(this.#runner);
    this.#net = (actor && architectureOf(actor)) || this.#net;
    const situation = redSituation([this.#runner, this.#net]);
    const followed = personAt(situation, this.#runner);
    const runner = followed?.player || viewer.isGm ? followed : null;
    const net = architectureAt(situation, this.#net);
    if (!net || (!runner && !viewer.isGm)) return null;

    const buttons = new Buttons(WHOLE_RED, NO_MENU, situation, this.id);
    this.#buttons = buttons;
    const others = watchableRunners().filter(({ uuid }) => uuid !== this.#runner);
    return {
      ...runView({
        situation,
        net,
        runner,
        seesAll: viewer.isGm,
        buttons: (fighter, offers) =>
          viewer.owns(fighter.id) ? offers.map((offer) => buttons.view(fighter, offer)) : [],
      }),
      canEnd: !!runner && situation.fight?.current === runner.id && viewer.owns(runner.id),
      others: others.map(({ uuid, name, token }) => ({ id: uuid, name: token?.name ?? name })),
    };
  }

  /** As the Turn passes to a runner whom this user plays, the panel goes over to them. */
  #followTheTurn(): void {
    const acting = game.combat?.combatant?.actor;
    const isNew = this.#turn !== (acting?.uuid ?? "");
    this.#turn = acting?.uuid ?? "";
    if (isNew && acting?.isOwner && architectureOf(acting)) this.#runner = acting.uuid;
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    listenForOffers(this.element, () => this.#buttons);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
    const here = this.element.querySelector(".fl-floor--here");
    const floor = here?.getAttribute("style") ?? "";
    if (floor !== this.#floor) here?.scrollIntoView({ block: "center", inline: "nearest" });
    this.#floor = floor;
  }

  static async #follow(this: RunWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#runner = dataset.runner ?? "";
    await this.render();
  }
}

export const RUN_PANEL = new RunWindow();

/** A situation that is built for RED holds only RED's fighters. */
function redSituation(fighters: readonly string[]): RedSituation;
function redSituation(fighters: readonly string[]): Situation {
  return situationOnScreen(WHOLE_RED, { fighters, fight: null });
}
