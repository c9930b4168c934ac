import type { Fighter } from "../../rules/core/fighter.ts";
import type { Word } from "../../rules/core/text.ts";
import type { Person } from "../../rules/red/model/types.ts";
import type { Imported as AnyImported, Reading as AnyReading } from "../imported.ts";
import type { Stock } from "./stock.ts";

export type Imported = AnyImported<Person>;

export type Reading = AnyReading<Person>;

export function isRedPerson(fighter: Fighter): fighter is Person {
  return fighter.type === "character" || fighter.type === "mook";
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
