import type { Data } from "../../rules/core/data.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import type { RulesetBasics } from "../../rules/core/ruleset.ts";
import type { Game, Library } from "../../rules/core/situation.ts";
import type { Word } from "../../rules/core/text.ts";

/** Other names for the field at a path, with commas between them. Using one also states what it `implies`. */
export interface Alias {
  readonly path: string;
  readonly names: string;
  readonly implies?: Data;
}

/** The little that a ruleset adds to its shapes so that its NPCs can be read. The columns come from the shapes. */
export interface Roster<G extends Game = Game> {
  readonly ruleset: RulesetBasics<G>;
  /** The actor type that is made. */
  readonly npc: string;
  /** The item types that an NPC may carry. */
  readonly carries: readonly string[];
  /** The fields and groups that every NPC needs. One that is not stated is marked as a guess. */
  readonly needs: readonly string[];
  /** The item type of armor that is given only by its figures, and those of its fields that may be stated. */
  readonly armor?: {
    readonly type: string;
    readonly fields: readonly string[];
    /** Turns this game's shorthand for armor into a list of labels and numbers. */
    spelledOut?(typed: string): string;
  };
  /** The item type of a melee weapon that is given only by its name and dice. */
  readonly ownWeapon?: string;
  /** Paths start at the actor's fields, or with `armor`. */
  readonly aliases?: readonly Alias[];
  /** Fields that are not read, because a GM who writes their name means something else. */
  readonly omits?: readonly string[];
  /** For a group, the list that takes names which the group lacks. */
  readonly others?: Readonly<Record<string, string>>;
  /** Figures that a GM may state and the rules work out, by their comma-separated names. */
  readonly derived?: Readonly<Record<string, { of(fighter: G["fighter"]): number }>>;
  /** What the items that it names give an NPC. Whatever is stated wins. */
  granted?(items: readonly G["gear"][], library: Library<G["gear"]>): { system: Data; items: Gear[] };
  /** Its items as they are when the fight starts: in hand or stowed, and with spare rounds. */
  readied?(fighter: G["fighter"], library: Library<G["gear"]>): G["gear"][];
}

export interface RosterContext {
  readonly roster: Roster;
  readonly library: Library;
  /** A key that has no words reads as itself. */
  readonly say: (what: Word) => string;
  /** Told how much has been read, from 0 to 1. */
  readonly progress?: (share: number) => void;
}
