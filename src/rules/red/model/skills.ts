import { mapValues } from "../../core/data.ts";
import { fold, namesFor } from "../../core/helpers/names.ts";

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

/** The Martial Arts forms that the packs' special moves ask for. Each is learned as a skill of its own. */
export const FORMS = ["aikido", "judo", "karate", "taekwondo"] as const;

export const FORM_NAMES = namesFor(FORMS, "red.skill");

/** Every skill that the rules know by id. Surgery and Medical Tech come with a role, so they are not among the standard ones. */
export const SKILL_NAMES = {
  ...namesFor([...SKILL_IDS, "surgery", "medicalTech"], "red.skill"),
  ...FORM_NAMES,
};

/** What a check rolls, or an effect changes. */
export const SKILL_AND_STAT_NAMES = { ...SKILL_NAMES, ...namesFor(STATS, "red.stat") };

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

/** These cost twice as much to learn. */
export const DIFFICULT_SKILLS: readonly SkillId[] = [
  "autofire",
  "demolitions",
  "electronicsSecurityTech",
  "heavyWeapons",
  "martialArts",
  "paramedic",
  "pilotAirVehicle",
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

export { fold };

const BY_NAME = new Map(SKILL_IDS.map((id) => [fold(id), id]));

/** The standard skill whose id a text spells. Its English name does, which is how format 1 stores it. */
export function skillIdOf(name: string): SkillId | undefined {
  return BY_NAME.get(fold(name));
}
