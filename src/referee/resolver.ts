import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { same } from "../rules/core/data.ts";
import { objection } from "../rules/core/engine/attempt.ts";
import type { Change } from "../rules/core/outcome.ts";
import { refuse, Refused } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { text } from "../rules/core/text.ts";
import { withAmendment } from "./amendment.ts";
import { appealPart } from "./appeal.ts";
import {
  authorised,
  authoriseEvent,
  commonRuleset,
  namedIn,
  namedOnCard,
  requireGm,
  requireOwner,
} from "./authorise.ts";
import {
  blankCard,
  blankPart,
  canCancel,
  fits,
  isLive,
  isOpen,
  positionsAt,
  remarked,
  withRemark,
  stateOf,
  type Card,
  type PendingWrites,
} from "./card.ts";
import { carryOn, reworked, typistFor, unwrittenOf, withFaces } from "./carry-on.ts";
import { holdOn } from "./holding.ts";
import { isStaleStep, requireNoHeldStep } from "./open-questions.ts";
import { Replay } from "./replay.ts";
import { isEditable } from "./difference.ts";
import { holds } from "./commit.ts";
import type { Request, RequestBody } from "./request.ts";
import { draft, type Draft, type PlayContext } from "./card-builder.ts";
import { eventContext, passedAfter, passedAfterUndo } from "./turn-events.ts";
import { planAmend, planUndo, type Plan } from "./undo.ts";
import type { SituationQuery, World } from "./world.ts";
import { draftMapChange } from "./map-change.ts";

/** What a request comes to, before anything is written. A silent one posts no card. */
export interface Resolution {
  readonly card: Card;
  readonly writing: PendingWrites;
  readonly silent?: boolean;
}

/** Decides one request from the world as it is now. It never awaits, so nothing can move under it. */
export class Resolver {
  constructor(
    readonly world: World,
    readonly request: Request,
    readonly sender: string,
    /** Orders this request's changes among all others. */
    readonly at: number,
  ) {}

  resolve(): Resolution {
    const { wish } = this.request;
    if (wish.kind === "act") return this.#act(wish);
    if (wish.kind === "event") return this.#event(wish);
    if (wish.kind === "tracker") throw new Error("The Timekeeper follows the tracker.");
    if (wish.kind === "map") return this.#mapChange(wish);

    const saved = this.world.card(wish.card) ?? refuse(text("referee.noCard"));
    if (saved.format > DATA_FORMAT) refuse(text("migration.newerCard"));
    const card = { ...saved, requests: [...saved.requests, this.request.id] };
    switch (wish.kind) {
      case "answer":
        return this.#answer(card, wish);
      case "roll":
        return this.#carriedOn(withFaces(this.world, card, wish, this.sender));
      case "apply":
        requireGm(this.world, this.sender);
        if (card.state !== "held") refuse(text("referee.settled"));
        if (isStaleStep(this.world, card)) refuse(text("hand.staleStep"));
        return this.#written(reworked(this.world, card));
      case "lapse":
        return this.#lapse(card);
      case "judge":
        return this.#judge(card, wish);
      case "cancel":
        if (card.sender !== this.sender || !canCancel(card)) refuse(text("referee.cannotCancel"));
        return card.state === "asking" ? settled(card, "undone") : this.#undo(card, false);
      case "undo":
        requireGm(this.world, this.sender);
        return this.#undo(card, wish.withLater ?? false);
      case "amend":
        return this.#amend(card, wish);
    }
  }

