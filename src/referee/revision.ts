import { same, type Json } from "../rules/core/data.ts";
import { standInDice } from "../rules/core/dice.ts";
import type { Change } from "../rules/core/outcome.ts";
import { Refused } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { amendmentAudience } from "./amendment.ts";
import type { PlayContext } from "./card-builder.ts";
import { isAutomatic, remarked, type Card } from "./card.ts";
import { Difference } from "./difference.ts";
import { Replay } from "./replay.ts";
import { History, type Entry } from "./rewind.ts";
import type { World } from "./world.ts";

/** What becomes of a card. One that is `recreated` is replayed with new ids for the things that it creates. */
type Fate = "undone" | "replayed" | "recreated";

/**
 * A later card that wrote none of the same values is tried both ways, to see whether it read them. Consequences
 * follow soon, so only this many of the next cards about the same fighters are tried.
 */
const MOST_TRIALS = { automatic: 30, chosen: 12 } as const;

/** History as it would have been without a card, or with that card amended. */
export interface Revision {
  readonly difference: Difference;
  /** The cards that would not have been played, earliest first. */
  readonly undone: readonly Card[];
  /** New versions of the cards that would have gone another way. */
  readonly replayed: readonly Card[];
}

/**
 * Walks from a card to the present. A later card that depended on it is played again as things would have stood,
 * with its own dice. Only Undo leaves later actions unplayed, since someone chose them for a world that is gone.
 * @param patience The walk stops short once more cards than this need the GM's consent.
 */
export function revise(world: World, card: Card, patience: number, amended?: Card): Revision {
  const fates = new Map<string, Fate>([[card.id, amended ? "replayed" : "undone"]]);
  let history = new History(world, startOf(card));
  for (;;) {
    const walked = new Walk(history, fates, amended).run(patience);
    if ("difference" in walked) return walked;
    fates.set(walked.card.id, walked.fate);
    if (startOf(walked.card) < history.since) history = new History(world, startOf(walked.card));
  }
}

/** A card whose fate came out part of the way through it. The walk starts again, knowing that. */
interface Setback {
  readonly card: Card;
  readonly fate: Fate;
}

class Walk {
  readonly #difference = new Difference();
  readonly #undone: Card[] = [];
  readonly #replays = new Map<string, Replay>();
  readonly #trials: Record<keyof typeof MOST_TRIALS, number> = { ...MOST_TRIALS };
  readonly #fates: Map<string, Fate>;
  /** The fight whose own schedule goes back, and so takes all its later steps with it. */
  #rewound: string | null = null;

  constructor(
    readonly history: History,
    fates: ReadonlyMap<string, Fate>,
    readonly amended: Card | undefined,
  ) {
    this.#fates = new Map(fates);
  }

  run(patience: number): Revision | Setback {
    let inTheWay = 0;
    for (const entry of this.history.entries) {
      if (inTheWay > patience) break;
      const { card, index, changes } = entry;
      const known = this.#fates.get(card.id);
      const fate = known ?? this.#judge(entry);
      if (!fate) continue;
      if (!known && index > 0) return { card, fate };
      this.#fates.set(card.id, fate);
      if (fate === "undone") {
        if (index === 0) this.#undone.push(card);
        if (index === 0 && needsConsent(card)) inTheWay++;
        if (isStep(card, this.history.world)) this.#rewound = card.fight;
        for (const change of changes) if (this.#counts(change)) this.#difference.drop(change);
      } else {
        const instead = this.#replay(entry, fate);
        if (instead) return { card, fate: instead };
      }
    }
    const replayed = [...this.#replays.values()].flatMap(({ card: played, model }) => {
      const card = this.history.withSecrets(played);
      if (card.id === this.amended?.id) return card;
      if (isAlike(card, model)) return [];
      if (comesToNothing(card)) return { ...model, state: "undone" as const };
      return remarked(card, text("card.replayed"), this.amended && amendmentAudience(this.history.world));
    });
    return { difference: this.#difference, undone: this.#undone, replayed };
  }

  #judge({ card, index, at }: Entry): Fate | undefined {
    const difference = this.#difference;
    if (this.#rewound !== null && card.fight === this.#rewound && isStep(card, this.history.world))
      return "undone";
    if (card.steps.some(({ changes }, i) => i >= index && changes.some((each) => difference.meets(each))))
      return this.#isReplayed(card) ? "replayed" : "undone";

    const kind = isAutomatic(card) ? "automatic" : "chosen";
    if (index > 0 || this.#trials[kind] === 0 || !Replay.canPlay(card)) return undefined;
    if (!card.cast.some(({ id }) => difference.concerns(id)) && !difference.concerns(card.fight ?? ""))
      return undefined;
    this.#trials[kind]--;
    const tried = withoutLostTargets(card, this.history);
    const without = this.#try(tried, at, difference.changes);
    if (!(without instanceof Refused) && (tried !== card || isAlike(without, card))) return undefined;
    const actual = this.#try(tried, at, []);
    if (without instanceof Refused) {
      // With someone gone an action may be refused both ways, and then only a new reason tells anything.
      if (!(actual instanceof Refused)) return "undone";
      return same(actual.refusal.reason, without.refusal.reason) ? undefined : "undone";
    }
    // Who came next in the order is no consequence, or every later turn would be one.
    if (actual instanceof Refused || !same(turnsOf(actual), turnsOf(without)) || isAlike(actual, without))
      return undefined;
    // Undo never turns someone's hit into a miss, but an action that would only have cost otherwise is put right.
    return this.#isReplayed(card) || same(verdictsOf(actual), verdictsOf(without)) ? "replayed" : undefined;
  }

  #isReplayed(card: Card): boolean {
    return Replay.canPlay(card) && (isAutomatic(card) || this.amended !== undefined);
  }

  /** What happened to someone who has been deleted makes no difference now. */
  #counts(change: Change): boolean {
    return this.#difference.concerns(change.subject) || !this.history.isLost(change);
  }

