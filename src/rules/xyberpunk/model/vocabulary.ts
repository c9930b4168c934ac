export const STATS = ["int", "ref", "tech", "cool", "attr", "luck", "ma", "body", "emp"] as const;
export type Stat = (typeof STATS)[number];

export const FIREARM_SKILLS = ["handgun", "submachinegun", "rifle", "heavyWeapons"] as const;
export const MELEE_SKILLS = ["melee", "fencing", "brawling", "martialArts"] as const;
export const SKILLS = [
  ...FIREARM_SKILLS,
  ...MELEE_SKILLS,
  "dodge",
  "athletics",
  "combatSense",
  "awareness",
  "firstAid",
  "medicalTech",
] as const;
export type Skill = (typeof SKILLS)[number];

export const LIMBS = ["rightArm", "leftArm", "rightLeg", "leftLeg"] as const;
export const LOCATIONS = ["head", "torso", ...LIMBS] as const;
export type Location = (typeof LOCATIONS)[number];

export const BANDS = ["pointBlank", "close", "medium", "long", "extreme"] as const;
export type Band = (typeof BANDS)[number];

export const MODES = ["single", "burst", "fullAuto", "suppression"] as const;
export type Mode = (typeof MODES)[number];

export const AMMO = ["standard", "ap", "slug", "shot"] as const;
export type Ammo = (typeof AMMO)[number];

export const BARRELS = ["normal", "sawnOff"] as const;

export const RELIABILITIES = ["veryReliable", "standard", "unreliable"] as const;

export const FUMBLES = ["miss", "dropped", "discharge", "jam", "self", "ally"] as const;

/** What a shooter can declare about a shot. The rules add those that they can see for themselves. */
export const CIRCUMSTANCES = [
  "ambush",
  "immobile",
  "moving",
  "running",
  "blinded",
  "twoWeapons",
  "hip",
  "turning",
  "ricochet",
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

/** Boxes on the wound track. `hp` counts down from here, so that a token bar drains. */
export const TRACK_LENGTH = 40;
