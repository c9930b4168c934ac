import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { actorAt } from "../../../foundry/situation.ts";
import { say, warn } from "../../../foundry/words.ts";
import type { Input } from "../../../rules/core/offer.ts";
import type { Choices } from "../../../rules/core/order.ts";
import { flag, plainText, type DataOf } from "../../../rules/core/shape.ts";
import { text } from "../../../rules/core/text.ts";
import { lookUp } from "../../../rules/red/derive/lookup.ts";
import { WEEK_DAYS } from "../../../rules/red/mechanics/clock.ts";
import type { Character, RedSituation } from "../../../rules/red/model/types.ts";
import type { Editable } from "../../forms/editable.ts";
import { FormWindow } from "../../forms/form-window.ts";
import { LocalValues } from "../../forms/local-values.ts";
import { perform } from "../../offers/perform.ts";
import { keepFresh } from "../../refresh.ts";
import type { Opening } from "../../ruleset-ui.ts";
import type { OptionView } from "../../forms/field-view.ts";
import { templatePath } from "../../templates.ts";
import { figure } from "../market/goods-view.ts";
import { redSituation } from "../situation.ts";
import { memberView, plansFor, type MemberView } from "./member-view.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** The figures are kept as typed, so that a wrong one is refused by the rules and never replaced by an earlier one. */
const ORDERS = {
  amount: plainText(),
  ip: plainText(),
  reason: plainText(),
  days: plainText(String(WEEK_DAYS)),
  bills: flag(true),
};

/** What a refusal calls each box. */
const FIGURES: readonly Input[] = [
  { kind: "number", name: "amount", label: text("red.crew.amount") },
  { kind: "number", name: "ip", label: text("red.crew.award") },
  { kind: "number", name: "days", label: text("red.crew.howLong") },
];

const SEAT = { included: flag(), plan: plainText("rest") };

const JOBS = ["easy", "typical", "dangerous"];
const AWARDS = [10, 20, 30, 40, 50, 60, 70, 80];
const SPANS = [1, 7, 14, 30];

interface CrewView {
  readonly isGm: boolean;
  readonly downtime: boolean;
  readonly orders: DataOf<typeof ORDERS>;
  readonly total: string;
  readonly members: readonly SeatView[];
  readonly jobs: readonly ChipView[];
  readonly awards: readonly ChipView[];
  readonly spans: readonly ChipView[];
  readonly payLabel: string;
  readonly passLabel: string;
}

interface SeatView extends MemberView {
  readonly index: number;
  readonly included: boolean | undefined;
  readonly plans: readonly OptionView[];
}

/** A button that fills a box with a usual figure. */
interface ChipView {
  readonly field: "amount" | "ip" | "days";
  readonly value: number;
  readonly label: string;
  readonly pressed: boolean;
}

