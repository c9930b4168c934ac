import { say } from "../../foundry/words.ts";
import type { Card, Part } from "../../referee/card.ts";
import type { RequestBody } from "../../referee/request.ts";
import { NO_INJURY, type Die, type Result } from "../../rules/core/dice.ts";
import type { Option } from "../../rules/core/outcome.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import type { Situation } from "../../rules/core/situation.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { typed } from "../dialogs.ts";
import type { OptionView } from "../forms/field-view.ts";

type Amendment = NonNullable<RequestBody<"amend">["parts"]>[number];

type Aim = Readonly<Record<"target" | "range" | "modifier" | "modifierLabel", string>>;

/** One fieldset of `dialogs/amend`. */
interface AmendView {
  readonly prefix: string;
  readonly legend: string | false;
  readonly rolls: readonly RollView[];
  readonly results: readonly ResultView[];
  readonly aim:
    | (Aim & { readonly folded: boolean; readonly targets: readonly OptionView[]; readonly unit: string })
    | undefined;
}

interface RollView {
  readonly label: string;
  readonly dice: readonly DieView[];
}

interface DieView extends Pick<Die, "sides" | "face"> {
  readonly name: string;
  readonly label: string;
}

/** Damage has a value, and an injury has options. */
interface ResultView {
  readonly name: string;
  readonly label: string;
  readonly value?: Result["value"];
  readonly rolled?: Result["value"];
  readonly options?: readonly OptionView[];
}

/** One part's share of the Amend dialog. What a held card has written already is left out. */
export class AmendForm {
  readonly #written: Part | undefined;
  /** The length of the ruleset's unit of range. */
  readonly #metres: number;

  constructor(
    readonly card: Card,
    readonly part: Part,
    readonly index: number,
    readonly ruleset: Ruleset,
    readonly situation: Situation,
  ) {
    this.#written = card.unwritten?.from[index];
    this.#metres = ruleset.units === "feet" ? METRES_PER_FOOT : 1;
  }

  get view(): AmendView {
    const { card, part } = this;
    const aim = this.#aim;
    return {
      prefix: this.#name(""),
      legend: card.parts.length > 1 && this.#about(part.order?.actor, part.title ?? ""),
      rolls: this.#rolls,
      results: this.#results.map(([key, result], i) => this.#resultView(key, result, i)),
      aim: aim && {
        ...aim,
        folded: card.parts.length > 1,
        targets: optionsOf(this.#targets, aim.target),
        unit: say(text(this.#metres === 1 ? "offer.metres" : "offer.feet")),
      },
    };
  }

  /** What the GM has changed, if anything. */
  read(form: FormData): Amendment | undefined {
    const field = (name: string): string => typed(form, this.#name(name));
    const dice = this.part.dice.flatMap(({ face }, die) => {
      const entered = field(`die${die}`);
      return entered === "" || Number(entered) === face ? [] : { die, face: Number(entered) };
    });
    const rulings = this.#results.flatMap(([key, { kind }], i) => {
      const entered = field(`result${i}`);
      if (entered === String(this.part.rulings?.[key] ?? "")) return [];
      return { key, value: entered === "" ? null : kind === "damage" ? Number(entered) : entered };
    });
    const isReaimed = Object.entries(this.#aim ?? {}).some(([name, value]) => field(name) !== value);
    if (!isReaimed && dice.length + rulings.length === 0) return undefined;

    const [target, range, value] = [field("target"), field("range"), Number(field("modifier"))];
    const others = this.part.order?.modifiers?.slice(1) ?? [];
    const aim = {
      targets: target ? [target] : undefined,
      range: range === "" ? undefined : Number(range) * this.#metres,
      modifiers: [...(value === 0 ? [] : [{ label: field("modifierLabel"), value }]), ...others],
    };
    return { part: this.index, dice, rulings, ...(isReaimed && { aim }) };
  }

  /** The order's aim, as its fields first show it. */
  get #aim(): Aim | undefined {
    const { order } = this.part;
    if (!order || this.#written) return undefined;
    const [modifier] = order.modifiers ?? [];
    return {
      target: (this.#targets.length > 0 && order.targets.length === 1 && order.targets[0]) || "",
      range: order.range === undefined ? "" : String(Number((order.range / this.#metres).toFixed(2))),
      modifier: String(modifier?.value ?? ""),
      modifierLabel: modifier?.label ?? "",
    };
  }

  get #targets(): Option[] {
    const { order } = this.part;
    if (!order || (order.action !== "attack" && order.targets.length === 0)) return [];
    const others = [...this.situation.fighters.values()]
      .filter(({ id }) => id !== order.actor)
      .map(({ id, name }) => ({ id, label: name }));
    return order.targets.length === 1 ? others : [{ id: "", label: text("card.sameTargets") }, ...others];
  }

  get #results(): [string, Result][] {
    return Object.entries(this.part.results ?? {}).filter(([key]) => !this.#written?.results?.[key]);
  }

  /** The dice, in runs that share a purpose and a roller. */
  get #rolls(): RollView[] {
    const runs: { first: Die; label: string; dice: DieView[] }[] = [];
    for (const [i, die] of [...this.part.dice.entries()].slice(this.#written?.dice.length)) {
      const { what = "roll", by, sides, face } = die;
      let run = runs.at(-1);
      if (!run || run.first.what !== die.what || run.first.by !== by)
        runs.push((run = { first: die, label: this.#about(by, text(`hand.purpose.${what}`)), dice: [] }));
      const label = say(text("hand.die", { roll: run.label, nth: run.dice.length + 1, sides }));
      run.dice.push({ name: this.#name(`die${i}`), sides, face, label });
    }
    return runs.map(({ label, dice }) => ({ label, dice }));
  }

  #resultView(key: string, { kind, about, value }: Result, i: number): ResultView {
    const ruled = this.part.rulings?.[key];
    const common = { name: this.#name(`result${i}`), label: this.#about(about, text(`hand.result.${kind}`)) };
    if (kind === "damage") return { ...common, value: ruled, rolled: value };
    const options = [
      { id: "", label: text("hand.asRolled") },
      { id: NO_INJURY, label: text("hand.noInjury") },
      ...(this.ruleset.injuries?.(this.situation) ?? []),
    ];
    return { ...common, options: optionsOf(options, ruled) };
  }

  #about(fighter: string | undefined, what: Word): string {
    const name = this.card.cast.find(({ id }) => id === fighter)?.name;
    return say(name ? text("card.named", { name, what }) : what);
  }

  #name(field: string): string {
    return this.index === 0 ? field : `part${this.index}-${field}`;
  }
}

function optionsOf(options: readonly Option[], chosen: Result["value"] | undefined): OptionView[] {
  return options.map(({ id, label }) => ({ id, label: say(label), selected: id === chosen }));
}
