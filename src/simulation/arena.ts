import { attempt, type Trigger } from "../rules/core/engine/attempt.ts";
import { copy, type Data } from "../rules/core/data.ts";
import type { Dice } from "../rules/core/dice.ts";
import { fightersOf } from "../rules/core/helpers/lookup.ts";
import type { FightEvent } from "../rules/core/order.ts";
import type { Outcome, Question } from "../rules/core/outcome.ts";
import { Play } from "../rules/core/engine/play.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { initialData } from "../rules/core/shape.ts";
import {
  byInitiative,
  ROUND_SECONDS,
  type Fight,
  type Game,
  type Library,
  type Situation,
} from "../rules/core/situation.ts";
import { intersects, type Point, type Segment, type Space } from "../rules/core/space.ts";
import { WriteLog } from "../rules/core/engine/write-log.ts";
import { compact } from "./compact.ts";

export interface ArenaSetup<G extends Game = Game> {
  readonly ruleset: Ruleset<G>;
  readonly rules: G["rules"];
  readonly library: Library<G["gear"]>;
  readonly fighters: readonly G["fighter"][];
  readonly walls?: readonly Segment[];
}

export type Answerer = (question: Question) => readonly string[];

const usualAnswer: Answerer = (question) => question.fallback;

/** In place, as the rules write: a copy would have another hidden class, and slow every rule that reads it. */
function setMoved(fighter: { moved: number }, metres: number): void {
  fighter.moved = metres;
}

// Spelt out for the same reason: a spread gives its result a hidden class of its own.

function atTurn<State extends Data>(
  { id, order, state }: Fight<State>,
  round: number,
  current: string | null,
): Fight<State> {
  return { id, round, current, order, state };
}

function reordered<State extends Data>(
  { id, round, current, state }: Fight<State>,
  order: readonly string[],
): Fight<State> {
  return { id, round, current, order, state };
}

const SQUARE = 2;

/** A world in memory. The tracker's methods yield the events that Foundry's would raise, for the caller to play. */
export class Arena<G extends Game = Game> implements Situation<G> {
  readonly ruleset: Ruleset<G>;
  readonly rules: G["rules"];
  readonly library: Library<G["gear"]>;
  readonly space: Space | null;
  fighters: Map<string, G["fighter"]>;
  fight: Fight<G["fight"]> | null = null;
  now = 0;
  gameTime = 0;
  #ids = 0;
  /** Whether anyone may have metres counted against this turn. */
  #walked = true;
  readonly #opening: readonly G["fighter"][];
  readonly #blankState: G["fight"];
  readonly #log = new WriteLog();
  readonly #seen = { unseen: false, log: this.#log };
  readonly #unseen = { unseen: true, log: this.#log };

