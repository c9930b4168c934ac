import type { Dice, Die, Purpose } from "../dice.ts";
import type { Fighter } from "../fighter.ts";
import { blankRecord, Ledger, type PlayOptions } from "./ledger.ts";
import type { Order } from "../order.ts";
import type { Audience, Emphasis, Outcome, Prompt, Question, Tone } from "../outcome.ts";
import { refuse } from "../refusal.ts";
import { distanceBetween, type Game, type Situation } from "../situation.ts";
import { AMENDMENT, totalOf, type Term } from "../sum.ts";
import { text, type Text, type Word } from "../text.ts";

/** One request being resolved: the rules roll, write, explain and ask through it, and it becomes the Outcome. */
export class Play<G extends Game = Game> extends Ledger<G> implements Dice {
  /** The card's heading. */
  title: Word | null = null;
  /** Set for an order that runs the table, such as starting a timer, so that the card speaks for nobody. */
  impersonal = false;
  /** Set for a deed that no player's fighter could notice, so that its card goes to the GM alone. */
  covert = false;
  readonly #dice: Dice;
  #prompt: Prompt<G["memo"]> | null = null;

  constructor(situation: Situation<G>, dice: Dice, options?: PlayOptions) {
    super(situation, options);
    this.#dice = dice;
  }

