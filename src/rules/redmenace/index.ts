import type { Ruleset } from "../core/ruleset.ts";
import { stepsFor } from "./actions.ts";
import { REDMENACE_BASICS } from "./basics.ts";
import { budget } from "./derive/vitals.ts";
import { stepsAfter } from "./features/turns.ts";
import type { Menace } from "./model/game.ts";
import { runSteps } from "./sequence.ts";

export const REDMENACE: Ruleset<Menace> = {
  ...REDMENACE_BASICS,
  budget,
  resolve: (play, order) => runSteps(play, { steps: stepsFor(play, order), declared: order.reactions ?? [] }),
  resume: (play, memo, [picks = []]) => runSteps(play, memo, picks),
  onEvent: (play, event) => runSteps(play, { steps: stepsAfter(play, event), declared: [] }),
};
