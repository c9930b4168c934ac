import type { Actions } from "./action.ts";
import type { Patch } from "./data.ts";
import type { Shapes } from "./fighter.ts";
import type { Names } from "./helpers/names.ts";
import type { BurstOdds, Odds, Offer } from "./offer.ts";
import type { FightEvent, Movement, Order } from "./order.ts";
import type { Answers, Option, Tone } from "./outcome.ts";
import type { Play } from "./engine/play.ts";
import type { Shape } from "./shape.ts";
import type { Game, Situation } from "./situation.ts";
import type { Term } from "./sum.ts";
import type { Word } from "./text.ts";

/** All that the rulesets share. Each is synchronous and is handed its dice, time and tables. */
export interface Ruleset<G extends Game = Game> extends RulesetBasics<G>, Rules<G> {}

/** What Foundry needs of every ruleset as it starts, to register its subtypes and prepare its actors. */
export interface RulesetBasics<G extends Game = Game> {
  /** Names its folders, packs, settings and language keys. */
  readonly id: string;
  /** Document subtypes, whose names no other ruleset may use. The first actor type is the player character. */
  readonly actors: Shapes;
  readonly items: Shapes;
  readonly houseRules: Shape;
  /** Named sets of house rules, each given as its differences from the initial values. */
  readonly presets: Readonly<Record<string, Patch<G["rules"]>>>;
  readonly fightState: Shape;
  /** Token icons by status id, worded by `status.<id>`. Rulesets may share an id, such as `prone`. */
  readonly statuses: Readonly<Record<string, string>>;
  /** The statuses that follow from `Vitals#marks`. The rules never set these. */
  readonly marks: readonly string[];
  /**
   * `tracker`: the tracker steps through the order and reports the start and end of each round and turn, once.
   * `own`: the ruleset hears `fightStart` and `next` instead, and moves the tracker with `giveTurn`.
   */
  readonly schedule: "tracker" | "own";
  /** What a check can roll, so that a macro may name it in its user's language. */
  readonly skills?: Names;
  /** What its players type a range in. The contract itself always carries metres. */
  readonly units?: "feet";

  vitals(fighter: G["fighter"], rules: G["rules"]): Vitals;
  /** The ids of those whom it holds, rides in, guards or is otherwise linked to. */
  linkedTo?(fighter: G["fighter"]): readonly string[];
  /** The actor types whose tokens are all one thing, which is wired to doors and lights. They get `fixtures`. */
  readonly installations?: readonly string[];
  /** The picture of a new actor of each type that is not a person, which Foundry would give a person's. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** The actor types that only hold a line in the tracker. No user creates one, and it goes when its line does. */
  readonly standIns?: readonly string[];
  /** The ids of the fighters and fixtures that belong in any situation that it is in, wherever they stand. */
  wiredTo?(fighter: G["fighter"]): readonly string[];
  /** What armor stops at a location, in a game where it stops a number. */
  stoppingPower?(fighter: G["fighter"], location: string): number;
}

/** How a ruleset is played. A browser fetches this part only for the rulesets that its world uses. */
export interface Rules<G extends Game = Game> {
  /** All that an order can name, with the choices that each action knows. */
  readonly actions: Actions;

  budget(fighter: G["fighter"], situation: Situation<G>): Budget;

  /** What a fighter can still spend on a roll, in a game whose `check` takes the choice `luck`. */
  luckLeft?(fighter: G["fighter"]): number;

  /** The injuries that the GM may amend a hit to cause. */
  injuries?(situation: Situation<G>): Option[];

  /** The Actor's own methods send `attack`, `check`, `damage`, `heal`, `deathSave` and `reload`. */
  resolve(play: Play<G>, order: Order): void;
  /** Carries on after a prompt, against the fighters as they are now. Any of them may be gone. */
  resume(play: Play<G>, memo: G["memo"], answers: Answers): void;
  /** An event that writes, says and asks nothing posts no card. */
  onEvent(play: Play<G>, event: FightEvent): void;

  /**
   * Ends each link whose other end is gone, disagrees or is out of reach. It runs before every play, and on what a
   * sheet reads, so no other rule need doubt a link. While a token is `moving`, distance ends none.
   */
  cutLooseLinks?(play: Play<G>, when: { readonly moving: boolean }): void;
  /** Moves whatever is linked to a token that has moved, in a combat or out of one. */
  carryAlong?(play: Play<G>, movement: Movement): void;
  /** What follows from any play that has no question open, such as a runner who is knocked out of the NET. It may roll. */
  settle?(play: Play<G>, movement: Movement | null): void;
  /** Then gives a line in the tracker to whatever has joined the fight by itself, and takes it from what has left. */
  updateTracker?(play: Play<G>, event: FightEvent | null): void;
}

/** The part of a ruleset that only sheets need, so it loads with them: what a fighter can do, and how it would go. */
export interface ActionMenu<G extends Game = Game> {
  offers(fighter: G["fighter"], situation: Situation<G>, targets: readonly G["fighter"][]): Offer[];
  /** With `openOnly`, for a player, only `open` is read, and the slower figures may be left at 0. */
  odds(
    order: Order,
    situation: Situation<G>,
    wanted?: { readonly openOnly?: boolean },
  ): Odds | BurstOdds | null;
}

/** What an actor derives from its own data. */
export interface Vitals {
  /** The Actor shows this as `system.hp.max`, for the token bar. */
  readonly maxHp: number;
  readonly woundState: string;
  readonly label: Word;
  readonly tone: Tone;
  /** Stats after gear, armor and injuries. */
  readonly stats: Readonly<Record<string, number>>;
  /** What is taken off every roll. */
  readonly penalties: readonly Term[];
  /** The wound icons that its token should show. */
  readonly marks: readonly string[];
  /** Out of the fight: the tracker dims and skips it. */
  readonly defeated: boolean;
}

/** What is left of a turn. */
export interface Budget {
  readonly parts: readonly { readonly label: Word; readonly left: Word; readonly spent: boolean }[];
  /** The metres that it may cover in the whole turn, freely and at a run. They colour the ruler. */
  readonly movement: { readonly walk: number; readonly run: number } | null;
}
