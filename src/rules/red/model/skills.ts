import { mapValues } from "../../core/data.ts";
import { memoized } from "../../core/helpers/memoized.ts";

export const STATS = ["int", "ref", "dex", "tech", "cool", "will", "luck", "move", "body", "emp"] as const;

export type Stat = (typeof STATS)[number];

/** Each skill's stat. A skill's id is its English name in camel case. */
export const SKILLS = {
  accounting: "int",
  acting: "cool",
  airVehicleTech: "tech",
  animalHandling: "int",
  archery: "ref",
  athletics: "dex",
  autofire: "ref",
  basicTech: "tech",
  brawling: "dex",
  bribery: "cool",
  bureaucracy: "int",
  business: "int",
  composition: "int",
  concealRevealObject: "int",
  concentration: "will",
  contortionist: "dex",
  conversation: "emp",
  criminology: "int",
  cryptography: "int",
  cybertech: "tech",
  dance: "dex",
  deduction: "int",
  demolitions: "tech",
  driveLandVehicle: "ref",
  education: "int",
  electronicsSecurityTech: "tech",
  endurance: "will",
  evasion: "dex",
  firstAid: "tech",
  forgery: "tech",
  gamble: "int",
  handgun: "ref",
  heavyWeapons: "ref",
  humanPerception: "emp",
  interrogation: "cool",
  landVehicleTech: "tech",
  language: "int",
  librarySearch: "int",
  lipReading: "int",
  localExpert: "int",
  martialArts: "dex",
  meleeWeapon: "dex",
  paintDrawSculpt: "tech",
  paramedic: "tech",
  perception: "int",
  personalGrooming: "cool",
  persuasion: "cool",
  photographyFilm: "tech",
  pickLock: "tech",
  pickPocket: "tech",
  pilotAirVehicle: "ref",
  pilotSeaVehicle: "ref",
  playInstrument: "tech",
  resistTortureDrugs: "will",
  riding: "ref",
  science: "int",
  seaVehicleTech: "tech",
  shoulderArms: "ref",
  stealth: "dex",
  streetwise: "cool",
  tactics: "int",
  tracking: "int",
  trading: "cool",
  wardrobeStyle: "cool",
  weaponstech: "tech",
  wildernessSurvival: "int",
} as const satisfies Record<string, Stat>;

export type SkillId = keyof typeof SKILLS;

export function isSkillId(name: string): name is SkillId {
  return Object.hasOwn(SKILLS, name);
}

export const SKILL_IDS = Object.keys(SKILLS).filter(isSkillId);

/** Everyone starts with two levels in these. */
export const BASIC_SKILLS: readonly SkillId[] = [
  "athletics",
  "brawling",
  "concentration",
  "conversation",
  "education",
  "evasion",
  "firstAid",
  "humanPerception",
  "language",
  "localExpert",
  "perception",
  "persuasion",
  "stealth",
];

/** What a mook's combat number stands in for. */
export const COMBAT_SKILLS: readonly SkillId[] = [
  "archery",
  "autofire",
  "brawling",
  "evasion",
  "handgun",
  "heavyWeapons",
  "meleeWeapon",
  "shoulderArms",
];

export function perSkill<T>(make: (id: SkillId) => T): Record<SkillId, T>;
export function perSkill<T>(make: (id: SkillId) => T): Record<string, T | null> {
  return mapValues(SKILLS, (_, id) => (isSkillId(id) ? make(id) : null));
}

/** A name without case, spaces or punctuation, so that "Resist Torture/Drugs" matches `resistTortureDrugs`. */
export const fold = memoized((name) => name.toLowerCase().replace(/\band\b|[^\p{L}\p{N}]/gu, ""));

const BY_NAME = new Map(SKILL_IDS.map((id) => [fold(id), id]));

/** The standard skill with this id or English name. */
export function skillIdOf(name: string): SkillId | undefined {
  return BY_NAME.get(fold(name));
}