  get outcome(): Outcome<G["memo"]> {
    return { title: this.title, ...(this.record ?? blankRecord()), prompt: this.#prompt };
  }

  get prompt(): Prompt<G["memo"]> | null {
    return this.#prompt;
  }

  /** Refusals come before the first roll: sheets find out why a button is off by playing up to here. */
  roll(sides: number, left?: number, purpose?: Purpose): number {
    const face = this.#dice.roll(sides, left, purpose);
    this.record?.dice.push({ sides, face });
    return face;
  }

  /** The same dice, labelled so that the right user can be asked for them and Amend keeps each to its purpose. */
  diceFor(what: Purpose["what"], by?: string): Dice {
    return this.record ? { roll: (sides, left) => this.roll(sides, left, { what, by }) } : this;
  }

  /** The terms of some damage, and one more if the GM has amended what they come to. */
  amendable(terms: readonly Term[], about?: string): readonly Term[] {
    if (!this.#dice.rule) return terms;
    const total = totalOf(terms);
    const ruled = this.#dice.rule({ kind: "damage", about, value: Math.max(0, total) });
    return typeof ruled === "number" ? [...terms, { label: AMENDMENT, value: ruled - total }] : terms;
  }

  /** The injury that the GM has ruled that this hit causes, if the rules are not to decide. */
  ruledInjury({ id }: Fighter): string | undefined {
    return this.#dice.rule?.({ kind: "injury", about: id, value: "" })?.toString();
  }

  fighter(id: string): G["fighter"] {
    return this.situation.fighters.get(id) ?? refuse(text("refuse.gone"));
  }

  /** The order's one target. */
  target(order: Order): G["fighter"] {
    const id = order.targets[0];
    if (id === undefined) refuse(text("refuse.noTarget"), "target");
    if (order.targets.length > 1) refuse(text("refuse.oneTarget", { count: order.targets.length }), "target");
    return this.fighter(id);
  }

  /** The typed range, which the card then shows, or else the measured one. With neither, the sender is asked. */
  range(order: Order, from: Fighter, to: Fighter | null): number {
    if (order.range === undefined) {
      return (to && distanceBetween(this.situation, from, to)) ?? refuse(text("refuse.noRange"), "range");
    }
    this.note(text("card.typedRange", { metres: Math.round(order.range * 10) / 10 }));
    return order.range;
  }

  /** The modifiers that the sender declared, as terms. The card shows them unfolded. */
  declared({ modifiers }: Order): Term[] {
    if (!modifiers) return [];
    return modifiers.map(({ label, value }) => {
      const term = { label: label || text("card.modifier"), value };
      this.note(
        text(value < 0 ? "card.declaredPenalty" : "card.declaredBonus", { ...term, value: Math.abs(value) }),
      );
      return term;
    });
  }

  /** Refuses, unless the GM has allowed this order anyway. For limits of budget, range and cover. */
  forbid(order: Order, reason: Text): void {
    if (!order.waived) refuse(reason, "waiver");
    this.note(text("card.waived", { reason }));
  }

  requireTurn(order: Order, fighter: Fighter): void {
    const { fight } = this.situation;
    if (!fight || fight.current === fighter.id || order.volley) return;
    this.forbid(order, text("refuse.notYourTurn", { name: fighter.name }));
  }

  requireGm(order: Order): void {
    if (!order.byGm) refuse(text("refuse.gmOnly"));
  }

  /** The headline, such as HIT with the detail "19 vs 15". The tone is from the acting fighter's side. */
  verdict(tone: Tone, what: Word, more: Audience & Emphasis & { readonly detail?: Word } = {}): void {
    this.record?.lines.push({ kind: "verdict", tone, text: what, ...more });
  }

  note(what: Word, more: Audience & Emphasis & { readonly tone?: Tone } = {}): void {
    this.record?.lines.push({ kind: "note", text: what, ...more });
  }

  /** Shows "HP 40 → 33" under the fighter's name, and keeps an NPC's numbers from players. */
  showChange(fighter: Fighter, label: Word, before: Word, after: Word, more: Audience & Emphasis = {}): void {
    if (before === after) return;
    const { id } = fighter;
    this.record?.lines.push({ kind: "change", label, before, after, about: id, secret: id, ...more });
  }

  /** Adds up labelled terms and shows the working. Terms that change nothing are left off the card. */
  sum(label: Word, terms: readonly Term[], more: Audience & Emphasis = {}): number {
    const { record } = this;
    const total = totalOf(terms);
    if (!record) return total;
    const shown = terms.filter(isShown).map((term) => withSides(term, record.dice));
    record.lines.push({ kind: "sum", label, terms: shown, total, ...more });
    return total;
  }

  /** A sum that is a roll of damage, which the card shows on its face. */
  damageRoll(label: Word, rolled: readonly Term[], audience: Audience = {}): number {
    const terms = this.amendable(rolled, audience.about);
    const total = totalOf(terms);
    return this.record ? this.sum(label, terms, { ...audience, damage: Math.max(0, total) }) : total;
  }

  /** A sum of what was settled beforehand and the dice just rolled. */
  sumWithDice(label: Word, terms: readonly Term[], dice: readonly Term[], audience: Audience): number {
    return this.record ? this.sum(label, [...terms, ...dice], audience) : totalOf(dice, totalOf(terms));
  }

  /** Pauses the action; do nothing after it. `Ruleset#resume` gets the memo when every question is answered. */
  ask(questions: readonly Question[], memo: G["memo"]): void {
    if (this.#prompt) throw new Error("A play can pause only once.");
    this.#prompt = { questions, memo };
  }

  /** Adds to a pause that a step has raised what must be done once that step has had its answer. */
  afterAnswer(wrap: (memo: G["memo"]) => G["memo"]): void {
    if (this.#prompt) this.#prompt = { ...this.#prompt, memo: wrap(this.#prompt.memo) };
  }
}

/** A term's faces are the latest run of dice that shows them. */
function withSides(term: Term, dice: readonly Die[]): Term {
  const { faces } = term;
  if (!faces) return term;
  const first = dice.findLastIndex((_, at) => faces.every((face, i) => dice[at + i]?.face === face));
  return first < 0
    ? term
    : { ...term, sides: dice.slice(first, first + faces.length).map(({ sides }) => sides) };
}

function isShown({ faces, value, times }: Term): boolean {
  return faces !== undefined || value !== (times ? 1 : 0);
}
