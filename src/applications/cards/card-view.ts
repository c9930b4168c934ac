import { WORLD } from "../../foundry/world.ts";
import { say } from "../../foundry/words.ts";
import { canCancel, isLive, type Card, type CastMember, type Part } from "../../referee/card.ts";
import { describe } from "../../referee/undo.ts";
import type { CardLine, Question } from "../../rules/core/outcome.ts";
import { termValue } from "../../rules/core/helpers/plain-text.ts";
import { text } from "../../rules/core/text.ts";

const READING_ORDER = ["verdict", "change", "note"];

/** A card as this client's user may see it. It hides numbers from the screen; the data reaches every browser. */
export class CardView {
  readonly #cast: Map<string, CastMember>;

  /** @param trusted Whether a GM authored it. Any other card is shown, labelled, and has no buttons. */
  constructor(
    readonly card: Card,
    readonly trusted: boolean,
  ) {
    this.#cast = new Map(card.cast.map((member) => [member.id, member]));
  }

  get context(): object {
    const { card, trusted } = this;
    const isGm = trusted && game.user.isGM;
    const wroteAnything = card.steps.some(({ changes }) => changes.length > 0);
    const state = trusted || card.state !== "applied" ? card.state : "alone";
    return {
      state,
      stateLabel: state === "applied" ? "" : say(text(`card.state.${state}`)),
      parts: card.parts.map((part, index) => this.#part(part, index)),
      missed:
        isGm && card.state === "conflict" ? card.missed.map((change) => say(describe(change, [card]))) : [],
      canJudge: isGm && card.state === "asking",
      canAmend: isGm && isLive(card) && card.parts.length === 1 && card.parts.every(isAimed),
      canCopy: isGm && card.steps.length > 0 && card.parts.every(({ order, prompt }) => order && !prompt),
      canCancel: trusted && !isGm && card.sender === game.user.id && canCancel(card),
      canUndo: isGm && isLive(card) && (wroteAnything || card.state === "waiting"),
    };
  }

  #part(part: Part, index: number): object {
    const lines = part.lines.filter((line) => this.#shows(line));
    const unfolded = lines.filter(({ kind }) => kind !== "sum");
    const about = (id: string | undefined): object[] =>
      inReadingOrder(unfolded.filter((line) => line.about === id)).map(lineView);
    // The acting fighter's own spending comes after what happened to everyone else.
    const actor = part.order?.actor;
    const subjects = [...new Set(unfolded.flatMap((line) => line.about ?? []))].sort(
      (a, b) => Number(a === actor) - Number(b === actor),
    );
    const prompt = this.card.state === "waiting" && this.trusted ? part.prompt : null;
    return {
      index,
      serial: part.answered.length,
      title: say(part.title ?? text("card.untitled")),
      actor: this.card.parts.length > 1 ? this.#face(actor)?.name : undefined,
      lines: about(undefined),
      sections: subjects.map((id) => ({ ...this.#face(id), own: id === actor, lines: about(id) })),
      sums: lines.flatMap((line) => (line.kind === "sum" ? this.#sum(line) : [])),
      questions: prompt?.questions.flatMap((question, i) =>
        prompt.picks[i] ? [] : this.#question(question, i),
      ),
    };
  }

  #sum({ label, total, terms, about }: Extract<CardLine, { kind: "sum" }>): object {
    const shown = terms.map((term) => ({
      label: say(term.label),
      value: termValue(term),
      faces: term.faces,
    }));
    return { label: say(label), name: this.#face(about)?.name, total, terms: shown };
  }

  #question({ fighter, text: words, options, many, fallback }: Question, index: number): object {
    const mine = game.user.isGM || (fighter !== null && WORLD.owns(game.user.id, fighter));
    if (!mine)
      return {
        waitingFor: say(text("card.waitingFor", { name: this.#face(fighter)?.name ?? text("card.theGm") })),
      };
    const choices = options.map(({ id, label }) => ({
      id,
      label: say(label),
      usual: fallback.includes(id),
      // A hidden token stays on the list, unseen, so that confirming it does not let them off.
      unseen: many && this.#isUnseen(id),
    }));
    return { index, text: say(words), many, options: choices };
  }

  #shows({ about, secret }: CardLine): boolean {
    if (game.user.isGM) return true;
    return !this.#isUnseen(about) && (secret === undefined || !!this.#cast.get(secret)?.player);
  }

  #isUnseen(id: string | null | undefined): boolean {
    const member = this.#cast.get(id ?? "");
    return !game.user.isGM && !!member?.hidden && !member.player;
  }

  #face(id: string | null | undefined): CastMember | undefined {
    return this.#isUnseen(id) ? undefined : this.#cast.get(id ?? "");
  }
}

/** Each verdict leads what follows from it: first what changed, then the notes. */
function inReadingOrder(lines: readonly CardLine[]): CardLine[] {
  const runs: CardLine[][] = [[]];
  for (const line of lines) {
    if (line.kind === "verdict" && runs.at(-1)?.some(({ kind }) => kind === "verdict")) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs.flatMap((run) => READING_ORDER.flatMap((kind) => run.filter((line) => line.kind === kind)));
}

function isAimed({ order, dice, prompt }: Part): boolean {
  return !!order && (order.action === "attack" || order.targets.length > 0) && (dice.length > 0 || !!prompt);
}

function lineView(line: CardLine): object {
  if (line.kind === "change")
    return { kind: line.kind, label: say(line.label), before: say(line.before), after: say(line.after) };
  if (line.kind === "sum") return {};
  return {
    kind: line.kind,
    tone: line.tone,
    text: say(line.text),
    detail: line.kind === "verdict" ? say(line.detail ?? "") : "",
  };
}
