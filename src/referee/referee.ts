import type { Order } from "../rules/core/order.ts";
import { Refused } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { authorised, authoriseEvent, namedIn, requireGm } from "./authorise.ts";
import { refreshHeld } from "./carry-on.ts";
import { commit, finish, writeSafely } from "./commit.ts";
import { requireNothingHeld, takesTime } from "./open-questions.ts";
import { Resolver } from "./resolver.ts";
import { loadRulesFor } from "./load-rules.ts";
import { LIMITS, readRequest, type Reply, type Request, type RequestBody } from "./request.ts";
import { Timekeeper } from "./timekeeper.ts";
import { eventContext } from "./turn-events.ts";
import { Blocked } from "./undo.ts";
import type { World } from "./world.ts";

const RATE_WINDOW = 10_000;
const REMEMBERED_REPLIES = 500;

/**
 * The one place where anything is decided. Requests pass through it one at a time, and each is read, resolved
 * and written before the next is looked at, so two quick shots never both meet unablated armor.
 */
export class Referee {
  #queue: Promise<unknown>;
  #lastWrite = 0;
  readonly #replies = new Map<string, Promise<Reply>>();
  readonly #recent = new Map<string, number[]>();

  /** @param ready Settles when an earlier referee's writes have had time to land. */
  constructor(
    readonly world: World,
    ready: Promise<unknown> = Promise.resolve(),
  ) {
    this.#queue = ready.then(() => this.#recover());
  }

  /** Settles when all that is queued now is done. It rejects only if taking over failed. */
  get idle(): Promise<unknown> {
    return this.#queue;
  }

  /** @param sender The user id that the server gave, never one from the payload. */
  submit(input: unknown, sender: string): Promise<Reply> {
    const request = readRequest(input);
    if ("reason" in request) return Promise.resolve({ refusal: request });
    const key = `${sender} ${request.id}`;
    const repeat = this.#replies.get(key);
    if (repeat) return repeat;
    if (this.#isFlooding(sender)) return Promise.resolve({ refusal: { reason: text("referee.tooFast") } });

    const handle = (): Promise<Reply> => this.#handle(request, sender);
    const reply = this.#queue.then(handle, handle);
    this.#queue = reply.catch(() => undefined);
    this.#replies.set(key, reply);
    const [oldest] = this.#replies.keys();
    if (oldest && this.#replies.size > REMEMBERED_REPLIES) this.#replies.delete(oldest);
    return reply;
  }

  async #handle(request: Request, sender: string): Promise<Reply> {
    const { world } = this;
    const failure = await loadRulesFor(world, request.wish);
    if (failure) return { refusal: failure };
    const known = world.card("card" in request.wish ? request.wish.card : request.id);
    if (known?.writing) await finish(world, known);
    if (known && (known.id === request.id || known.requests.includes(request.id))) return { card: known.id };

    return replied(() => this.#inTime(request, sender));
  }

  /** Plays a request in its place among the turn events: after those that are due, and before those it frees. */
  async #inTime(request: Request, sender: string): Promise<Reply> {
    const { world } = this;
    const { wish } = request;
    const orders = this.#ordersIn(wish, sender);
    const keeper = this.#timekeeper(this.#fightOf(request, orders));
    if (wish.kind === "tracker" || (wish.kind === "event" && "round" in wish.event)) {
      requireGm(world, sender);
      await keeper?.follow();
      if (wish.kind === "tracker" && wish.back) await keeper?.stepBack(wish.back);
      return keeper?.notice ? { refusal: keeper.notice } : { card: null };
    }
    if (!keeper) return this.#play(request, sender);

    if (takesTime(orders)) {
      await keeper.beforeOrders(orders);
      requireNothingHeld(world, keeper.fight, orders);
    }
    if (wish.kind === "event" && wish.event.kind === "fightEnd") {
      requireGm(world, sender);
      await keeper.follow({ patient: false });
      return this.#play(request, sender);
    }
    if (wish.kind === "event" && wish.event.kind === "next") {
      await keeper.follow();
      const { situation } = eventContext(world, keeper.ruleset, wish.fight, wish.event);
      authoriseEvent(world, sender, wish.event, situation);
      await keeper.makeWayFor(wish.event);
    }
    const reply = await this.#play(request, sender);
    await keeper.follow();
    return reply;
  }

  async #play(request: Request, sender: string): Promise<Reply> {
    const { world } = this;
    this.#lastWrite = Math.max(world.now(), this.#lastWrite + 1);
    const { card, writing, silent } = new Resolver(world, request, sender, this.#lastWrite).resolve();
    if (!silent) {
      await commit(world, card, writing);
      if (writing.changes.length > 0 && world.policy().hold !== "none") await refreshHeld(world);
      return { card: card.id };
    }
    await writeSafely(world, writing.changes);
    if (card.fight && writing.passed) await world.savePassed(card.fight, writing.passed);
    return { card: null };
  }

  /** The orders that a request would play. Whoever may not give them is refused before anything moves. */
  #ordersIn(wish: RequestBody, sender: string): readonly Order[] {
    const { world } = this;
    if (wish.kind === "act") return authorised(world, sender, wish);
    const card =
      wish.kind === "judge" && wish.allow && world.isGm(sender) ? world.card(wish.card) : undefined;
    return card?.state === "asking" ? card.parts.flatMap(({ order }) => order ?? []) : [];
  }

