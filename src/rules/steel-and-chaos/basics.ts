import type { RulesetBasics } from "../core/ruleset.ts";
import { icon } from "../core/text.ts";
import { OUT_OF_THE_FIGHT, vitals } from "./derive/vitals.ts";
import { ACTORS } from "./model/actors.ts";
import { FIGHT_STATE, HOUSE_RULES, type Steel } from "./model/game.ts";
import { ITEMS } from "./model/items.ts";

export const STEEL_AND_CHAOS_BASICS: RulesetBasics<Steel> = {
  id: "steel-and-chaos",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: { campaign: {}, untimed: { timer: false } },
  fightState: FIGHT_STATE,
  pictures: { steelVehicle: icon("city-car") },
  statuses: {
    unaware: icon("blindfold"),
    partialCover: icon("brick-wall"),
    evading: icon("dodging"),
    coma: icon("knocked-out-stars"),
    dead: icon("death-skull"),
    destroyed: icon("cracked-shield"),
  },
  marks: OUT_OF_THE_FIGHT,
  schedule: "own",
  units: "feet",
  vitals,
};
