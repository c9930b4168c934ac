import type { RulesetBasics } from "../core/ruleset.ts";
import { icon } from "../core/text.ts";
import { stoppingPower } from "./derive/armor.ts";
import { MARKS, STATUSES, vitals } from "./derive/vitals.ts";
import { ACTORS } from "./model/actors.ts";
import { HOUSE_RULES, PRESETS } from "./model/house-rules.ts";
import { ITEMS } from "./model/items.ts";
import { SKILL_AND_STAT_NAMES } from "./model/skills.ts";
import { isPerson, type Red } from "./model/types.ts";
import { filled } from "../core/helpers/links.ts";

export const RED_BASICS: RulesetBasics<Red> = {
  id: "red",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: PRESETS,
  fightState: {},
  statuses: STATUSES,
  marks: MARKS,
  schedule: "tracker",
  skills: SKILL_AND_STAT_NAMES,
  vitals,
  linkedTo(fighter) {
    if (fighter.type === "architecture") return fighter.system.present;
    if (!isPerson(fighter)) return [];
    const { grapple, seat, run } = fighter.system;
    return filled(grapple.holding, grapple.heldBy, seat.vehicle, run.architecture);
  },
  installations: ["architecture"],
  pictures: {
    architecture: icon("server-rack"),
    container: icon("wooden-crate"),
    cover: icon("brick-wall"),
    device: icon("cctv-camera"),
    vehicle: icon("city-car"),
  },
  standIns: ["netCombatant"],
  wiredTo(fighter) {
    if (isPerson(fighter)) return filled(fighter.system.run.architecture);
    if (fighter.type === "netCombatant") return [fighter.system.architecture];
    if (fighter.type !== "architecture") return [];
    const { present, floors } = fighter.system;
    return [...present, ...floors.flatMap(({ links }) => links.map(({ id }) => id))];
  },
  stoppingPower: (fighter, location) => stoppingPower(fighter, location === "head" ? "head" : "body"),
};
