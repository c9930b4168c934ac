import { Refused } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { commit, finish, markPassed, writeSafely } from "./commit.ts";
import { Blocked, Resolver } from "./resolver.ts";
import { loadRulesFor } from "./load-rules.ts";
import { LIMITS, readRequest, type Reply, type Request } from "./request.ts";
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

    this.#lastWrite = Math.max(world.now(), this.#lastWrite + 1);
    try {
      const { card, writing, silent } = new Resolver(world, request, sender, this.#lastWrite).resolve();
      if (!silent) {
        await commit(world, card, writing);
        return { card: card.id };
      }
      await writeSafely(world, writing.changes);
      if (card.fight && writing.passes) await markPassed(world, card.fight, writing.passes);
      return { card: null };
    } catch (error) {
      if (error instanceof Blocked) return { refusal: error.refusal, later: error.later };
      if (error instanceof Refused) return { refusal: error.refusal };
      throw error;
    }
  }

  /** Finishes the cards that an earlier referee left half written. */
  async #recover(): Promise<void> {
    for (const card of this.world.cards()) {
      this.#lastWrite = Math.max(this.#lastWrite, card.steps.at(-1)?.at ?? 0);
      await finish(this.world, card);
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
