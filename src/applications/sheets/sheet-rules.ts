import type { Offer } from "../../rules/core/offer.ts";
import type { ActionMenu } from "../../rules/core/ruleset.ts";
import type { Game } from "../../rules/core/situation.ts";
import type { Word } from "../../rules/core/text.ts";
import type { Problem } from "../forms/problems.ts";

/** A button that opens one of a ruleset's windows. `parts/link` draws it, once its label is worded. */
export interface Link {
  readonly window: string;
  readonly label: Word;
  readonly glyph: string;
  /** The UUID of a second actor, such as a shop. */
  readonly other?: string;
  readonly page?: string;
}

/** What a sheet must know of a ruleset, however it is laid out. */
export interface SheetRules<G extends Game = Game> {
  readonly actionMenu: ActionMenu<G>;
  /** The item types that the rules find by their key alone. */
  readonly tables: readonly string[];
  /** The item types whose `quantity` is added to a like item's when they are dropped on a sheet. */
  readonly stacking?: readonly string[];
  /** Fields of little use in a fight, which an item's sheet puts last. */
  readonly lastFields?: readonly string[];
  /** The links that stand among a fighter's actions. */
  ownLinks?(fighter: G["fighter"]): Link[];
  /** More of them, for whoever is targeted. */
  targetLinks?(fighter: G["fighter"], target: G["fighter"]): Link[];
  /** What a fighter does to move an item to another's sheet. With nothing, a drop there copies it. */
  handOverOffer?(item: G["gear"], from: G["fighter"], to: G["fighter"]): Offer | undefined;
  /** What is wrong with its values, beyond what their shape can tell. */
  itemProblems?(item: G["gear"], owner: G["fighter"] | undefined): Problem[];
  actorProblems?(fighter: G["fighter"]): Problem[];
}
