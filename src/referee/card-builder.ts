import { attempt, objection, titleOf, type Trigger } from "../rules/core/engine/attempt.ts";
import { netChanges } from "../rules/core/engine/changes.ts";
import { copy } from "../rules/core/data.ts";
import type { Dice } from "../rules/core/dice.ts";
import type { Order } from "../rules/core/order.ts";
import type { Answers, Change, CardLine, Outcome, Question } from "../rules/core/outcome.ts";
import { Play } from "../rules/core/engine/play.ts";
import { Refused, type Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import type { Point } from "../rules/core/space.ts";
import { text } from "../rules/core/text.ts";
import { orderAsRolled, questionToRoll } from "./asked-check.ts";
import { namedIn } from "./authorise.ts";
import { blankPart, type Card, type CastMember, type Part } from "./card.ts";
import { DiceWanted, GivenDice, type Typist } from "./given-dice.ts";
import { positionsOf, type Positions } from "./positions.ts";
import { watchTargets } from "./used-targets.ts";
import { namesIn } from "../rules/core/secrets.ts";
import { pointIn } from "../rules/core/helpers/point-pick.ts";
import { asStored, type Read } from "./as-stored.ts";

/** The memo of the Referee's own prompt, which waits for someone to roll a check that the GM has asked for. */
const ASKED = "asked";

export interface PlayContext {
  readonly ruleset: Ruleset;
  readonly situation: Situation;
  readonly dice: Dice;
  readonly read: Read;
  /** Left out, nobody is asked for dice. */
  readonly typist?: Typist;
}

/** A card with more on it, and the changes that are yet to be written for that. */
export interface Draft {
  readonly card: Card;
  readonly changes: readonly Change[];
  readonly positions: Positions;
}

/** Plays triggers onto a card in one synchronous run. The context's situation is left as they changed it. */
export function draft(
  context: PlayContext,
  card: Card,
  run: (builder: CardBuilder) => readonly Part[],
): Draft {
  const builder = new CardBuilder(context, card);
  return builder.close(run(builder));
}

export class CardBuilder {
  readonly #plays: Play[] = [];
  readonly #cast: Map<string, CastMember>;
  readonly #when: Card["when"];
  readonly #positions: Positions;

  constructor(
    readonly context: PlayContext,
    readonly card: Card,
  ) {
    this.#cast = new Map(card.cast.map((member) => [member.id, member]));
    this.#meetEveryone();
    const { fighters, fight, now, gameTime } = context.situation;
    this.#positions = positionsOf(fighters.values(), centresOf(card, context.situation));
    this.#when = card.when ?? {
      turn: fight && { round: fight.round, current: fight.current },
      now,
      gameTime,
    };
  }

  /** A play that needs typed dice changes nothing, and leaves the part as far as it got. */
  play(first: Part, trigger: Trigger): Part {
    const { ruleset, situation, dice: fresh, typist } = this.context;
    if ("order" in trigger) this.#noteWounds(trigger.order.actor);
    const part = { ...first, ...subjectOf(trigger) };
    const dice = new GivenDice(part, fresh, typist);
    const told = ({ title, lines }: Pick<Outcome, "title" | "lines">): Part => ({
      ...part,
      ...dice.record,
      title: part.title ?? title,
      lines: [...part.lines, ...lines],
    });
    try {
      const aim = "order" in trigger && watchTargets(trigger.order);
      const play = attempt(ruleset, situation, aim ? { order: aim.watched } : trigger, dice);
      if (!(play instanceof Play)) throw new Refused(play);
      this.#plays.push(play);
      this.#meetEveryone();
      const { prompt, impersonal, covert } = play;
      const open = prompt && { ...prompt, picks: prompt.questions.map(() => null) };
      return {
        ...told(play.outcome),
        ...(aim && !prompt && !part.order?.asked && { order: aim.asUsed() }),
        ...(impersonal && { impersonal }),
        ...(covert && { covert }),
        prompt: open,
      };
    } catch (error) {
      if (error instanceof DiceWanted) return { ...told(error.soFar), prompt: null, wanted: error.wanted };
      throw error;
    }
  }

  playOrders(orders: readonly Order[]): Part[] {
    return this.begin(orders.map(blankPart));
  }

  /**
   * Plays parts that have yet to start. In a volley, one attacker's refusal is a line on the card and the others
   * still fire, and nobody fires before the shot ahead has its dice.
   */
  begin(parts: readonly Part[]): Part[] {
    const { event } = this.card;
    let [refusals, isWaiting] = [0, false];
    return parts.map((part) => {
      const { order } = part;
      if (!order) return event ? this.play(part, { event }) : part;
      if (isWaiting) return part;
      try {
        const played = order.asked ? this.#ask(part, order) : this.play(part, { order });
        isWaiting = !!played.wanted;
        return played;
      } catch (error) {
        if (!(error instanceof Refused) || ++refusals === parts.length) throw error;
        return refusedPart(part, order, error.refusal);
      }
    });
  }

  /** Carries on from a part's prompt. An edited list is said on the card, as a declared modifier is. */
  resume(part: Part, answers: Answers): Part {
    if (!part.prompt) return part;
    const { questions, memo } = part.prompt;
    const given = questions.map((question, i) => ({ question, picks: answers[i] ?? question.fallback }));
    const edited = given.some(
      ({ question: { many, fallback }, picks }) =>
        many &&
        !pointIn(picks) &&
        (picks.length !== fallback.length || picks.some((pick) => !fallback.includes(pick))),
    );
    const lines: readonly CardLine[] = edited
      ? [...part.lines, { kind: "note", text: text("card.listEdited") }]
      : part.lines;
    const answered = [
      ...part.answered,
      ...given.map(({ question, picks }) => ({ fighter: question.fighter, picks })),
    ];
    if (memo === ASKED && part.order)
      return this.#unlessRefused(
        { ...part, answered },
        orderAsRolled(this.context, part.order, answers[0]?.[0]),
      );
    return this.play({ ...part, lines, answered }, { memo, answers });
  }

  /** Answers prompts for as long as `answer` can, without asking anyone. */
  answerFor(first: Part, answer: (question: Question) => readonly string[] | null): Part {
    let part = first;
    while (part.prompt) {
      const picks = part.prompt.questions.map(answer);
      if (!picks.every((each) => each !== null)) return { ...part, prompt: { ...part.prompt, picks } };
      part = this.resume(part, picks);
    }
    return part;
  }

  close(parts: readonly Part[]): Draft {
    const outcomes = this.#plays.map((play) => play.outcome);
    const changes = netChanges(outcomes.flatMap((outcome) => outcome.changes)).map((each) =>
      asStored(each, this.context.read),
    );
    const named = new Set([...this.card.cast.map(({ id }) => id), ...parts.flatMap(namedOn)]);
    for (const { subject } of changes) named.add(subject);
    const { event } = this.card;
    if (event && "fighter" in event) named.add(event.fighter);
    const everyone = [...this.#cast.values()];
    // A name that is spoken with no id beside it must be in the cast too, or it could not be masked.
    const spoken = new Set(
      namesIn(parts.map(({ title, lines, prompt }) => [title, lines, prompt?.questions])),
    );
    for (const { id, name } of everyone) if (named.has(id)) spoken.delete(name);
    const card = {
      ...this.card,
      parts,
      fight: this.card.fight ?? this.context.situation.fight?.id ?? null,
      when: this.#when,
      cast: everyone.filter(({ id, name }) => named.has(id) || spoken.has(name)),
      spareDice: [],
    };
    return { card, changes, positions: this.#positions };
  }

  #ask(part: Part, order: Order): Part {
    const { ruleset, situation } = this.context;
    const refusal = objection(ruleset, situation, order);
    if (refusal) throw new Refused(refusal);
    return {
      ...part,
      title: titleOf(ruleset, situation, order),
      prompt: { questions: [questionToRoll(this.context, order)], memo: ASKED, picks: [null] },
    };
  }

  #unlessRefused(part: Part, order: Order): Part {
    try {
      return this.play(part, { order });
    } catch (error) {
      if (error instanceof Refused) return refusedPart(part, order, error.refusal);
      throw error;
    }
  }

  #noteWounds(id: string): void {
    const [member, fighter] = [this.#cast.get(id), this.context.situation.fighters.get(id)];
    if (!member || !fighter) return;
    this.#cast.set(id, {
      ...member,
      wounds: { hp: copy(fighter.system.hp ?? null), statuses: fighter.statuses },
    });
  }

  #meetEveryone(): void {
    for (const fighter of this.context.situation.fighters.values()) {
      const { id, name, img, player, hidden, unlisted, place, moved } = fighter;
      const member = this.#cast.get(id) ?? { id, name, img, player, hidden, place, moved };
      // Someone who is hidden while the card waits is a secret from then on.
      this.#cast.set(id, { ...member, ...(hidden && { hidden }), ...(unlisted && { unlisted }) });
    }
  }
}

