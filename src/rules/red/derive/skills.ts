import { memoized } from "../../core/helpers/memoized.ts";
import { fold, idIn, partsOf } from "../../core/helpers/names.ts";
import { totalOf, type Term } from "../../core/sum.ts";
import { text, type Word } from "../../core/text.ts";
import {
  COMBAT_SKILLS,
  DIFFICULT_SKILLS,
  FORM_NAMES,
  isSkillId,
  SKILL_NAMES,
  SKILL_IDS,
  skillIdOf,
  SKILLS,
  type SkillId,
  type Stat,
} from "../model/skills.ts";
import type { Person } from "../model/types.ts";
import type { Profile } from "./profile.ts";
import { medicineLevel } from "./roles.ts";

/** What a person brings to a skill check before armor, wounds and the die. */
export interface Base {
  readonly name: string;
  /** The name as `fold` gives it. */
  readonly folded: string;
  readonly label: Word;
  /** The stat whose armor penalty applies, if it is known. */
  readonly stat: Stat | null;
  readonly terms: readonly Term[];
  /** Set for a Maker's project, where Field Expertise does not count. */
  readonly inProject?: boolean;
}

/** One line of a skill list. `name` is what a `check` order takes as its skill. */
export interface SkillLine {
  readonly name: string;
  readonly label: Word;
  readonly stat: Stat | null;
  /** Null for a mook, which has only totals. */
  readonly level: number | null;
  readonly total: number;
}

/** All that a skill's name says by itself. */
interface Skill {
  readonly id: SkillId | undefined;
  readonly folded: string;
  readonly label: Word;
  readonly stat: Stat | null;
  readonly statLabel: Word | null;
  readonly martial: boolean;
}

const MEDICINE_SKILLS = ["surgery", "medicalTech"];

const skillNamed = memoized((name): Skill => {
  const folded = fold(name);
  const id = skillIdOf(name);
  const family = id ?? skillIdOf(partsOf(name)[0]);
  const martial = folded.startsWith("martialart") || Object.hasOwn(FORM_NAMES, folded);
  const unlisted = martial ? "dex" : MEDICINE_SKILLS.some((each) => fold(each) === folded) ? "tech" : null;
  const label = labelFor(name);
  const stat = family ? SKILLS[family] : unlisted;
  return { id, folded, label, stat, statLabel: stat && text(`red.stat.${stat}`), martial };
});

/** An id is worded in the reader's language, also before a field as in `language (Polish)`. Other text stays as it is. */
function labelFor(name: string): Word {
  const id = idIn(SKILL_NAMES, name);
  if (id) return text(`red.skill.${id}`);
  const [family, field] = partsOf(name);
  return isSkillId(family)
    ? text("red.skillField", { skill: labelFor(family), field: labelFor(field) })
    : name;
}

export function skillLabel(name: string): Word {
  return skillNamed(name).label;
}

export function isMartialArt(name: string): boolean {
  return skillNamed(name).martial;
}

/** Whether a skill, or its family, costs double to learn. */
export function isDifficult(name: string): boolean {
  const family = skillIdOf(partsOf(name)[0]);
  return isMartialArt(name) || (family !== undefined && DIFFICULT_SKILLS.includes(family));
}

/** The stat of a standard skill, of a member of a family such as "Language (Polish)", or of Surgery. */
export function statOfSkill(name: string): Stat | null {
  return skillNamed(name).stat;
}

/** @param attackStat For an attack: the stat to fall back on when the weapon names a skill that nobody knows. */
export function baseOf(profile: Profile, name: string, attackStat: Stat | null = null): Base {
  const { person, unarmored } = profile;
  const skill = skillNamed(name);
  const { id, folded, label } = skill;
  let stat = skill.stat ?? attackStat;
  let level = 0;
  if (person.type === "mook") {
    const total = named(person.system.totals, folded)?.total;
    if (total !== undefined) return baseFromTotal(profile, name, skill, stat, total);
    const { combatNumber } = person.system;
    if (combatNumber !== null && (attackStat || (id && COMBAT_SKILLS.includes(id))))
      return baseFromTotal(profile, name, skill, stat, combatNumber);
  } else {
    const custom = named(person.system.customSkills, folded);
    stat = custom?.stat ?? stat;
    level = custom?.level ?? (id ? person.system.skills[id] : 0);
  }
  if (!id) level = Math.max(level, medicineLevel(person, folded));
  let trained = { label, value: level };
  for (const effect of profile.effects) {
    if (effect.kind === "skillAtLeast" && effect.value > trained.value && fold(effect.on) === folded)
      trained = { label: effect.label, value: effect.value };
  }
  if (!stat) return { name, folded, label, stat, terms: [trained] };
  const statLabel = (stat === skill.stat && skill.statLabel) || text(`red.stat.${stat}`);
  return { name, folded, label, stat, terms: [{ label: statLabel, value: unarmored[stat] }, trained] };
}

