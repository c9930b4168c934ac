import { ACTOR_BASICS } from "../../core/fighter.ts";
import {
  choice,
  count,
  flag,
  group,
  integer,
  keyed,
  optionalInteger,
  plainText,
  type DataOf,
} from "../../core/shape.ts";
import { GUN_CATEGORIES, MELEE_CATEGORIES, PARTS, POOL, TIERS } from "./items.ts";

export const ATTRIBUTES = ["iq", "me", "ma", "ps", "pp", "pe", "pb", "spd"] as const;
export const BONUSES = ["initiative", "strike", "parry", "dodge", "roll", "damage"] as const;

/** Bonuses are kept by where they come from, since only some of them count against gunfire. */
export const ORIGINS = ["handToHand", "physical", "other"] as const;

/** When a plan was called out. `excused` is late with the penalty waived. */
const TIMINGS = ["undeclared", "early", "onTime", "late", "excused"] as const;

export type Timing = (typeof TIMINGS)[number];

/** One fighter's melee round. It is stamped with the fight and the round, and goes stale by itself. */
export const ROUND = group(
  {
    fight: plainText(),
    number: count(),
    /** Any beyond the fighter's own actions are borrowed from the next round. */
    used: count(),
    /** The first pass in which it may act again. */
    readyIn: count(),
    holding: flag(),
    timing: choice(TIMINGS, "undeclared", "steel-and-chaos.timing"),
    plan: plainText(),
    /** The id of the attack that it declared for the whole round. */
    repeat: plainText(),
  },
  { internal: true },
);

const GUN_SKILL = group({
  tier: choice(TIERS, "noSkill", "steel-and-chaos.tier"),
  sharpshooter: flag(),
  plainBonus: optionalInteger(),
  aimedBonus: optionalInteger(),
});

const MELEE_SKILL = group({ trained: flag(), strike: integer(0), parry: integer(0) });

const COMBATANT = {
  ...ACTOR_BASICS,
  level: integer(1, { min: 1, max: 15 }),
  attributes: keyed(ATTRIBUTES, count(10), "steel-and-chaos.attribute"),
  /** Hit points, or the main body of a vehicle or a mega-damage being. */
  hp: group({ value: integer(14), max: count(14) }),
  mega: flag(),
  naturalRating: count(),
  parts: PARTS,
  actions: integer(4, { min: 1, max: 30 }),
  handToHand: flag(true),
  critical: integer(20, { min: 2, max: 20 }),
  bonuses: keyed(BONUSES, keyed(ORIGINS, integer(0), "steel-and-chaos.origin"), "steel-and-chaos.bonus"),
  autoDodge: optionalInteger(),
  guns: keyed(GUN_CATEGORIES, GUN_SKILL, "steel-and-chaos.category"),
  melee: keyed(MELEE_CATEGORIES, MELEE_SKILL, "steel-and-chaos.category"),
  sniper: flag(),
  paired: flag(),
  weaponSystems: flag(),
  gunBonus: integer(0),
  gunnery: integer(0),
  pilot: count(0, { max: 100 }),
  speed: count(),
  defence: choice(["usual", "ask", "free", "best", "never"], "usual", "steel-and-chaos.standing"),
  parriesShots: flag(),
  round: ROUND,
};

/** What characters and vehicles both store. */
export type CombatantData = DataOf<typeof COMBATANT>;

const BEING = { ...COMBATANT, sdc: group(POOL) };

export const ACTORS = {
  steelCharacter: BEING,
  /** It plays by a character's rules. Its tokens are unlinked, so each has hit points of its own. */
  steelNpc: BEING,
  /** Its level, attributes, actions and skills are its crew's. */
  steelVehicle: { ...COMBATANT, humanoid: flag() },
};
