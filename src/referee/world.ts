import type { Json } from "../rules/core/data.ts";
import type { Dice } from "../rules/core/dice.ts";
import type { Change } from "../rules/core/outcome.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import type { Card } from "./card.ts";
import type { Passed, Tracker } from "./passed.ts";
import type { Request } from "./request.ts";

/** Where to look when building a situation. */
export interface SituationQuery {
  /** The acting fighter first, then anyone else who must be there even without a token. */
  readonly fighters: readonly string[];
  /** A given fight. With null, the started one that the acting fighter is in. */
  readonly fight: string | null;
  readonly scene: string | null;
  /** The ids of the tokens that were picked, for linked actors that have several on the scene. */
  readonly tokens?: readonly string[];
}

/** How much of a hand the GM keeps in play. */
export interface Policy {
  readonly hold: "none" | "harm" | "all";
  readonly showsAmendments: boolean;
  readonly allowsTyping: boolean;
}

/** All that the Referee knows of Foundry. */
export interface World {
  readonly dice: Dice;
  readonly now: () => number;

  /** An id for a card that nobody asked for. */
  readonly newId: () => string;
  /** Whether the language files have a key. */
  readonly hasWords: (key: string) => boolean;

  /** Whether modules let through a turn event that the Referee is about to play. */
  readonly allows: (request: Request) => boolean;

  /** The GM whose tab this is. */
  readonly referee: () => string;
  readonly isGm: (user: string) => boolean;
  readonly owns: (user: string, fighter: string) => boolean;

  readonly policy: () => Policy;
  /** Who rolls for a fighter when they did not send the order: a player who owns it and is here, or else the referee. */
  readonly rollerOf: (fighter: string) => string;
  /** Whether a user rolls real dice of this size, and may. */
  readonly typesDice: (user: string, sides: number) => boolean;

  readonly ruleset: (id: string) => Ruleset | undefined;
  /** Fetches a ruleset's rules and packs, unless they are at hand, with whatever feature these actions need. */
  readonly load: (ruleset: Ruleset, actions?: readonly string[]) => Promise<void>;

  readonly identify: (fighter: string) => { readonly name: string; readonly ruleset: Ruleset } | undefined;
  readonly combatants: (fight: string) => readonly string[];
  /** A fresh copy of things as they are now. It is the caller's own, to play on. */
  readonly situation: (ruleset: Ruleset, query: SituationQuery) => Situation;

  /** What is stored where a change writes: null for an absent item or fighter, undefined if its holder is gone. */
  readonly read: (change: Change) => Json | undefined;
  readonly write: (changes: readonly Change[]) => Promise<void>;

  /** Only cards that a GM authored count. */
  readonly card: (id: string) => Card | undefined;
  readonly cards: () => readonly Card[];
  readonly save: (card: Card) => Promise<void>;

  readonly fights: () => readonly string[];
  readonly tracker: (fight: string) => Tracker | undefined;
  readonly passed: (fight: string) => Passed;
  readonly savePassed: (fight: string, passed: Passed) => Promise<void>;
}
