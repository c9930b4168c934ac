import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { objection } from "../rules/core/engine/attempt.ts";
import type { CardLine } from "../rules/core/outcome.ts";
import { refuse, Refused } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { text } from "../rules/core/text.ts";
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
  stateOf,
  type Card,
  type Part,
  type PendingWrites,
} from "./card.ts";
import { holds } from "./commit.ts";
import type { Request, RequestBody } from "./request.ts";
import { draft, type CardBuilder, type Draft, type PlayContext } from "./card-builder.ts";
import { eventContext, inTurn, passedAfter, passedAfterUndo } from "./turn-events.ts";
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
    const orders = authorised(world, sender, wish.orders).map((order) => ({ ...order, waived }));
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
      return this.#written(draft(context, card, (each) => each.playOrders(orders)));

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
    const fresh = { ...card, when: null, cast: [] };
    return this.#written(draft(this.#contextOf(card), fresh, (builder) => builder.playOrders(orders)));
  }

  #event({ fight, event }: RequestBody<"event">): Resolution {
    const { world, request, sender } = this;
    const ruleset = commonRuleset(world, event.kind === "time" ? event.fighters : world.combatants(fight));
    const context = eventContext(world, ruleset, fight, event, request);
    authoriseEvent(world, sender, event, context.situation);

    const blank = { ...blankCard(request, sender, ruleset.id), event };
    const { card, changes } = draft(context, blank, (builder) => [builder.play(blankPart(null), { event })]);
    // An event that is played late must not pull the tracker back.
    const due = changes.filter(
      (change) => change.kind !== "turn" || holds(change, world.read(change), "before"),
    );
    const quiet = card.parts.every(({ lines, prompt }) => lines.length === 0 && !prompt);
    return this.#written({ card, changes: due }, quiet && due.every(({ kind }) => kind === "turn"));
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
    if (!picks.every((each) => each !== null)) {
      return settled(
        { ...card, parts: card.parts.with(wish.part, { ...part, prompt: { ...prompt, picks } }) },
        "waiting",
      );
    }
    return this.#written(
      draft(this.#contextInTurnOf(card), card, (each) =>
        card.parts.with(wish.part, each.resume(part, picks)),
      ),
    );
  }

  #lapse(card: Card): Resolution {
    requireGm(this.world, this.sender);
    if (card.state !== "waiting") refuse(text("referee.settled"));
    const lapsed: CardLine = { kind: "note", text: text("card.lapsed") };
    const settle = (builder: CardBuilder, part: Part): Part => {
      if (!part.prompt) return part;
      const { questions, picks } = part.prompt;
      const noted = { ...part, lines: [...part.lines, lapsed] };
      return builder.answerFor(noted, (question) => picks[questions.indexOf(question)] ?? question.fallback);
    };
    return this.#written(
      draft(this.#contextInTurnOf(card), card, (builder) => card.parts.map((part) => settle(builder, part))),
    );
  }

  #undo(card: Card, withLater: boolean): Resolution {
    if (!isLive(card)) refuse(text("referee.settled"));
    return this.#revised(card, "undone", planUndo(this.world, card, withLater));
  }

  /** Plays the order again as things stood when it was made, with the same dice and, where they fit, answers. */
  #amend(card: Card, { targets, range, modifiers }: RequestBody<"amend">): Resolution {
    requireGm(this.world, this.sender);
    const [part, ...others] = card.parts;
    if (!part?.order || others.length > 0) refuse(text("referee.cannotAmend"));
    if (!isLive(card)) refuse(text("referee.settled"));
    const order = { ...part.order, targets: targets ?? part.order.targets, range, modifiers };
    commonRuleset(this.world, namedIn([order]));

    const plan = planAmend(this.world, card, { ...card, parts: [{ ...part, order }] });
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

  /** A late answer counts in the turn that asked for it. */
  #contextInTurnOf(card: Card): PlayContext {
    const context = this.#contextOf(card);
    const turn = context.situation.fight?.id === card.fight ? card.when?.turn : null;
    return turn ? inTurn(context, turn) : context;
  }

  #written({ card, changes }: Draft, silent = false): Resolution {
    const passed = card.steps.length === 0 ? passedAfter(this.world, card, changes, !silent) : undefined;
    return {
      card: { ...card, steps: [...card.steps, { at: this.at, changes }] },
      writing: { changes, then: stateOf(card), passed },
      silent,
    };
  }
}

function settled(card: Card, then: Card["state"]): Resolution {
  return { card, writing: { changes: [], then } };
}
