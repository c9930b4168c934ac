import { between } from "../rules/core/engine/changes.ts";
import type { FightEvent, Order } from "../rules/core/order.ts";
import type { Turn } from "../rules/core/outcome.ts";
import { refuse, Refused, type Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { text } from "../rules/core/text.ts";
import { isLive, nameOf, type Card } from "./card.ts";
import { writeSafely } from "./commit.ts";
import {
  comesBefore,
  heldCards,
  involvedIn,
  isCompulsory,
  isStaleStep,
  openCards,
  touchedBy,
} from "./open-questions.ts";
import {
  beganTooSoon,
  dueMoments,
  hasPassed,
  inPlace,
  isAfter,
  isAhead,
  sameRow,
  steppedBack,
  turnBefore,
  withMoment,
  withoutUndone,
} from "./passed.ts";
import type { Moment, Passed, Tracker } from "./passed.ts";
import type { Reply, RequestBody } from "./request.ts";
import { eventContext } from "./turn-events.ts";
import type { World } from "./world.ts";

/** A tracker that was set far off by hand is followed only this many steps of a ruleset's own schedule. */
const MOST_STEPS = 500;

/**
 * Keeps one fight's turn events in step with its tracker, however that moved: each event that is due is played
 * once, and those that the tracker has stepped back over are taken back. It runs inside the Referee's queue.
 */
export class Timekeeper {
  /** What the GM should be told: an event that waits, was refused or could not be taken back. */
  notice: Refusal | null = null;

  /** @param play Resolves and writes a request of the Referee's own. */
  constructor(
    readonly world: World,
    readonly ruleset: Ruleset,
    readonly fight: string,
    readonly play: (wish: RequestBody) => Promise<Reply>,
  ) {}

  /** @param patient Whether the latest turn's events may wait for an answer that they depend on. */
  async follow({ patient = true } = {}): Promise<void> {
    if (this.ruleset.schedule === "own") return this.#followOwn();
    if (beganTooSoon(this.#passed, this.#tracker)) await this.#giveFirstTurn();
    if (isAhead(this.#passed, this.#tracker)) await this.#takeBack();

    // An event may change the order, so what is due is worked out afresh after each.
    for (let moment; ([moment] = dueMoments(this.#passed, this.#tracker)), moment;) {
      if (hasPassed(this.#passed, moment)) await this.#skip(moment);
      else if (await this.makeWayFor(moment, patient && this.#isOneTurnBehind()))
        await this.#playMoment(moment);
      else break;
    }
    const passed = this.#passed;
    const placed = inPlace(passed, this.#tracker);
    if (placed !== passed) await this.#save(placed);
  }

  /** Brings the fight up to date, and settles the open questions that must not be left until after some orders. */
  async beforeOrders(orders: readonly Order[]): Promise<void> {
    await this.follow({ patient: false });
    for (const card of openCards(this.world, this.fight))
      if (comesBefore(card, orders, this.#turn)) await this.play({ kind: "lapse", card: card.id });
  }

  /** Settles the open questions that an event depends on. With `patient` it says false instead, if one has a choice. */
  async makeWayFor(event: FightEvent, patient = false): Promise<boolean> {
    // A held card never lapses, since only the GM may apply it.
    const held = patient ? heldCards(this.world, this.fight) : [];
    for (const card of [...held, ...openCards(this.world, this.fight)]) {
      if (card.state === "held" || !isCompulsory(card)) {
        const touched = touchedBy(event, eventContext(this.world, this.ruleset, this.fight, event));
        // The answer may yet call for a Death Save at the start of this turn.
        if (patient && event.kind === "turnStart" && !card.event) touched.push(event.fighter);
        if (!involvedIn(card).some((id) => touched.includes(id))) continue;
        if (patient) {
          this.notice = {
            reason: text(card.state === "held" ? "hand.trackerWaits" : "tracker.waits", {
              card: nameOf(card),
            }),
          };
          return false;
        }
      }
      await this.play({ kind: "lapse", card: card.id });
    }
    return true;
  }

  /** Takes back the last step of a ruleset's own schedule, or all those of the round. It throws if it cannot. */
  async stepBack(to: "turn" | "round"): Promise<void> {
    const { round } = this.#tracker;
    // A step that the GM holds is the last one, though it has not moved the tracker yet.
    const held = heldCards(this.world, this.fight).filter(({ event }) => event?.kind === "next");
    const isLastHeld = held.some((card) => !isStaleStep(this.world, card));
    for (const { id } of held) await this.play({ kind: "undo", card: id });
    if (isLastHeld && to === "turn") return;
    do {
      const last = this.#passed.played.at(-1);
      if (!last?.from) refuse(text("tracker.atStart"));
      const card =
        last.card === null ? null : (this.world.card(last.card) ?? refuse(text("tracker.cardGone")));
      const played = this.#passed.played.slice(0, -1);
      const reply = card && isLive(card) ? await this.play({ kind: "undo", card: card.id }) : null;
      if (reply && "refusal" in reply)
        refuse(text("tracker.cannotStepBack", { reason: reply.refusal.reason }));
      const turn = turnBefore(last.from, played, this.#tracker);
      await this.#moveTo(turn);
      await this.#save({ ...this.#passed, ...turn, played });
    } while (to === "round" && this.#tracker.round === round && this.#passed.played.length > 0);
  }

  /** A stand-in joins above everyone without rolling, and first acts in the next round. */
  async #giveFirstTurn(): Promise<void> {
    const { world, ruleset, fight } = this;
    const { fighters } = world.situation(ruleset, { fighters: [], fight, scene: null });
    const { rows, turn } = this.#tracker;
    const first = rows.findIndex((id) => !ruleset.standIns?.includes(fighters.get(id)?.type ?? ""));
    if (first >= 0 && first < (turn ?? 0)) await this.#moveToRow(first);
  }

  /** Foundry hands the turn on when a combatant is deleted, and a macro can set it. The rules then catch up. */
  async #followOwn(): Promise<void> {
    const { round, current, played } = this.#passed;
    const target = this.#tracker;
    const wanted = this.#turn.current;
    if (round === 0 || target.round === 0) return;
    if (round === target.round && (current === null || current === wanted)) return;

    const isDeleted = current !== null && !target.rows.includes(current);
    const predecessor = target.rows[(round === target.round ? (target.turn ?? 0) : target.rows.length) - 1];
    await this.#moveTo({ round, current: isDeleted ? (predecessor ?? null) : current });
    if (isDeleted) return void (await this.#next());

    const offset = (): number => {
      const { round: reached, turn } = this.#tracker;
      if (reached !== target.round) return reached - target.round;
      return round < target.round ? 0 : (turn ?? -1) - (target.turn ?? -1);
    };
    try {
      if (offset() > 0)
        for (let left = played.length; left > 0 && offset() > 0; left--) await this.stepBack("turn");
      else for (let left = MOST_STEPS; left > 0 && offset() < 0; left--) if (!(await this.#next())) return;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.notice = error.refusal;
    }
  }

  async #next(): Promise<boolean> {
    await this.makeWayFor({ kind: "next" });
    return this.#playEvent({ kind: "next" });
  }

  /** What later actions or edits rest on stays played, and so does not come up a second time. */
  async #takeBack(): Promise<void> {
    await this.#leaveNewcomers();
    const tracker = this.#tracker;
    const stays = [];
    for (const each of this.#passed.played.toReversed()) {
      const card = this.world.card(each.card ?? "");
      if (!isAfter(each, tracker) || !card || !(await this.#undo(card))) stays.unshift(each);
    }
    const now = this.#tracker;
    const turn = sameRow(tracker, now.rows);
    if (now.round === tracker.round && now.turn !== turn) await this.#moveToRow(turn ?? 0);
    await this.#save(steppedBack(this.#passed, { ...tracker, turn, rows: now.rows }, stays));
  }

  /** Whoever a later event brought in had no turn here, and Foundry would hand it on when they are deleted. */
  async #leaveNewcomers(): Promise<void> {
    const tracker = this.#tracker;
    const newcomers = this.#passed.played
      .filter((each) => isAfter(each, tracker))
      .flatMap(({ card }) => this.world.card(card ?? "") ?? [])
      .filter(isLive)
      .flatMap(({ steps }) => steps.flatMap(({ changes }) => changes))
      .flatMap(({ kind, before, subject }) => (kind === "fighter" && before === null ? subject : []));
    const { rows, turn } = tracker;
    if (turn === null || !newcomers.includes(rows[turn] ?? "")) return;
    const wasThere = (id: string): boolean => !newcomers.includes(id);
    const earlier = rows.slice(0, turn).findLastIndex(wasThere);
    await this.#moveToRow(earlier < 0 ? rows.findIndex(wasThere) : earlier);
  }

  async #undo(card: Card): Promise<boolean> {
    const reply = isLive(card) ? await this.play({ kind: "undo", card: card.id }) : { card: null };
    if ("card" in reply) return true;
    this.notice = { reason: text("tracker.stands", { card: nameOf(card), reason: reply.refusal.reason }) };
    return false;
  }

  /** One that the rules refuse or a module stops counts as passed. */
  async #playMoment(moment: Moment): Promise<void> {
    await this.#playEvent(moment);
    if (!hasPassed(this.#passed, moment)) await this.#skip(moment);
  }

  async #playEvent(event: Moment | { readonly kind: "next" }): Promise<boolean> {
    const reply = await this.play({ kind: "event", fight: this.fight, event });
    if ("refusal" in reply) this.notice = reply.refusal;
    return "card" in reply;
  }

  #isOneTurnBehind(): boolean {
    let turns = 0;
    for (const { kind } of dueMoments(this.#passed, this.#tracker))
      if (kind === "turnStart" && ++turns > 1) return false;
    return true;
  }

  #skip(moment: Moment): Promise<void> {
    return this.#save(withMoment(this.#passed, moment, this.#tracker.rows));
  }

  #save(passed: Passed): Promise<void> {
    return this.world.savePassed(this.fight, passed);
  }

  #moveToRow(row: number): Promise<void> {
    const { round, rows } = this.#tracker;
    return this.#moveTo({ round, current: rows[row] ?? null });
  }

  async #moveTo(after: Turn): Promise<void> {
    const change = { kind: "turn", subject: this.fight, before: after, after } as const;
    const before = this.world.read(change);
    if (before !== undefined) await writeSafely(this.world, [between(change, before, after)]);
  }

  get #passed(): Passed {
    const { world } = this;
    return withoutUndone(world.passed(this.fight), (id) => world.card(id)?.state === "undone");
  }

  /** A combat that is deleted meanwhile has nothing due. */
  get #tracker(): Tracker {
    return this.world.tracker(this.fight) ?? { round: 0, turn: null, rows: [], unrolled: false };
  }

  get #turn(): Turn {
    const { round, turn, rows } = this.#tracker;
    return { round, current: rows[turn ?? -1] ?? null };
  }
}