export function printedBase(
  profile: Profile,
  { name, stat, total }: { readonly name: string; readonly stat: Stat | null; readonly total: number },
): Base {
  return baseFromTotal(profile, name, skillNamed(name), stat, total);
}

/** A stat block's total already counts its chrome, so only a stat that has since fallen or been drugged moves it. */
function baseFromTotal(
  { effects }: Profile,
  name: string,
  { folded, label }: Skill,
  stat: Stat | null,
  total: number,
): Base {
  const terms: Term[] = [{ label, value: total }];
  for (const effect of effects) {
    if (effect.kind !== "stat" || fold(effect.on) !== stat) continue;
    if (effect.source !== "cyberware") terms.push({ label: effect.label, value: effect.value });
  }
  return { name, folded, label, stat, terms };
}

export function skillTotal(profile: Profile, name: string): number {
  return totalOf(baseOf(profile, name).terms);
}

/** Of several skills, the one with the highest total. */
export function bestSkill(profile: Profile, names: readonly string[]): string | undefined {
  return names.length < 2
    ? names[0]
    : names.toSorted((a, b) => skillTotal(profile, b) - skillTotal(profile, a))[0];
}

/** The names of the skills that a person has at least a level in, or a typed total for. */
export function trainedSkills(person: Person): string[] {
  if (person.type === "mook")
    return [...person.system.totals.map(({ name }) => name), ...medicineSkills(person)];
  const { skills, customSkills } = person.system;
  const custom = customSkills.filter(({ level }) => level > 0).map(({ name }) => name);
  return [...SKILL_IDS.filter((id) => skills[id] > 0), ...custom, ...medicineSkills(person)];
}

/** The skills that only points in Medicine give, unless they have been typed in by hand. */
function medicineSkills(person: Person): string[] {
  const typed = person.type === "mook" ? person.system.totals : person.system.customSkills;
  return MEDICINE_SKILLS.filter(
    (id) => medicineLevel(person, fold(id)) > 0 && !named<{ name: string }>(typed, fold(id)),
  );
}

export function isTrained(person: Person, name: string): boolean {
  return trainedSkills(person).some((each) => fold(each) === fold(name));
}

/** The Martial Arts skills that a person has learned. */
export function martialArtsOf(person: Person): string[] {
  if (person.type === "mook") return person.system.totals.map(({ name }) => name).filter(isMartialArt);
  const forms = person.system.customSkills.filter(({ name, level }) => level > 0 && isMartialArt(name));
  return [...forms.map(({ name }) => name), ...(person.system.skills.martialArts > 0 ? ["martialArts"] : [])];
}

export function knowsMartialArts(person: Person): boolean {
  if (person.type === "mook") return person.system.totals.some(({ name }) => isMartialArt(name));
  const { skills, customSkills } = person.system;
  return skills.martialArts > 0 || customSkills.some(({ name, level }) => level > 0 && isMartialArt(name));
}

/** Every skill of a character, or the typed totals of a mook. */
export function skillLines(profile: Profile): SkillLine[] {
  const { person } = profile;
  const line = (name: string, level: number | null): SkillLine => {
    const { label, stat, terms } = baseOf(profile, name);
    return { name, label, stat, level, total: totalOf(terms) };
  };
  if (person.type === "mook") return person.system.totals.map(({ name }) => line(name, null));
  return [
    ...SKILL_IDS.map((id) => line(id, person.system.skills[id])),
    ...person.system.customSkills.map(({ name, level }) => line(name, level)),
    ...medicineSkills(person).map((id) => line(id, medicineLevel(person, fold(id)))),
  ];
}

function named<T extends { readonly name: string }>(skills: readonly T[], folded: string): T | undefined {
  for (const skill of skills) if (fold(skill.name) === folded) return skill;
  return undefined;
}
