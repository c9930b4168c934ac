import type { RulesetBasics } from "../core/ruleset.ts";
import { icon } from "../core/text.ts";
import { MARKS, vitals } from "./derive/vitals.ts";
import type { Menace } from "./model/game.ts";
import { ACTORS, HOUSE_RULES, ITEMS } from "./model/shapes.ts";
import { filled } from "../core/helpers/links.ts";

export const REDMENACE_BASICS: RulesetBasics<Menace> = {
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
  linkedTo(fighter) {
    if (fighter.type === "menaceZone") return filled(fighter.system.zone.source);
    const owner = fighter.type === "menaceSummon" ? fighter.system.owner : "";
    return filled(owner, ...fighter.system.conditions.map(({ source }) => source));
  },
};
