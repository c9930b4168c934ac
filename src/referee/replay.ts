import type { Change, Question } from "../rules/core/outcome.ts";
import { draft, type CardBuilder, type PlayContext } from "./card-builder.ts";
import { blankPart, fits, stateOf, type Card, type Part } from "./card.ts";

type Answer = (question: Question) => readonly string[] | null;

/**
 * Plays a card again, a step at a time, with its own dice and, where they still fit, its answers. To amend a
 * card, hand in a copy with another order, other dice or rulings.
 */
export class Replay {
  #card: Card;
  readonly #answers: Answer[];

  constructor(readonly model: Card) {
    const parts = model.parts.map((part) => rewound({ given: model.spareDice, ...part }));
    this.#card = {
      ...model,
      event: eventOf(model),
      parts,
      steps: [],
      missed: [],
      cast: [],
      unwritten: undefined,
    };
    // What has not been written is no part of history, and is asked for again.
    this.#answers = (model.unwritten?.from ?? model.parts).map((part) => answersOf(part));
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
      const parts = this.#card.steps.length === 0 ? builder.begin(this.#card.parts) : this.#resume(builder);
      return toTheEnd ? parts.map((part, i) => builder.answerFor(part, this.#answerIn(i))) : parts;
    });
    // A step that found no answer is left out. A later replay would give it the answer that has yet to come.
    if (card.steps.length > 0 && answerCount(card) === answerCount(this.#card) && changes.length === 0) {
      this.#card = card;
      return changes;
    }
    const { positions } = this.model.steps[card.steps.length] ?? {};
    this.#card = { ...card, steps: [...card.steps, { at, changes, positions }] };
    return changes;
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

/** Plays a card on from its last step, as far as its answers and its dice go. */
export function playOn(builder: CardBuilder): Part[] {
  const { parts, unwritten, spareDice } = builder.card;
  const from = unwritten?.from ?? parts;
  const starts = parts.map((part, i) => rewound({ given: spareDice, ...part }, from[i]));
  return (from.length === 0 ? builder.begin(starts) : starts).map((part, i) =>
    builder.answerFor(part, answersOf(parts[i] ?? part, from[i]?.answered.length)),
  );
}

function answerCount({ parts }: Card): number {
  return parts.flatMap(({ answered }) => answered).length;
}

function eventOf({ event, steps }: Card): Card["event"] {
  if (event?.kind !== "next") return event;
  return { kind: "next", to: steps[0]?.changes.find((change) => change.kind === "turn")?.after };
}

/** A part as it was earlier, keeping the dice, rulings and remarks that it has had since. */
function rewound({ order, dice, given = [], rulings, lines }: Part, earlier = blankPart(order)): Part {
  return {
    ...earlier,
    lines: [...earlier.lines, ...lines.slice(earlier.lines.length).filter(({ remark }) => remark)],
    given: [...dice.slice(earlier.dice.length), ...given],
    rulings,
  };
}

/** Gives each answer that a part had to one question, and to that question every time it is asked. */
function answersOf({ answered, prompt }: Part, skipped = 0): Answer {
  const pending = prompt?.questions.flatMap(({ fighter }, i) => {
    const picks = prompt.picks[i];
    return picks ? { fighter, picks } : [];
  });
  const unused = [...answered.slice(skipped), ...(pending ?? [])];
  const given = new Map<Question, readonly string[] | null>();
  return (question) => {
    if (!given.has(question)) {
      const index = unused.findIndex(
        ({ fighter, picks }) => fighter === question.fighter && fitted(question, picks),
      );
      const [answer] = index < 0 ? [] : unused.splice(index, 1);
      given.set(question, answer ? fitted(question, answer.picks) : null);
    }
    return given.get(question) ?? null;
  };
}

/** The picks if they fit. Ticks still do when some who were ticked have left the list. */
function fitted(question: Question, picks: readonly string[]): readonly string[] | null {
  if (fits(question, picks)) return picks;
  const listed = picks.filter((pick) => question.options.some(({ id }) => id === pick));
  return question.many && listed.length > 0 ? listed : null;
}
