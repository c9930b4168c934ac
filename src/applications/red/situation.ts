import { situationOnScreen } from "../../foundry/situation.ts";
import type { Situation } from "../../rules/core/situation.ts";
import { RED } from "../../rules/red/index.ts";
import type { RedSituation } from "../../rules/red/model/types.ts";

/** A situation that is built for RED holds only RED's fighters. */
export function redSituation(fighters: readonly string[]): RedSituation;
export function redSituation(fighters: readonly string[]): Situation {
  return situationOnScreen(RED, { fighters, fight: null });
}
