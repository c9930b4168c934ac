import { totalOf, type Term } from "../../core/sum.ts";
import { text, type Word } from "../../core/text.ts";
import { COMBAT_SKILLS, fold, SKILL_IDS, skillIdOf, SKILLS, type Stat } from "../shapes/skills.ts";
import type { Person } from "../types.ts";
import type { Profile } from "./profile.ts";

/** What a person brings to a skill check before armor, wounds and the die. */
export interface Base {
  readonly name: string;
  readonly label: Word;
  /** The stat whose armor penalty applies, if it is known. */
  readonly stat: Stat | null;
  readonly terms: readonly Term[];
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

const MARTIAL_ARTS = /^martialarts?|^(aikido|judo|karate|taekwondo)$/;

export function skillLabel(name: string): Word {
  const id = fold(name) === "surgery" ? "surgery" : skillIdOf(name);
  return id ? text(`red.skill.${id}`) : name;
}

export function isMartialArt(name: string): boolean {
  return MARTIAL_ARTS.test(fold(name));
}

/** The stat of a standard skill, of a member of a family such as "Language (Polish)", or of Surgery. */
export function statOfSkill(name: string): Stat | null {
  const id = skillIdOf(name) ?? skillIdOf(name.replace(/[(:].*/s, ""));
  if (id) return SKILLS[id];
  if (isMartialArt(name)) return "dex";
  return fold(name) === "surgery" ? "tech" : null;
}

/** @param attackStat For an attack: the stat to fall back on when the weapon names a skill that nobody knows. */
export function baseOf(profile: Profile, name: string, attackStat: Stat | null = null): Base {
  const { person, unarmored } = profile;
  const id = skillIdOf(name);
  const label = skillLabel(name);
  let stat = id ? SKILLS[id] : (statOfSkill(name) ?? attackStat);
  let level = 0;
  if (person.type === "mook") {
    const total = named(person.system.totals, name)?.total;
    if (total !== undefined) return printedBase(profile, { name, stat, total });
    const { combatNumber } = person.system;
    if (combatNumber !== null && (attackStat || (id && COMBAT_SKILLS.includes(id))))
      return printedBase(profile, { name, stat, total: combatNumber });
  } else {
    const custom = named(person.system.customSkills, name);
    stat = custom?.stat ?? stat;
    level = custom?.level ?? (id ? person.system.skills[id] : 0);
  }
  const trained = { label, value: level };
  return {
    name,
    label,
    stat,
    terms: stat ? [{ label: text(`red.stat.${stat}`), value: unarmored[stat] }, trained] : [trained],
  };
}

/** A stat block's total already counts its chrome, so only a stat that has since fallen or been drugged moves it. */
export function printedBase(
  { person, effects }: Profile,
  { name, stat, total }: { readonly name: string; readonly stat: Stat | null; readonly total: number },
): Base {
  const label = skillLabel(name);
  const terms: Term[] = [{ label, value: total }];
  for (const effect of effects) {
    if (effect.kind !== "stat" || fold(effect.on) !== stat) continue;
    const implant = person.items.some((item) => item.type === "cyberware" && item.name === effect.label);
    if (!implant) terms.push({ label: effect.label, value: effect.value });
  }
  return { name, label, stat, terms };
}

export function skillTotal(profile: Profile, name: string): number {
  return totalOf(baseOf(profile, name).terms);
}

/** Of several skills, the one with the highest total. */
export function bestSkill(profile: Profile, names: readonly string[]): string | undefined {
  return names.toSorted((a, b) => skillTotal(profile, b) - skillTotal(profile, a))[0];
}

/** The names of the skills that a person has at least a level in, or a typed total for. */
export function trainedSkills(person: Person): string[] {
  if (person.type === "mook") return person.system.totals.map(({ name }) => name);
  const { skills, customSkills } = person.system;
  const custom = customSkills.filter(({ level }) => level > 0).map(({ name }) => name);
  return [...SKILL_IDS.filter((id) => skills[id] > 0), ...custom];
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
  ];
}

function named<T extends { readonly name: string }>(skills: readonly T[], name: string): T | undefined {
  const wanted = fold(name);
  return skills.find((skill) => fold(skill.name) === wanted);
}
