import type { Data } from "../rules/core/data.ts";
import type { Game, Situation } from "../rules/core/situation.ts";
import type { Catalogue } from "./catalogue.ts";

/** What one ruleset adds to the scenario format. */
export interface Dialect<G extends Game = Game> {
  /** Rewrites the keys that it adds to the file as a whole, such as `net`, as the common ones. */
  envelope?(file: Data, catalogue: Catalogue): Data;
  /** Whether a fighter is part of the setting. It rolls no initiative, and gets a report only if the file lists it. */
  isScenery?(fighter: G["fighter"]): boolean;
  /** Rewrites a fighter's shorthand, such as `stats` and `hp`, as the common `system` and `gear`. */
  fighter?(spec: Data, catalogue: Catalogue, place: string): Data;
  /** Rewrites a step's shorthand in the common keys. */
  step?(spec: Data, place: string, situation: Situation<G>): Data;
  /** How a fighter ended, for `--json`. It starts with `name`. */
  report(fighter: G["fighter"], rules: G["rules"], situation: Situation<G>): Data;
}
