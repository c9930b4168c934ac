import { ITEM_BASICS } from "../../core/fighter.ts";
import {
  choice,
  count,
  flag,
  formula,
  group,
  integer,
  keyed,
  list,
  optionalInteger,
  plainText,
} from "../../core/shape.ts";

export const GUN_CATEGORIES = ["handgun", "rifle", "energyPistol", "energyRifle", "heavy"] as const;
export const MELEE_CATEGORIES = ["knife", "sword", "blunt", "other"] as const;
export const TIERS = ["noSkill", "affinity", "majorAffinity", "skill"] as const;
export const SHOTS = ["single", "aimed", "called", "aimedCalled", "burst", "calledBurst", "dual"] as const;
const CIRCUMSTANCES = ["handToHand", "close", "far", "fast", "evading", "calledBody", "calledSpot"] as const;

export type Shot = (typeof SHOTS)[number];
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export const POOL = { value: count(), max: count() };

/** Named parts with pools of their own, which only a called shot reaches. */
export const PARTS = list(group({ name: plainText(), ...POOL }));

const WEAPON = { ...ITEM_BASICS, damage: formula("1d6"), mega: flag(), blunt: flag(), bonus: integer(0) };

/** One row of the proficiency table. An empty tier cannot take the shot. */
const SHOT_ROW = group({
  actions: integer(1, { min: 1 }),
  tiers: keyed(TIERS, optionalInteger(), "steel-and-chaos.tier"),
  proficiency: choice(["none", "plain", "aimed"], "none", "steel-and-chaos.proficiency"),
  sniper: integer(0),
  sharpAimed: flag(),
  sharpCalled: flag(),
});

export const ITEMS = {
  steelGun: {
    ...WEAPON,
    category: choice(GUN_CATEGORIES, "handgun", "steel-and-chaos.category"),
    mount: choice(["carried", "builtIn", "vehicle"], "carried", "steel-and-chaos.mount"),
    fire: choice(["single", "both", "burst"], "single", "steel-and-chaos.fire"),
    range: count(150),
    payload: integer(10, { min: 1 }),
    loaded: count(10),
    burstDamage: formula(),
    burstRounds: optionalInteger({ min: 1 }),
  },
  steelMelee: {
    ...WEAPON,
    category: choice([...MELEE_CATEGORIES, "unarmed"], "other", "steel-and-chaos.category"),
    actions: integer(1, { min: 1 }),
  },
  steelArmor: {
    ...ITEM_BASICS,
    worn: flag(true),
    shield: flag(),
    mega: flag(),
    rating: count(),
    body: group(POOL),
    parts: PARTS,
  },
  steelStrikeTable: {
    ...ITEM_BASICS,
    minimums: keyed(CIRCUMSTANCES, count(), "steel-and-chaos.circumstance"),
    closeRange: count(),
    fastSpeed: count(),
    closeDefence: integer(0),
  },
  steelShotTable: {
    ...ITEM_BASICS,
    shots: keyed(SHOTS, SHOT_ROW, "steel-and-chaos.mode"),
    pairedGuns: group({ eitherHand: integer(0), mainHand: integer(0), offHand: integer(0) }),
    weaponSystems: integer(0),
  },
};
