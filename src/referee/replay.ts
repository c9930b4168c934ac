import type { Change, Question } from "../rules/core/outcome.ts";
import type { Text } from "../rules/core/text.ts";
import { draft, type CardBuilder, type PlayContext } from "./card-builder.ts";
import { blankPart, fits, stateOf, type Card, type Part } from "./card.ts";

type Answer = (question: Question) => readonly string[] | null;

/**
 * Plays a card again, a step at a time, with its own dice and, where they still fit, its answers. To amend a
 * card, hand in a copy with another order or other dice.
 */
export class Replay {
  #card: Card;
  readonly #answers: Answer[];

  /** @param note Says on the card why it was played again. */
  constructor(
    readonly model: Card,
    readonly note: Text,
  ) {
    const spareDice = [...model.parts.flatMap(({ dice }) => dice), ...model.spareDice];
    this.#card = { ...model, steps: [], missed: [], cast: [], spareDice };
    this.#answers = model.parts.map(answersOf);
  }

  /** Format 1 kept no record of a turn card's event. */
  static canPlay({ event, parts }: Card): boolean {
    return event !== undefined || parts.every(({ order }) => order);
  }

  get card(): Card {
    return { ...this.#card, state: stateOf(this.#card) };
  }

  /** Plays the next step, or with `toTheEnd` all that the answers allow. It throws if the rules refuse. */
  step(context: PlayContext, at: number, toTheEnd: boolean): readonly Change[] {
    const { card, changes } = draft(context, this.#card, (builder) => {
      const parts = this.#card.steps.length === 0 ? this.#begin(builder) : this.#resume(builder);
      return toTheEnd ? parts.map((part, i) => builder.answerFor(part, this.#answerIn(i))) : parts;
    });
    this.#card = { ...card, steps: [...card.steps, { at, changes }] };
    return changes;
  }

  #begin(builder: CardBuilder): Part[] {
    const { event, parts } = this.model;
    const played = event
      ? [builder.play(blankPart(null), { event })]
      : builder.playOrders(parts.flatMap(({ order }) => order ?? []));
    return played.map((part, i) =>
      i > 0 ? part : { ...part, lines: [{ kind: "note", text: this.note }, ...part.lines] },
    );
  }

  #resume(builder: CardBuilder): readonly Part[] {
    const { parts } = this.#card;
    for (const [i, part] of parts.entries()) {
      const picks = part.prompt?.questions.map(this.#answerIn(i));
      if (picks?.every((each) => each !== null)) return parts.with(i, builder.resume(part, picks));
    }
    return parts;
  }

  #answerIn(part: number): Answer {
    return this.#answers[part] ?? ((): null => null);
  }
}

/** Gives each answer that a part had to one question, and to that question every time it is asked. */
function answersOf({ answered, prompt }: Part): Answer {
  const pending = prompt?.questions.flatMap(({ fighter }, i) => {
    const picks = prompt.picks[i];
    return picks ? { fighter, picks } : [];
  });
  const unused = [...answered, ...(pending ?? [])];
  const given = new Map<Question, readonly string[] | null>();
  return (question) => {
    if (!given.has(question)) {
      const index = unused.findIndex(
        ({ fighter, picks }) => fighter === question.fighter && fits(question, picks),
      );
      given.set(question, index < 0 ? null : (unused.splice(index, 1)[0]?.picks ?? null));
    }
    return given.get(question) ?? null;
  };
}
