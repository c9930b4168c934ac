import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { HOUSE_RULES, PRESETS } from "./house-rules.ts";
import { stoppingPower } from "./person/armor.ts";
import { ACTORS } from "./shapes/actors.ts";
import { ITEMS } from "./shapes/items.ts";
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
  budget: () => ({ parts: [], movement: null }),
  offers: () => [],
  resolve: (play, { actor, action }) =>
    refuse(text("refuse.unknownAction", { name: play.fighter(actor).name, action })),
  resume: () => undefined,
  onEvent: () => undefined,
};