  /** How a card would go, or why it would be refused. Nothing is rolled. */
  #try(card: Card, at: number, otherwise: readonly Change[]): Card | Refused {
    const replay = new Replay(card);
    let ids = 0;
    try {
      const context = this.history.contextAt(card, at, standInDice(), otherwise);
      replay.step({ ...context, situation: { ...context.situation, newId: () => String(ids++) } }, at, true);
      return replay.card;
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  }

  /** @returns Another fate for the card, if this one will not do. */
  #replay({ card, index, at, changes }: Entry, fate: Fate): Fate | undefined {
    const { history, amended } = this;
    const isAmended = card.id === amended?.id;
    const replay = this.#replays.get(card.id) ?? new Replay(isAmended ? amended : card);
    this.#replays.set(card.id, replay);

    const made = fate === "recreated" ? [] : changes.filter(isCreation);
    let instead;
    try {
      const context = history.contextAt(replay.model, at, history.world.dice, this.#difference.changes);
      instead = replay.step(withIdsOf(made, context), at, index === card.steps.length - 1);
    } catch (error) {
      if (error instanceof Refused && !isAmended) return "undone";
      throw error;
    }
    const isAnother = (a: Change, b: Change): boolean => idOf(a) === idOf(b) && !same(a.after, b.after);
    if (instead.some((a) => isCreation(a) && made.some((b) => isAnother(a, b)))) return "recreated";
    // A replay leaves the tracker alone. One that would have moved it elsewhere is taken back instead.
    if (card.event?.kind === "next" && !same(changes.filter(isTurn), instead.filter(isTurn))) return "undone";
    const isNew = (change: Change): boolean =>
      instead.some(
        (each) =>
          isCreation(each) &&
          each.subject === change.subject &&
          !made.some((old) => old.subject === each.subject),
      );
    const others = (list: readonly Change[]): Change[] =>
      list.filter((change) => !isTurn(change) && (this.#counts(change) || isNew(change)));
    this.#difference.replace(others(changes), others(instead));
    return undefined;
  }
}

/** A Death Save is undone without asking. A turn card comes up only if the tracker must go back with it. */
export function needsConsent(card: Card): boolean {
  return card.event !== undefined || !isAutomatic(card);
}

/** Whether a card moved a fight on, in a ruleset with its own schedule. */
export function isStep(card: Card, world: World): boolean {
  const movesOn = card.event?.kind === "next" || turnsOf(card).length > 0;
  return movesOn && world.ruleset(card.ruleset)?.schedule === "own";
}

/** The card without its aim at anyone who has been deleted, or the very same card if it had none. */
function withoutLostTargets(card: Card, history: History): Card {
  const isThere = (id: string): boolean => !history.isDeleted(id);
  if (card.parts.every(({ order }) => order?.targets.every(isThere) ?? true)) return card;
  const parts = card.parts.map(({ order, ...part }) => ({
    ...part,
    order: order && { ...order, targets: order.targets.filter(isThere) },
  }));
  return { ...card, parts };
}

function startOf({ steps }: Card): number {
  return steps[0]?.at ?? Infinity;
}

function isTurn({ kind }: Change): boolean {
  return kind === "turn";
}

function turnsOf({ steps }: Card): Change[] {
  return steps.flatMap(({ changes }) => changes.filter(isTurn));
}

/** An action that needs other dice differs even if it writes the same, since other faces might have done harm. */
function isAlike(a: Card, b: Card): boolean {
  return same(effectOf(a), effectOf(b)) && (isAutomatic(a) || same(verdictsOf(a), verdictsOf(b)));
}

/** What a card wrote and asks, without its wording. */
function effectOf({ steps, parts }: Card): Json {
  const asked = parts.map(({ prompt, answered }) => [prompt?.questions.length ?? 0, answered.length]);
  return [steps.map(({ changes }) => changes), asked];
}

/** How a card's rolls turned out, and how many dice and answers that took. */
function verdictsOf({ parts }: Card): Json {
  return parts.map(({ lines, dice, answered, prompt }) => [
    lines.flatMap((line) => (line.kind === "verdict" ? line.tone : [])),
    [dice.length, answered.length, !prompt],
  ]);
}

/** Whether a replayed turn event says nothing and writes nothing. */
function comesToNothing({ event, parts, steps }: Card): boolean {
  const isQuiet = parts.every(({ lines, prompt }) => lines.every(({ remark }) => remark) && !prompt);
  return event !== undefined && isQuiet && steps.every(({ changes }) => changes.every(isTurn));
}

function isCreation({ kind, before }: Change): boolean {
  return (kind === "item" || kind === "fighter") && before === null;
}

function idOf(change: Change): string {
  return change.kind === "item" ? change.item : change.subject;
}

/** What a replay creates again keeps its id, so that later cards and links still find it. */
function withIdsOf(made: readonly Change[], context: PlayContext): PlayContext {
  const { situation } = context;
  const unused = [...made];
  const newId = (kind: "item" | "fighter"): string => {
    const index = unused.findIndex((change) => change.kind === kind);
    const [change] = index < 0 ? [] : unused.splice(index, 1);
    return change ? idOf(change) : situation.newId(kind);
  };
  return { ...context, situation: { ...situation, newId } };
}
