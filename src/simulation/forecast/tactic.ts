import type { Ruleset } from "../../rules/core/ruleset.ts";
import type { Game, Situation } from "../../rules/core/situation.ts";
import type { Casualties, Field, Runner } from "./field.ts";

/** How everyone fights in one ruleset's forecasts. It only gives orders: the rules decide what comes of them. */
export interface Tactic<
  G extends Game = Game,
  Person extends G["fighter"] = G["fighter"],
> extends Casualties<Person> {
  readonly ruleset: Ruleset<G>;
  /** A fight that lasts longer is a draw. */
  readonly mostRounds: number;

  /** Cover, markers and the like do not. */
  takesPart(fighter: G["fighter"]): fighter is Person;
  /** Takes someone out of cover, and gives them a standing answer to attacks. */
  enlist(person: Person): Person;
  /** @param opening Makes a copy of everyone as they start, which no fight changes. */
  plan(field: Field<G, Person>, opening: () => Situation<G>): Plan<Person>;
}

/** A tactic at work on one encounter. */
export interface Plan<Person extends Game["fighter"] = Game["fighter"]> {
  takeTurn(runner: Runner<Person>, target: Runner<Person>): void;
  /** Plays the turn of someone who was summoned during the fight. */
  takeSummonedTurn?(id: string): void;
  /** For a ruleset in which people go on dying after a fight. */
  readonly firstAid?: {
    isDying(person: Person): boolean;
    tend(medic: Runner<Person>, patient: Runner<Person>): void;
  };
}
