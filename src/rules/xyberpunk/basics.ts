import { namesFor } from "../core/helpers/names.ts";
import type { RulesetBasics } from "../core/ruleset.ts";
import { wornSp } from "./derive/armor.ts";
import { vitals } from "./derive/stats.ts";
import { ACTORS } from "./model/actor-shapes.ts";
import { HOUSE_RULES, isPerson, type Xyberpunk } from "./model/game.ts";
import { ITEMS } from "./model/item-shapes.ts";
import { STATUSES } from "./model/statuses.ts";
import { LOCATIONS, SKILLS, STATS } from "./model/vocabulary.ts";
import { filled } from "../core/helpers/links.ts";

export const XYBERPUNK_BASICS: RulesetBasics<Xyberpunk> = {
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
  skills: { ...namesFor(SKILLS, "xyberpunk.skill"), ...namesFor(STATS, "xyberpunk.stat") },
  vitals,
  linkedTo(fighter) {
    if (!isPerson(fighter)) return filled(fighter.system.shooter);
    const { captive, heldBy, zone, aim } = fighter.system;
    return filled(captive, heldBy, zone.marker, aim.bonus > 0 ? aim.target : "");
  },
  stoppingPower(fighter, where) {
    const location = LOCATIONS.find((each) => each === where);
    return location && isPerson(fighter) ? wornSp(fighter, location) : 0;
  },
};