  constructor({ ruleset, rules, library, fighters, walls = [] }: ArenaSetup<G>) {
    this.ruleset = ruleset;
    this.rules = rules;
    this.library = library;
    this.#blankState = initialData(ruleset.fightState);
    this.#opening = compact(fighters);
    this.fighters = new Map(this.#opening.map((fighter) => [fighter.id, fighter]));
    const space: Space = {
      id: "map",
      square: SQUARE,
      // Diagonals count as one, as they do on the system's default grid.
      distance: (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
      walled: (from, to) => walls.some((wall) => intersects([from, to], wall)),
    };
    this.space = fighters.some((fighter) => fighter.place) ? space : null;
  }

  newId(kind: string): string {
    return `${kind}-${++this.#ids}`;
  }

  /** Plays a trigger through all its prompts. A refusal at any point leaves the arena as it was. */
  run(first: Trigger<G>, dice: Dice, answer: Answerer = usualAnswer): Outcome[] | Refusal {
    const outcomes: Outcome[] = [];
    return this.#playOut(first, dice, answer, outcomes) ?? outcomes;
  }

  /** The same with the usual answers, and no card kept. */
  runUnseen(first: Trigger<G>, dice: Dice): Refusal | null {
    return this.#playOut(first, dice, usualAnswer, null);
  }

  /** Takes back every play and ends the fight, which is far quicker than copying the fighters again. */
  rewind(): void {
    this.#log.unwindTo(0);
    for (const fighter of this.#opening) {
      this.fighters.set(fighter.id, fighter);
      setMoved(fighter, 0);
    }
    this.fight = null;
    this.gameTime = this.#ids = 0;
  }

  /** Puts fighters in the tracker, and rolls for them. */
  *rollInitiative(ids: readonly string[]): Generator<FightEvent, void> {
    this.#enlist(ids);
    yield { kind: "initiative", fighters: ids };
  }

  /** Replaces the list of who is in the tracker. */
  reorder(order: readonly string[]): void {
    if (this.fight) this.fight = reordered(this.fight, order);
  }

  *startFight(ids: readonly string[]): Generator<FightEvent, void> {
    const fight = this.#enlist(ids);
    if (this.ruleset.schedule === "tracker") return yield* this.#startRound(1);
    this.fight = atTurn(fight, 1, fight.order[0] ?? null);
    yield { kind: "fightStart" };
  }

  *nextTurn(): Generator<FightEvent, void> {
    if (!this.fight) return;
    if (this.ruleset.schedule === "own") return yield* [{ kind: "next" } as const];
    const { round, current, order } = this.fight;
    if (current !== null && this.fighters.has(current)) yield { kind: "turnEnd", round, fighter: current };
    for (let next = current === null ? 0 : order.indexOf(current) + 1; next < order.length; next++) {
      const id = order[next];
      if (id === undefined || !this.fighters.has(id)) continue;
      yield this.#startTurn(this.fight, id);
      return;
    }
    yield { kind: "roundEnd", round };
    this.gameTime += ROUND_SECONDS;
    yield* this.#startRound(round + 1);
  }

  *endFight(): Generator<FightEvent, void> {
    if (!this.fight) return;
    yield { kind: "fightEnd" };
    this.fight = null;
    for (const [id, fighter] of this.fighters)
      this.fighters.set(id, { ...fighter, initiative: null, moved: 0 });
  }

  /** Drags a token to a point, or with no map counts the metres that it walked. */
  *walk(fighter: G["fighter"], to: Point | number): Generator<FightEvent, void> {
    const { id, place, moved } = fighter;
    this.#walked = true;
    if (typeof to === "number") {
      setMoved(fighter, moved + to);
    } else if (place && this.space) {
      this.fighters.set(id, {
        ...fighter,
        place: { ...place, ...to },
        moved: moved + this.space.distance(place, to),
      });
      if (this.fight) yield { kind: "moved", fighter: id, from: { x: place.x, y: place.y } };
    }
  }

  #playOut(first: Trigger<G>, dice: Dice, answer: Answerer, outcomes: Outcome[] | null): Refusal | null {
    const kept = this.#log.length;
    for (let trigger = first; ;) {
      const play = attempt(this.ruleset, this, trigger, dice, outcomes ? this.#seen : this.#unseen);
      if (!(play instanceof Play)) {
        this.#log.unwindTo(kept);
        return play;
      }
      outcomes?.push(play.outcome);
      const { prompt } = play;
      if (!prompt) return null;
      trigger = { memo: prompt.memo, answers: prompt.questions.map(answer) };
    }
  }

  #enlist(ids: readonly string[]): Fight<G["fight"]> {
    const fight = this.fight ?? {
      id: "fight",
      round: 0,
      current: null,
      order: [],
      state: copy(this.#blankState),
    };
    const everyone = fightersOf(this, [...new Set([...fight.order, ...ids])]);
    return (this.fight = reordered(fight, byInitiative(everyone)));
  }

  *#startRound(round: number): Generator<FightEvent, void> {
    if (!this.fight) return;
    this.fight = atTurn(this.fight, round, this.fight.order[0] ?? null);
    yield { kind: "roundStart", round };
    if (this.fight.current !== null) yield this.#startTurn(this.fight, this.fight.current);
  }

  #startTurn(fight: Fight<G["fight"]>, fighter: string): FightEvent {
    const { round } = fight;
    this.fight = atTurn(fight, round, fighter);
    if (this.#walked) for (const each of this.fighters.values()) setMoved(each, 0);
    this.#walked = false;
    return { kind: "turnStart", round, fighter };
  }
}