  #fightOf({ wish, scene, tokens }: Request, orders: readonly Order[]): string | null | undefined {
    const { world } = this;
    if ("fight" in wish) return wish.fight;
    if ("card" in wish) return world.card(wish.card)?.fight;
    const running = world.fights().filter((id) => world.tracker(id)?.round);
    // Someone who is in no tracker still meets the turn events of a fighter whom they target.
    for (const fighter of namedIn(orders)) {
      const fights = running.filter((id) => world.combatants(id).includes(fighter));
      if (fights.length === 1) return fights[0];
      const ruleset = fights.length > 1 && world.identify(fighter)?.ruleset;
      if (ruleset)
        return world.situation(ruleset, { fighters: [fighter], fight: null, scene, tokens }).fight?.id;
    }
    return null;
  }

  #timekeeper(fight: string | null | undefined): Timekeeper | undefined {
    const { world } = this;
    const ruleset = fight ? world.identify(world.combatants(fight)[0] ?? "")?.ruleset : undefined;
    if (!fight || !ruleset) return undefined;
    const play = async (wish: RequestBody): Promise<Reply> => {
      const request: Request = { id: world.newId(), privacy: "public", scene: null, wish };
      const isVetoed = wish.kind === "event" && "round" in wish.event && !world.allows(request);
      return isVetoed ? { card: null } : replied(() => this.#play(request, world.referee()));
    };
    return new Timekeeper(world, ruleset, fight, play);
  }

  /** Finishes the cards that an earlier referee left half written, then plays the turn events that nobody heard. */
  async #recover(): Promise<void> {
    const { world } = this;
    for (const card of world.cards()) {
      this.#lastWrite = Math.max(this.#lastWrite, card.steps.at(-1)?.at ?? 0);
      await finish(world, card);
    }
    for (const fight of world.fights()) {
      const isReady =
        !!world.tracker(fight)?.round && !(await loadRulesFor(world, { kind: "tracker", fight }));
      if (isReady) await this.#timekeeper(fight)?.follow();
    }
  }

  #isFlooding(sender: string): boolean {
    if (this.world.isGm(sender)) return false;
    const now = this.world.now();
    const recent = (this.#recent.get(sender) ?? []).filter((time) => now - time < RATE_WINDOW);
    if (recent.length >= LIMITS.requestsPerTenSeconds) return true;
    this.#recent.set(sender, [...recent, now]);
    return false;
  }
}

async function replied(run: () => Promise<Reply>): Promise<Reply> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof Blocked) return { refusal: error.refusal, later: error.later };
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
