import type { Text, Word } from "../../rules/core/text.ts";
import type { Person } from "../../rules/red/model/types.ts";
import type { ImportedFolder, Origin, OtherDocument } from "../origin.ts";
import type { Stock } from "./stock.ts";

export interface Imported {
  readonly fighter: Person;
  /** How many tokens to place. */
  readonly count: number;
  /** The fields that were not stated, by the names that `corrected` takes. */
  readonly guessed: readonly string[];
  /** What was not understood, or had to be guessed. What changes a roll comes first. */
  readonly remarks: readonly Text[];
  /** What it was read from, to be shown beside it. */
  readonly source: string;
  readonly origin?: Origin;
}

export interface Reading {
  readonly fighters: readonly Imported[];
  /** What was not understood, and belongs to no fighter. */
  readonly remarks: readonly Text[];
  readonly others?: readonly OtherDocument[];
  /** Each comes after its parent. */
  readonly folders?: readonly ImportedFolder[];
}

export interface Context {
  readonly stock: Stock;
  /** Words the few names that an import has to make up, such as that of nameless armor. */
  readonly say: (what: Word) => string;
  /** A note in a vault is named by its file alone. */
  readonly fileName?: string;
  /** The world's time in seconds, from which a drug that is in effect runs. */
  readonly gameTime?: number;
  /** Told how much has been read, from 0 to 1. */
  readonly progress?: (share: number) => void;
}
