import type { Ruleset } from "../core/ruleset.ts";
import { icon } from "../core/text.ts";
import { stepsFor } from "./actions.ts";
import type { Menace } from "./model/game.ts";
import { runSteps } from "./sequence.ts";
import { ACTORS, HOUSE_RULES, ITEMS } from "./model/shapes.ts";
import { stepsAfter } from "./features/turns.ts";
import { budget, MARKS, vitals } from "./derive/vitals.ts";

export const REDMENACE: Ruleset<Menace> = {
  id: "redmenace",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: { standard: {} },
  fightState: {},
  statuses: { unconscious: icon("knocked-out-stars"), ...MARKS },
  marks: Object.keys(MARKS),
  schedule: "tracker",
  vitals,
  budget,
  resolve: (play, order) => runSteps(play, { steps: stepsFor(play, order), declared: order.reactions ?? [] }),
  resume: (play, memo, [picks = []]) => runSteps(play, memo, picks),
  onEvent: (play, event) => runSteps(play, { steps: stepsAfter(play, event), declared: [] }),
};
