import { libraryOf } from "../../foundry/library.ts";
import { say } from "../../foundry/words.ts";
import { corrected } from "../../import/red/corrections.ts";
import type { Imported } from "../../import/red/imported.ts";
import { Stock } from "../../import/red/stock.ts";
import { Refused } from "../../rules/core/refusal.ts";
import type { Text } from "../../rules/core/text.ts";
import { RED } from "../../rules/red/index.ts";
import type { Person } from "../../rules/red/model/types.ts";

/** What to do when the world has an actor of the same name. */
export const CHOICES = ["skip", "update", "create"] as const;

export type Choice = (typeof CHOICES)[number];

/** A previewed actor, which the GM may still correct. */
export class Entry {
  fighter: Person;
  name: string;
  count: number;
  readonly guessed: Set<string>;
  choice: Choice = "skip";
  /** Why the last correction was refused. */
  fault: Text | undefined;
  /** Its actor in the world and how that came about, once it is imported. */
  saved: { readonly id: string; readonly by: Choice } | undefined;

  constructor(public read: Imported) {
    this.fighter = read.fighter;
    this.name = read.fighter.name;
    this.count = read.count;
    this.guessed = new Set(read.guessed);
  }

  /** Undefined until it is imported, and if it has been deleted since. */
  get actor(): Actor.Implementation | undefined {
    return this.saved && game.actors.get(this.saved.id);
  }

  correct(field: string, typed: string): void {
    try {
      this.fighter = corrected(this.fighter, field, typed, { stock: new Stock(libraryOf(RED)), say });
      this.guessed.delete(field);
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.fault = error.refusal.reason;
    }
  }
}