  #act(wish: RequestBody<"act">): Resolution {
    const { world, request, sender } = this;
    const ruleset = commonRuleset(world, namedIn(wish.orders));
    const waived = wish.appeal && world.isGm(sender);
    const orders = authorised(world, sender, wish).map((order) => ({ ...order, waived }));
    const context = this.#context(ruleset, {
      fighters: namedIn(orders),
      fight: null,
      scene: request.scene,
      tokens: request.tokens,
    });
    const card = blankCard(request, sender, ruleset.id);

    const [order] = orders;
    const refusal = order && wish.appeal && !waived ? objection(ruleset, context.situation, order) : null;
    if (!order || refusal?.remedy !== "waiver")
      return this.#begun(context, { ...card, parts: orders.map(blankPart) });

    // The GM is not troubled with an order that would be refused even with leave.
    const besides = objection(ruleset, context.situation, { ...order, waived: true });
    if (besides) throw new Refused(besides);
    const part = appealPart(context, order, refusal.reason);
    return settled(draft(context, card, () => [part]).card, "asking");
  }

  #judge(card: Card, { allow }: RequestBody<"judge">): Resolution {
    requireGm(this.world, this.sender);
    if (card.state !== "asking") refuse(text("referee.settled"));
    if (!allow) return settled(card, "denied");
    const orders = card.parts.flatMap(({ order }) => (order ? { ...order, waived: true } : []));
    // It is made now, not when it was asked for.
    return this.#begun(this.#contextOf(card), {
      ...card,
      when: null,
      cast: [],
      parts: orders.map(blankPart),
    });
  }

  #event({ fight, event }: RequestBody<"event">): Resolution {
    const { world, request, sender } = this;
    const ruleset = commonRuleset(world, event.kind === "time" ? event.fighters : world.combatants(fight));
    const context = eventContext(world, ruleset, fight, event, request);
    authoriseEvent(world, sender, event, context.situation);
    if (event.kind === "next") requireNoHeldStep(world, fight);

    const blank = { ...blankCard(request, sender, ruleset.id), event };
    // The tracker's own events wait for nobody's dice.
    const typist = event.kind === "initiative" ? typistFor(world, blank) : undefined;
    const drafted = draft({ ...context, typist }, blank, (builder) => builder.begin([blankPart(null)]));
    const resolution = this.#decided(drafted);
    const isQuiet = drafted.card.parts.every((part) => part.lines.length === 0 && !isOpen(part));
    const writesLittle =
      !resolution.card.unwritten && resolution.writing.changes.every(({ kind }) => kind === "turn");
    return isQuiet && writesLittle ? this.#written(drafted, true) : resolution;
  }

  #mapChange(wish: RequestBody<"map">): Resolution {
    const drafted = draftMapChange(this.world, this.request, wish, this.sender);
    return this.#written(
      drafted,
      drafted.card.parts.every(({ lines }) => lines.length === 0),
    );
  }

  #answer(card: Card, wish: RequestBody<"answer">): Resolution {
    const part = card.parts[wish.part];
    const prompt = card.state === "waiting" && part?.answered.length === wish.serial ? part.prompt : null;
    const question = prompt?.questions[wish.question];
    if (!part || !prompt || !question || prompt.picks[wish.question]) refuse(text("referee.settled"));
    if (question.fighter === null) requireGm(this.world, this.sender);
    else requireOwner(this.world, this.sender, question.fighter);
    if (!fits(question, wish.picks)) refuse(text("referee.notAnOption"));

    const picks = prompt.picks.with(wish.question, wish.picks);
    const answered = {
      ...card,
      parts: card.parts.with(wish.part, { ...part, prompt: { ...prompt, picks } }),
    };
    return picks.includes(null) ? settled(answered, "waiting") : this.#carriedOn(answered);
  }

  #lapse(card: Card): Resolution {
    requireGm(this.world, this.sender);
    if (card.state !== "waiting") refuse(text("referee.settled"));
    const parts = card.parts.map((part) => (isOpen(part) ? withRemark(part, text("card.lapsed")) : part));
    return this.#carriedOn({ ...card, unwritten: unwrittenOf(card), parts }, true);
  }

  #undo(card: Card, withLater: boolean): Resolution {
    if (!isLive(card)) refuse(text("referee.settled"));
    return this.#revised(card, "undone", planUndo(this.world, card, withLater));
  }

  /** Plays a card again as things stood when it was made, with the GM's changes and otherwise its own dice and answers. */
  #amend(card: Card, wish: RequestBody<"amend">): Resolution {
    const { world } = this;
    requireGm(world, this.sender);
    if (!Replay.canPlay(card)) refuse(text("referee.cannotAmend"));
    if (!isLive(card)) refuse(text("referee.settled"));
    const model = withAmendment(world, card, wish);
    if (card.state === "held") return settled(carryOn(world, model).card, "held");
    if (card.unwritten) return this.#decided(carryOn(world, model, { typist: typistFor(world, card) }));

    const plan = planAmend(world, card, model);
    const amended = plan.replayed.find(({ id }) => id === card.id) ?? refuse(text("referee.settled"));
    return this.#revised(amended, amended.state, plan);
  }

  #revised(card: Card, then: Card["state"], plan: Plan): Resolution {
    const others = (cards: readonly Card[]): Card[] => cards.filter(({ id }) => id !== card.id);
    const undoes = others(plan.undone).map(({ id }) => id);
    const passed = passedAfterUndo(this.world, card, plan);
    return {
      card,
      writing: { changes: plan.changes, then, undoes, rewrites: others(plan.replayed), passed },
    };
  }

  #context(ruleset: Ruleset, query: SituationQuery): PlayContext {
    const { world } = this;
    return { ruleset, situation: world.situation(ruleset, query), dice: world.dice, read: world.read };
  }

  #contextOf(card: Card): PlayContext {
    const ruleset = this.world.ruleset(card.ruleset) ?? refuse(text("referee.noCard"));
    return this.#context(ruleset, { ...card, fighters: namedOnCard(card) });
  }

  #begun(context: PlayContext, card: Card): Resolution {
    const typist = typistFor(this.world, card);
    return this.#decided(draft({ ...context, typist }, card, (builder) => builder.begin(card.parts)));
  }

  /** An action that has written nothing can have become impossible while it waited. Its card then says why. */
  #carriedOn(card: Card, lapse = false): Resolution {
    const typist = lapse ? undefined : typistFor(this.world, card);
    try {
      return this.#decided(carryOn(this.world, card, { typist, lapse }));
    } catch (error) {
      if (!(error instanceof Refused) || card.steps.length > 0) throw error;
      return settled(remarked(card, text("hand.impossible", { reason: error.refusal.reason })), "denied");
    }
  }

  /** Writes a draft, unless it wants dice or the GM is to see it first. */
  #decided(drafted: Draft): Resolution {
    const { world } = this;
    const { card } = drafted;
    const hold = holdOn(drafted, world.policy());
    if (!hold && !card.parts.some(({ wanted }) => wanted)) return this.#written(drafted);
    const passed = isMoment(card) && this.#isNew(card) ? passedAfter(world, card, [], true) : undefined;
    return {
      card: { ...card, unwritten: { ...unwrittenOf(card), hold } },
      writing: { changes: [], then: hold === "now" ? "held" : "waiting", passed },
    };
  }

  #written({ card, changes: all, positions }: Draft, silent = false): Resolution {
    const { world } = this;
    // What is played late must not pull back the tracker, or a token that has been dragged since.
    const changes = all.filter((change) => isEditable(change) || !this.#hasMoved(change));
    const movesOn = isMoment(card) ? this.#isNew(card) : card.steps.length === 0;
    const passed = movesOn ? passedAfter(world, card, changes, !silent) : undefined;
    const step = { at: this.at, changes, ...(!same(positions, positionsAt(card)) && { positions }) };
    return {
      card: { ...card, unwritten: undefined, steps: [...card.steps, step] },
      writing: { changes, then: stateOf(card), passed },
      silent,
    };
  }

  #hasMoved(change: Change): boolean {
    const stored = this.world.read(change);
    return stored !== undefined && !holds(change, stored, "before");
  }

  #isNew({ id }: Card): boolean {
    return id === this.request.id;
  }
}

/** The start or end of a turn or round has passed once its card is posted. Anything else moves play on when it is written. */
function isMoment({ event }: Card): boolean {
  return !!event && "round" in event;
}

function settled(card: Card, then: Card["state"]): Resolution {
  return { card, writing: { changes: [], then } };
}
