import type { Ruleset } from "../core/ruleset.ts";
import { resolve, resume } from "./actions.ts";
import { HOUSE_RULES, PRESETS } from "./house-rules.ts";
import { stoppingPower } from "./person/armor.ts";
import { ACTORS } from "./shapes/actors.ts";
import { ITEMS } from "./shapes/items.ts";
import { onEvent } from "./turn/events.ts";
import { whatIsLeft } from "./turn/what-is-left.ts";
import type { Red } from "./types.ts";
import { MARKS, STATUSES, vitals } from "./vitals.ts";

export const RED: Ruleset<Red> = {
  id: "red",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: PRESETS,
  fightState: {},
  statuses: STATUSES,
  marks: MARKS,
  schedule: "tracker",
  vitals,
  stoppingPower: (fighter, location) => stoppingPower(fighter, location === "head" ? "head" : "body"),
  budget: whatIsLeft,
  resolve,
  resume,
  onEvent,
};
