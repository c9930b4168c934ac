import type { Ruleset } from "../core/ruleset.ts";
import { resolve, resume } from "./actions.ts";
import { ACTORS } from "./actor-shapes.ts";
import { wornSp } from "./armor.ts";
import { HOUSE_RULES, isPerson, type Xyberpunk } from "./game.ts";
import { ITEMS } from "./item-shapes.ts";
import { onEvent } from "./schedule.ts";
import { vitals } from "./stats.ts";
import { STATUSES } from "./statuses.ts";
import { budget } from "./turn.ts";
import { LOCATIONS } from "./vocabulary.ts";

export const XYBERPUNK: Ruleset<Xyberpunk> = {
  id: "xyberpunk",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: {
    standard: {},
    forgiving: { pointBlankMax: false, stagedPenetration: false, headAfterBtm: true },
  },
  fightState: {},
  statuses: STATUSES,
  marks: ["lightWound", "seriousWound", "criticalWound", "mortalWound"],
  // Initiative is rolled again each round.
  schedule: "own",
  vitals,
  stoppingPower(fighter, where) {
    const location = LOCATIONS.find((each) => each === where);
    return location && isPerson(fighter) ? wornSp(fighter, location) : 0;
  },
  budget,
  resolve,
  resume,
  onEvent,
};
