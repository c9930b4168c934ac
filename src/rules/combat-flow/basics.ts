import { namesFor } from "../core/helpers/names.ts";
import type { RulesetBasics } from "../core/ruleset.ts";
import { icon } from "../core/text.ts";
import { armorOf } from "./derive/gear.ts";
import { vitals } from "./derive/health.ts";
import { ACTORS } from "./model/actors.ts";
import type { Flow } from "./model/game.ts";
import { HOUSE_RULES } from "./model/house-rules.ts";
import { ITEMS } from "./model/items.ts";
import { SKILLS } from "./model/terms.ts";
import { filled } from "../core/helpers/links.ts";

export const COMBAT_FLOW_BASICS: RulesetBasics<Flow> = {
  id: "combat-flow",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: { standard: {}, forgiving: { blockReading: "lenient", missInterrupts: false } },
  fightState: {},
  statuses: {
    prone: icon("falling"),
    inCover: icon("brick-wall"),
    sneaking: icon("hood"),
    taunted: icon("shouting"),
    treating: icon("bandage-roll"),
    down: icon("knockout"),
  },
  marks: ["treating", "down"],
  schedule: "tracker",
  skills: namesFor(SKILLS, "combat-flow.skill"),
  vitals,
  linkedTo: ({ system }) => filled(system.treatment.patient, system.taunter),
  stoppingPower: armorOf,
};
