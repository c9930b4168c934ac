import { statOfSkill } from "../../rules/red/derive/skills.ts";
import type { ROLES } from "../../rules/red/model/actors.ts";
import { SKILL_IDS, STATS, type Stat } from "../../rules/red/model/skills.ts";
import { memoized } from "../../rules/core/helpers/memoized.ts";
import { isOneSlipFrom, keyOf, spellings } from "../names.ts";

export type Role = (typeof ROLES)[number];

/** A number that a stat block states under a label of its own. */
export type Figure =
  | Stat
  | "hp"
  | "maxHp"
  | "currentHp"
  | "serious"
  | "deathSave"
  | "combatNumber"
  | "initiative"
  | "attack"
  | "rangedAttack"
  | "meleeAttack"
  | "reputation"
  | "penalty"
  | "rank"
  | "count";

export type Section = "none" | "skills" | "weapons" | "armor" | "gear" | "notes";

/** Whether a list of weapons is said to hold blades or guns. */
export type Reach = "melee" | "ranged";

const LABELS: readonly (readonly [Figure, string])[] = [
  ["int", "int, intelligence, intellect"],
  ["ref", "ref, refl, reflex, reflexes"],
  ["dex", "dex, dexterity"],
  ["tech", "tech, tec, technique, technology, technical, technical ability"],
  ["cool", "cool, coolness"],
  ["will", "will, wil, willpower"],
  ["luck", "luck"],
  ["move", "move, mov, movement, movement allowance, speed"],
  ["body", "body, bod, body type"],
  ["emp", "emp, empathy"],
  ["hp", "hp, hps, hit points, health, health points"],
  ["maxHp", "max hp, hp max, maximum hp, max hit points, total hp"],
  ["currentHp", "current hp, hp current, hp now, hp left"],
  [
    "serious",
    "seriously wounded, seriously wounded threshold, serious wound threshold, seriously wounded at, wound threshold, sw",
  ],
  ["deathSave", "death save, death saves, ds"],
  ["combatNumber", "combat number, combat no, combat #, com#, c#, cn"],
  ["initiative", "initiative, init"],
  ["attack", "attack, atk, to hit, attack bonus, attack total, attack base"],
  ["rangedAttack", "ranged attack, ranged atk, ranged to hit"],
  ["meleeAttack", "melee attack, melee atk, melee to hit"],
  ["reputation", "reputation, rep"],
  ["penalty", "armor penalty, armour penalty, penalty"],
  ["rank", "rank, role rank"],
  ["count", "count, qty, quantity, how many, copies, tokens"],
];

const FIGURES = spellings(LABELS);

export const VITAL_LABELS = LABELS.flatMap(([figure, all]) => (isVital(figure) ? all.split(", ") : []));

const HEADINGS: readonly (readonly [Section, string])[] = [
  ["none", "stats, statistics, attributes, derived stats, vitals, conditions"],
  [
    "skills",
    "skills, skill, skill bases, skill base, skill totals, skill levels, skill ranks, important skills, role ability",
  ],
  ["weapons", "weapons, weapon, attacks, ranged weapons, melee weapons"],
  ["armor", "armor, armour"],
  [
    "gear",
    "gear, equipment, inventory, items, loot, cyberware, chrome, programs, ammo, ammunition, special equipment",
  ],
  ["gear", "gear & cyberware, cyberware & gear, cyberware & equipment, cyberware & special equipment"],
  ["notes", "notes, note, description, tactics, background, appearance, personality, comments, remarks"],
];

const SECTIONS = spellings(HEADINGS);

export const LIST_HEADINGS = HEADINGS.flatMap(([section, all]) =>
  section === "notes" ? [] : all.split(", "),
);

const ROLE_ABILITIES = spellings<Role>([
  ["solo", "solo, combat awareness"],
  ["exec", "exec, teamwork"],
  ["fixer", "fixer, operator"],
  ["lawman", "lawman, backup"],
  ["media", "media, credibility"],
  ["medtech", "medtech, medicine"],
  ["netrunner", "netrunner, interface"],
  ["nomad", "nomad, moto"],
  ["rockerboy", "rockerboy, charismatic impact"],
  ["tech", "tech, maker"],
]);

const SKILL_NAMES = new Map([
  ...SKILL_IDS.map((id): [string, string] => [keyOf(id), id]),
  ...spellings([
    ["evasion", "dodge, evade"],
    ["meleeWeapon", "melee, melee weapons"],
    ["handgun", "handguns"],
    ["brawling", "brawl, unarmed"],
    ["heavyWeapons", "heavy weapon"],
    ["shoulderArms", "shoulder arm"],
    ["resistTortureDrugs", "resist torture"],
    ["driveLandVehicle", "drive, driving"],
  ]),
]);

/** Whether the label of some skills says that their numbers are levels, to which the STAT is still to be added. */
export function saysLevels(label: string): boolean {
  return /\b(?:levels?|lvls?|ranks?)\b/i.test(label) && !/total|base|stat|\+/i.test(label);
}

/** A smaller signed number is a bonus to a total. */
export const LEAST_TOTAL = 5;

/** Labels of small numbers that are no invented skills. */
export const NOT_A_SKILL =
  /^(?:|#|no|nr|page|age|level|tier|xp|ip|cost|price|cash|money|eb|eddies|humanity|wave|group|room)$/;

/** A slip in a shorter label too often makes another word. */
const SHORTEST_FORGIVEN = 9;

/** The label that is most often misspelt, and in the most ways. */
const SERIOUSLY_WOUNDED = /^ser[a-z]{3,7}wound(?:ed)?$/;

function forgiving<T>(table: ReadonlyMap<string, T>): (key: string) => T | undefined {
  const byInitial = new Map<string, [string, T][]>();
  for (const [key, meaning] of table) {
    const initial = key.charAt(0);
    if (key.length >= SHORTEST_FORGIVEN)
      byInitial.set(initial, [...(byInitial.get(initial) ?? []), [key, meaning]]);
  }
  return (key) => {
    if (table.has(key) || key.length < SHORTEST_FORGIVEN - 1) return table.get(key);
    return byInitial.get(key.charAt(0))?.find(([known]) => isOneSlipFrom(known, key))?.[1];
  };
}

const spelledFigure = forgiving(FIGURES);

export const figureNamed = memoized((key): Figure | undefined =>
  SERIOUSLY_WOUNDED.test(key) ? "serious" : spelledFigure(key),
);

export const sectionNamed = memoized(forgiving(SECTIONS));

/** A standard skill's id. Slips are not forgiven, since an invented skill may look like one. */
export function skillNamed(key: string): string | undefined {
  return SKILL_NAMES.get(key);
}

/** The standard skills that share one total, as in "Handgun/Shoulder Arms 12". Otherwise just the name. */
export function skillsIn(name: string): string[] {
  const several = name.split(/ ?[/&] ?| and /);
  return several.every((each) => skillNamed(keyOf(each))) ? several : [name];
}

/** The role with this name, or with this ability. */
export function roleNamed(key: string): Role | undefined {
  return ROLE_ABILITIES.get(key);
}

/** Whether the rules know a name as a skill, a member of a family of skills, or a role's ability. */
export const isSkill = memoized(
  (name): boolean => (skillNamed(keyOf(name)) ?? roleNamed(keyOf(name)) ?? statOfSkill(name)) !== null,
);

export function isStat(figure: string): figure is Stat {
  return STATS.some((stat) => stat === figure);
}

/** Whether a figure is one that marks out a stat block. */
export function isVital(figure: Figure): boolean {
  return isStat(figure) || figure === "hp" || figure === "maxHp" || figure === "combatNumber";
}
