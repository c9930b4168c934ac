import { libraryOf } from "../../foundry/library.ts";
import { say } from "../../foundry/words.ts";
import type { Content } from "../../import/origin.ts";
import { corrected } from "../../import/red/corrections.ts";
import type { Imported } from "../../import/imported.ts";
import { isRedPerson } from "../../import/red/imported.ts";
import { correctedNpc } from "../../import/roster/needed.ts";
import { Stock } from "../../import/red/stock.ts";
import { Refused } from "../../rules/core/refusal.ts";
import type { Text } from "../../rules/core/text.ts";
import { RED } from "../../rules/red/index.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import { rulesetOfType } from "../../rules/on-demand.ts";
import { Arrival } from "./arrival.ts";
import { rosterContext } from "./roster-card.ts";

/** A previewed actor, which the GM may still correct. */
export class Entry extends Arrival {
  fighter: Fighter;
  name: string;
  count: number;
  readonly guessed: Set<string>;
  /** Why the last correction was refused. */
  fault: Text | undefined;

  constructor(public read: Imported) {
    super();
    this.fighter = read.fighter;
    this.name = read.fighter.name;
    this.count = read.count;
    this.guessed = new Set(read.guessed);
  }

  get content(): Content {
    return { kind: "Actor", document: { ...this.fighter, name: this.name } };
  }

  /** Undefined until it is imported, and if it has been deleted since. */
  get actor(): Actor.Implementation | undefined {
    return this.saved && game.actors.get(this.saved.id);
  }

  correct(field: string, typed: string): void {
    try {
      const { fighter } = this;
      const context = rosterContext(rulesetOfType(fighter.type));
      if (context) this.fighter = correctedNpc(fighter, field, typed, context);
      else if (isRedPerson(fighter))
        this.fighter = corrected(fighter, field, typed, { stock: new Stock(libraryOf(RED)), say });
      this.guessed.delete(field);
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.fault = error.refusal.reason;
    }
  }
}
