import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { withChanges } from "../rules/core/engine/apply.ts";
import { objection, titleOf } from "../rules/core/engine/attempt.ts";
import { addressOf, netChanges } from "../rules/core/engine/changes.ts";
import type { FightEvent } from "../rules/core/order.ts";
import type { CardLine, Question } from "../rules/core/outcome.ts";
import { refuse, Refused } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { text } from "../rules/core/text.ts";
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
  isLive,
  type Card,
  type Moment,
  type PendingWrites,
} from "./card.ts";
import { hasPassed } from "./commit.ts";
import type { Request, RequestBody } from "./request.ts";
import { draft, type Draft, type PlayContext } from "./card-builder.ts";
import { planUndo } from "./undo.ts";
import type { SituationQuery, World } from "./world.ts";
import { draftMapChange } from "./map-change.ts";

/** What a request comes to, before anything is written. A silent one posts no card. */
export interface Resolution {
  readonly card: Card;
  readonly writing: PendingWrites;
  readonly silent?: boolean;
}

/** An undo that later cards stand in the way of. */
export class Blocked extends Refused {
  constructor(
    reason: Refused["refusal"]["reason"],
    readonly later: number,
  ) {
    super({ reason });
  }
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
    if (wish.kind === "map") return this.#mapChange(wish);

    const saved = this.world.card(wish.card) ?? refuse(text("referee.noCard"));
    if (saved.format > DATA_FORMAT) refuse(text("migration.newerCard"));
    const card = { ...saved, requests: [...saved.requests, this.request.id] };
    switch (wish.kind) {
      case "answer":
        return this.#answer(card, wish);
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
    const plea: CardLine = { kind: "note", text: refusal.reason };
    const action = titleOf(ruleset, context.situation, { ...order, waived: true }) ?? order.action;
    const part = { ...blankPart(order), title: text("card.appealFor", { action }), lines: [plea] };
    return settled(draft(context, card, () => [part]).card, "asking");
  }

  #judge(card: Card, { allow }: RequestBody<"judge">): Resolution {
    requireGm(this.world, this.sender);
    if (card.state !== "asking") refuse(text("referee.settled"));
    if (!allow) return settled(card, "denied");
    const orders = card.parts.flatMap(({ order }) => (order ? { ...order, waived: true } : []));
    return this.#written(draft(this.#contextOf(card), card, (builder) => builder.playOrders(orders)));
  }

  #event({ fight, event }: RequestBody<"event">): Resolution {
    const { world, request, sender } = this;
    const ruleset = commonRuleset(world, world.combatants(fight));
    const now = this.#context(ruleset, { fighters: [], fight, scene: request.scene, tokens: request.tokens });
    authoriseEvent(world, sender, event, now.situation);

    const card = { ...blankCard(request, sender, ruleset.id), fight };
    const passes = momentOf(event);
    if (passes && hasPassed(world.passed(fight), passes))
      return { ...settled(card, "applied"), silent: true };

    const drafted = draft(asOf(event, now), card, (builder) => [builder.play(blankPart(null), { event })]);
    const { writing, card: played } = this.#written(drafted);
    const quiet = played.parts.every(({ lines, prompt }) => lines.length === 0 && !prompt);
    const silent = quiet && writing.changes.every(({ kind }) => kind === "turn");
    return { card: played, writing: { ...writing, passes }, silent };
  }

  #mapChange(wish: RequestBody<"map">): Resolution {
    const resolution = this.#written(draftMapChange(this.world, this.request, wish, this.sender));
    return { ...resolution, silent: resolution.card.parts.every(({ lines }) => lines.length === 0) };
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
      draft(this.#contextOf(card), card, (each) => card.parts.with(wish.part, each.resume(part, picks))),
    );
  }

  #undo(card: Card, withLater: boolean): Resolution {
    if (!isLive(card)) refuse(text("referee.settled"));
    const plan = planUndo(this.world, card, withLater);
    if ("blocker" in plan) throw new Blocked(plan.blocker, plan.later.length);
    return {
      card,
      writing: { changes: plan.changes, then: "undone", undoes: plan.later.map(({ id }) => id) },
    };
  }

  /** Plays the order again on the world as it was before it, with the same dice and, where they fit, answers. */
  #amend(card: Card, { targets, range, modifiers }: RequestBody<"amend">): Resolution {
    requireGm(this.world, this.sender);
    const [part, ...others] = card.parts;
    if (!part?.order || others.length > 0) refuse(text("referee.cannotAmend"));
    const back = this.#undo(card, false).writing.changes;
    const order = { ...part.order, targets: targets ?? part.order.targets, range, modifiers };

    const ruleset = commonRuleset(this.world, namedIn([order]));
    const { situation, dice, read } = this.#context(ruleset, { ...card, fighters: namedIn([order]) });
    const restored = new Map(back.map((change) => [addressOf(change), change]));
    const context: PlayContext = {
      ruleset,
      dice,
      situation: { ...situation, ...withChanges(situation, back) },
      read: (change) =>
        restored.has(addressOf(change)) ? restored.get(addressOf(change))?.after : read(change),
    };

    const earlier = [...part.answered];
    const asBefore = (question: Question): readonly string[] | null => {
      const index = earlier.findIndex(
        ({ fighter, picks }) => fighter === question.fighter && fits(question, picks),
      );
      return index < 0 ? null : (earlier.splice(index, 1)[0]?.picks ?? null);
    };
    const fresh = { ...card, steps: [], missed: [], cast: [], spareDice: [...part.dice, ...card.spareDice] };
    const start = { ...blankPart(order), lines: [{ kind: "note", text: text("card.amended") } as const] };
    const resolution = this.#written(
      draft(context, fresh, (each) => [each.answerFor(each.play(start, { order }), asBefore)]),
    );
    return {
      ...resolution,
      writing: { ...resolution.writing, changes: netChanges([...back, ...resolution.writing.changes]) },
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

  #written({ card, changes }: Draft): Resolution {
    const then = card.parts.some(({ prompt }) => prompt) ? "waiting" : "applied";
    return {
      card: { ...card, steps: [...card.steps, { at: this.at, changes }] },
      writing: { changes, then },
    };
  }
}

function settled(card: Card, then: Card["state"]): Resolution {
  return { card, writing: { changes: [], then } };
}

function fits({ options, many }: Question, picks: readonly string[]): boolean {
  const counted = many ? new Set(picks).size === picks.length : picks.length === 1;
  return counted && picks.every((pick) => options.some(({ id }) => id === pick));
}

/** The start or end of a round or turn comes up once, even when the tracker steps back and forward. */
function momentOf(event: FightEvent): Moment | undefined {
  if (!("round" in event)) return undefined;
  return { round: event.round, key: "fighter" in event ? `${event.kind} ${event.fighter}` : event.kind };
}

/** Foundry reports the end of a turn after the tracker has moved on. The rules see it where it was. */
function asOf(event: FightEvent, context: PlayContext): PlayContext {
  const { fight } = context.situation;
  if (!fight || !("round" in event)) return context;
  const current = "fighter" in event ? event.fighter : fight.current;
  return {
    ...context,
    situation: { ...context.situation, fight: { ...fight, round: event.round, current } },
  };
}
