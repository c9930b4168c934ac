import type { Fighter } from "../rules/core/fighter.ts";
import type { Text } from "../rules/core/text.ts";
import type { ImportedFolder, Origin, OtherDocument } from "./origin.ts";

export interface Imported<F extends Fighter = Fighter> {
  readonly fighter: F;
  /** How many tokens to place. */
  readonly count: number;
  /** The fields that were not stated, by the names that a correction gives them. */
  readonly guessed: readonly string[];
  /** What was not understood, or had to be guessed. What changes a roll comes first. */
  readonly remarks: readonly Text[];
  /** What it was read from, to be shown beside it. */
  readonly source: string;
  readonly origin?: Origin;
}

export interface Reading<F extends Fighter = Fighter> {
  readonly fighters: readonly Imported<F>[];
  /** What was not understood, and belongs to no fighter. */
  readonly remarks: readonly Text[];
  readonly others?: readonly OtherDocument[];
  /** Each comes after its parent. */
  readonly folders?: readonly ImportedFolder[];
}
