import type { Ruleset } from "../core/ruleset.ts";
import { resolve, resume } from "./actions.ts";
import { HOUSE_RULES, PRESETS } from "./model/house-rules.ts";
import { stoppingPower } from "./derive/armor.ts";
import { ACTORS } from "./model/actors.ts";
import { ITEMS } from "./model/items.ts";
import { onEvent } from "./features/turn/events.ts";
import { whatIsLeft } from "./features/turn/what-is-left.ts";
import type { Red } from "./model/types.ts";
import { MARKS, STATUSES, vitals } from "./derive/vitals.ts";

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