function refusedPart(part: Part, { actor, asked }: Order, { reason }: Refusal): Part {
  const why: CardLine = { kind: "note", text: reason, secret: actor };
  const title = text(asked ? "hand.cannotRoll" : "card.heldFire");
  return { ...part, title, lines: [...part.lines, why], prompt: null };
}

/** The places of those whom a card's orders or event name, and the points that it aims at. */
function centresOf({ parts, event }: Card, { fighters }: Situation): Point[] {
  const orders = parts.flatMap(({ order }) => order ?? []);
  const named = event && "fighter" in event ? [event.fighter] : namedIn(orders);
  return [
    ...named.flatMap((id) => fighters.get(id)?.place ?? []),
    ...orders.flatMap(({ point }) => point ?? []),
  ];
}

function subjectOf(trigger: Trigger): Pick<Part, "subject"> {
  const event = "event" in trigger ? trigger.event : "displaced" in trigger && trigger.displaced;
  return event && "fighter" in event ? { subject: event.fighter } : {};
}

function namedOn({ order, subject, lines, prompt, wanted }: Part): (string | null | undefined)[] {
  return [
    order?.actor,
    subject,
    wanted?.by,
    ...(order?.targets ?? []),
    ...lines.flatMap(({ about, secret }) => [about, secret]),
    ...(prompt?.questions.flatMap(({ fighter, options }) => [fighter, ...options.map(({ id }) => id)]) ?? []),
  ];
}