/** Everyone's state at a glance. The GM also pays them here, and passes their downtime. */
class CrewWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "flatline-crew",
    window: { title: "FLATLINE.red.crew.title", icon: "fa-solid fa-people-group" },
    position: { width: 780, height: 580 },
    actions: {
      showPage: CrewWindow.#showPage,
      preset: CrewWindow.#preset,
      openSheet: CrewWindow.#openSheet,
      pay: CrewWindow.#pay,
      passDays: CrewWindow.#passDays,
    },
  };

  static override PARTS = { crew: { template: templatePath("red/crew/window") } };

  readonly #orders = new LocalValues(ORDERS);
  readonly #seats = new Map<string, LocalValues<typeof SEAT>>();
  #downtime = false;
  #busy = false;

  /** Its `page` is `pay` or `downtime`. */
  async open({ page }: Opening): Promise<void> {
    this.#downtime = page === "downtime";
    if (!this.rendered) this.#seats.clear();
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>(".fl-orders input")?.focus();
  }

  protected override editableAt(control: HTMLElement): Editable {
    return this.#seats.get(memberAt(control)) ?? this.#orders;
  }

  protected view(): CrewView {
    const { situation, crew } = this.#muster();
    const orders = this.#orders.stored;
    const chip = (field: ChipView["field"], value: number, label = figure(value)): ChipView => ({
      field,
      value,
      label,
      pressed: orders[field] === String(value),
    });
    const count = crew.filter(({ id }) => this.#seats.get(id)?.stored.included).length;
    return {
      isGm: game.user.isGM,
      downtime: this.#downtime && game.user.isGM,
      orders,
      total: figure(crew.reduce((sum, { system }) => sum + system.money, 0)),
      members: crew.map((character, index) => ({
        ...memberView(situation, character),
        index,
        included: this.#seats.get(character.id)?.stored.included,
        plans: plansFor(situation, character).map(({ id, label }) => ({
          id,
          label: say(label),
          selected: id === this.#planOf(situation, character),
        })),
      })),
      jobs: JOBS.map((job, i) => {
        const pay = lookUp(situation, "job-pay", i + 1);
        return chip("amount", pay, say(text(`red.crew.job.${job}`, { pay: figure(pay) })));
      }),
      awards: AWARDS.map((ip) => chip("ip", ip)),
      spans: SPANS.map((days) => chip("days", days, say(text("red.crew.days", { days })))),
      payLabel: say(text("red.crew.pay", { count })),
      passLabel: say(text("red.crew.pass", { count })),
    };
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepFresh(this);
  }

  /** The crew is the players' characters. Until a player has one, a GM sees every character. */
  #muster(): { situation: RedSituation; crew: Character[] } {
    const all = game.actors.filter(({ type }) => type === "character");
    const played = all.filter(({ hasPlayerOwner }) => hasPlayerOwner);
    const actors = played.length === 0 && game.user.isGM ? all : played;
    const situation = redSituation(actors.map(({ uuid }) => uuid));
    const crew = actors
      .flatMap(({ uuid }) => situation.fighters.get(uuid) ?? [])
      .filter((fighter) => fighter.type === "character")
      .sort((a, b) => a.name.localeCompare(b.name));
    for (const { id, statuses } of crew.filter((each) => !this.#seats.has(each.id)))
      this.#seats.set(id, new LocalValues(SEAT, { included: !statuses.includes("dead"), plan: "rest" }));
    return { situation, crew };
  }

  /** A plan that is over, such as a finished project, gives way to rest. */
  #planOf(situation: RedSituation, character: Character): string {
    const plan = this.#seats.get(character.id)?.stored.plan;
    return plansFor(situation, character).find(({ id }) => id === plan)?.id ?? "rest";
  }

  /** Sends one order for everyone who is ticked. It tells whether the order went through. */
  async #order(action: "pay" | "downtime", event: PointerEvent, choices: Choices): Promise<boolean> {
    const { situation, crew } = this.#muster();
    const ticked = crew.filter(({ id }) => this.#seats.get(id)?.stored.included);
    const actor = actorAt(ticked[0]?.id ?? "");
    if (!actor) warn(text("red.crew.nobodyTicked"));
    if (!actor || this.#busy || event.detail > 1) return false;
    const plans = ticked.map((character) => this.#planOf(situation, character));
    this.#busy = true;
    try {
      return await perform(actor, {
        action,
        group: "gm",
        label: text(`red.action.${action}`),
        inputs: FIGURES,
        targets: ticked.map(({ id }) => id),
        choices: action === "downtime" ? { ...choices, plans } : choices,
      });
    } finally {
      this.#busy = false;
    }
  }

  static async #pay(this: CrewWindow, event: PointerEvent): Promise<void> {
    const { amount, ip, reason } = this.#orders.stored;
    if (!(await this.#order("pay", event, { amount: numberIn(amount), ip: numberIn(ip), reason }))) return;
    await this.#orders.save({ amount: "", ip: "", reason: "" });
    await this.render();
  }

  static async #passDays(this: CrewWindow, event: PointerEvent): Promise<void> {
    const { days, bills } = this.#orders.stored;
    await this.#order("downtime", event, { days: numberIn(days) || 0, bills });
  }

  static async #preset(this: CrewWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.#orders.save({ [dataset.field ?? ""]: dataset.value ?? "" });
    await this.render();
  }

  static async #showPage(this: CrewWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#downtime = dataset.show === "downtime";
    await this.render();
  }

  static async #openSheet(this: CrewWindow, _event: Event, button: HTMLElement): Promise<void> {
    const actor = actorAt(memberAt(button));
    if (actor?.visible && actor.sheet instanceof foundry.applications.api.ApplicationV2)
      await actor.sheet.render({ force: true });
  }
}

function memberAt(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-member]")?.dataset.member ?? "";
}

/** A whole number, perhaps with its thousands marked. Anything else stays text, for the refusal to quote. */
function numberIn(typed: string): number | string {
  return /^\+?(\d+|\d{1,3}([,. ]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, "")) : typed;
}

export const CREW = new CrewWindow();
