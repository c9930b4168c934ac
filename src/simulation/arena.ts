import { attempt, type Cue } from "../rules/core/attempt.ts";
import { copy } from "../rules/core/data.ts";
import type { Dice } from "../rules/core/dice.ts";
import type { FightEvent } from "../rules/core/order.ts";
import type { Outcome, Question } from "../rules/core/outcome.ts";
import { Play } from "../rules/core/play.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { initialData } from "../rules/core/shape.ts";
import {
  byInitiative,
  type Fight,
  type Game,
  type Library,
  type Situation,
} from "../rules/core/situation.ts";
import { intersects, type Point, type Segment, type Space } from "../rules/core/space.ts";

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

const SQUARE = 2;
const ROUND_SECONDS = 3;

/** A world in memory. The tracker's methods yield the events that Foundry's would raise, for the caller to play. */
export class Arena<G extends Game = Game> implements Situation<G> {
  readonly ruleset: Ruleset<G>;
  readonly rules: G["rules"];
  readonly library: Library<G["gear"]>;
  readonly space: Space | null;
  fighters: Map<string, G["fighter"]>;
  fight: Fight | null = null;
  now = 0;
  gameTime = 0;
  #ids = 0;
  readonly #opening: readonly G["fighter"][];
  readonly #played: Play<G>[] = [];

  constructor({ ruleset, rules, library, fighters, walls = [] }: ArenaSetup<G>) {
    this.ruleset = ruleset;
    this.rules = rules;
    this.library = library;
    this.#opening = copy(fighters);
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

  /** Plays a cue through all its prompts. A refusal at any point leaves the arena as it was. */
  run(first: Cue<G>, dice: Dice, answer: Answerer = usualAnswer): Outcome[] | Refusal {
    const outcomes: Outcome[] = [];
    const kept = this.#played.length;
    for (let cue = first; ;) {
      const play = attempt(this.ruleset, this, cue, dice);
      if (!(play instanceof Play)) {
        this.#takeBack(this.#played.length - kept);
        return play;
      }
      const { outcome } = play;
      const { prompt } = outcome;
      if (outcome.changes.length > 0) this.#played.push(play);
      outcomes.push(outcome);
      if (!prompt) return outcomes;
      cue = { memo: prompt.memo, answers: prompt.questions.map(answer) };
    }
  }

  /** Takes back every play and ends the fight, which is far quicker than copying the fighters again. */
  rewind(): void {
    this.#takeBack(this.#played.length);
    this.fighters = new Map(this.#opening.map((fighter) => [fighter.id, fighter]));
    for (const fighter of this.#opening) setMoved(fighter, 0);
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
    if (this.fight) this.fight = { ...this.fight, order };
  }

  *startFight(ids: readonly string[]): Generator<FightEvent, void> {
    const fight = this.#enlist(ids);
    if (this.ruleset.schedule === "tracker") return yield* this.#startRound(1);
    this.fight = { ...fight, round: 1, current: fight.order[0] ?? null };
    yield { kind: "fightStart" };
  }

  *nextTurn(): Generator<FightEvent, void> {
    if (!this.fight) return;
    if (this.ruleset.schedule === "own") return yield* [{ kind: "next" } as const];
    const { round, current, order } = this.fight;
    const waiting = order.slice(current === null ? 0 : order.indexOf(current) + 1);
    if (current !== null && this.fighters.has(current)) yield { kind: "turnEnd", round, fighter: current };
    const next = waiting.find((id) => this.fighters.has(id));
    if (next !== undefined) return yield* this.#startTurn(next);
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

  #takeBack(plays: number): void {
    for (let n = 0; n < plays; n++) this.#played.pop()?.revert();
  }

  #enlist(ids: readonly string[]): Fight {
    const state = copy(initialData(this.ruleset.fightState));
    const fight = this.fight ?? { id: "fight", round: 0, current: null, order: [], state };
    const everyone = [...new Set([...fight.order, ...ids])].flatMap((id) => this.fighters.get(id) ?? []);
    return (this.fight = { ...fight, order: byInitiative(everyone) });
  }

  *#startRound(round: number): Generator<FightEvent, void> {
    if (!this.fight) return;
    this.fight = { ...this.fight, round, current: this.fight.order[0] ?? null };
    yield { kind: "roundStart", round };
    if (this.fight.current !== null) yield* this.#startTurn(this.fight.current);
  }

  *#startTurn(fighter: string): Generator<FightEvent, void> {
    if (!this.fight) return;
    const { id, round, order, state } = this.fight;
    this.fight = { id, round, current: fighter, order, state };
    for (const each of this.fighters.values()) if (each.moved > 0) setMoved(each, 0);
    yield { kind: "turnStart", round, fighter };
  }
}
