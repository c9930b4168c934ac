import { idIn, partsOf } from "../../../core/helpers/names.ts";
import { initialData } from "../../../core/shape.ts";
import { text, type Text } from "../../../core/text.ts";
import { rankIn } from "../../derive/roles.ts";
import { isDifficult, skillLabel, statOfSkill } from "../../derive/skills.ts";
import { ACTORS } from "../../model/actors.ts";
import type { Role } from "../../model/campaign.ts";
import { BASIC_SKILLS, fold, FORM_NAMES, SKILL_IDS, STATS } from "../../model/skills.ts";
import type { Character } from "../../model/types.ts";
import { whyNotMaker, whyNotMedicine } from "../roles/specialties.ts";

type Draft = Pick<Character, "system">;

/** The usual budget is 62. */
export const STAT_BUDGETS = [50, 62, 70, 75, 80];
export const STAT_RANGE = { min: 2, max: 8 };
export const SKILL_POINTS = 86;
export const HIGHEST_STARTING_LEVEL = 6;
export const BASIC_LEVEL = 2;
export const FREE_LANGUAGE_LEVEL = 4;
export const STARTING_RANK = 4;

export function statPointsLeft({ system }: Draft): number {
  return STATS.reduce((left, stat) => left - system.stats[stat], system.creation.statPoints);
}

/** The language of origin is free up to level 4, and so is the one language that a starting Fixer gains. */
export function freeLevels(draft: Draft, name: string): number {
  const free = isOriginLanguage(draft.system.creation.originLanguage, name) || name === fixersLanguage(draft);
  return free ? FREE_LANGUAGE_LEVEL : 0;
}

/** The first that a Fixer has listed beside their language of origin. */
export function fixersLanguage({ system: { role, customSkills, creation } }: Draft): string | undefined {
  const isForeign = (name: string): boolean =>
    fold(partsOf(name)[0]) === "language" && !isOriginLanguage(creation.originLanguage, name);
  return role === "fixer" ? customSkills.find(({ name }) => isForeign(name))?.name : undefined;
}

export function skillPointCost(draft: Draft, name: string, level: number): number {
  return Math.max(0, level - freeLevels(draft, name)) * (isDifficult(name) ? 2 : 1);
}

/** The changes to `system` that give a character their first role, with none of another role's choices. */
export function withRole(role: Role): Partial<Character["system"]> {
  const { awareness, maker, medicine, pharmaceuticals, motorPool } = initialData(ACTORS.character);
  return { role, rank: STARTING_RANK, awareness, maker, medicine, pharmaceuticals, motorPool };
}

/** A character's own skills with one more subject of a family, such as a language or a Martial Arts form. */
export function withSubject(
  { system }: Draft,
  family: string,
  subject: string,
): Character["system"]["customSkills"] {
  const name = (family === "martialArts" && idIn(FORM_NAMES, subject)) || `${family} (${subject})`;
  if (system.customSkills.some((skill) => fold(skill.name) === fold(name))) return system.customSkills;
  const added = { name, stat: statOfSkill(name) ?? "int", level: 1 };
  const free = freeLevels({ system: { ...system, customSkills: [...system.customSkills, added] } }, name);
  return [...system.customSkills, { ...added, level: Math.max(added.level, free) }];
}

export function skillPointsLeft(draft: Draft): number {
  return levelsOf(draft).reduce(
    (left, { name, level }) => left - skillPointCost(draft, name, level),
    SKILL_POINTS,
  );
}

/** The changes to `system` that give a character a language of origin, in place of any that they had. */
export function withOriginLanguage(
  { system }: Draft,
  language: string,
): Pick<Character["system"], "customSkills" | "creation"> {
  const originLanguage = language.trim();
  const others = system.customSkills.filter(
    ({ name }) =>
      !isOriginLanguage(system.creation.originLanguage, name) && !isOriginLanguage(originLanguage, name),
  );
  const native = { name: `language (${originLanguage})`, stat: "int", level: FREE_LANGUAGE_LEVEL } as const;
  return {
    customSkills: originLanguage ? [native, ...others] : others,
    creation: { ...system.creation, originLanguage },
  };
}

/** All that breaks the rules of creation. Points that are left over break none. These warn, and never block an edit. */
export function creationProblems(draft: Draft): Text[] {
  const { stats, skills, role, rank, maker, medicine } = draft.system;
  const [statsLeft, skillsLeft] = [statPointsLeft(draft), skillPointsLeft(draft)];
  return [
    role === "none"
      ? text("red.creation.noRole")
      : rank !== STARTING_RANK && text("red.creation.rank", { rank: STARTING_RANK }),
    statsLeft < 0 && text("red.creation.statPoints", { over: -statsLeft }),
    ...STATS.filter((stat) => stats[stat] < STAT_RANGE.min || stats[stat] > STAT_RANGE.max).map((stat) =>
      text("red.creation.statRange", { stat: text(`red.stat.${stat}`), ...STAT_RANGE }),
    ),
    skillsLeft < 0 && text("red.creation.skillPoints", { over: -skillsLeft }),
    ...levelsOf(draft)
      .filter(({ level }) => level > HIGHEST_STARTING_LEVEL)
      .map(({ name }) =>
        text("red.creation.tooHigh", { skill: skillLabel(name), level: HIGHEST_STARTING_LEVEL }),
      ),
    ...BASIC_SKILLS.filter((id) => skills[id] < BASIC_LEVEL).map((id) =>
      text("red.creation.basic", { skill: skillLabel(id), level: BASIC_LEVEL }),
    ),
    role === "tech" && whyNotMaker(rankIn(draft, "tech"), maker),
    role === "medtech" && whyNotMedicine(rankIn(draft, "medtech"), medicine),
  ].filter((problem) => problem !== false && problem !== null);
}

function levelsOf({ system }: Draft): { name: string; level: number }[] {
  return [...SKILL_IDS.map((name) => ({ name, level: system.skills[name] })), ...system.customSkills];
}

function isOriginLanguage(origin: string, name: string): boolean {
  const [family, field] = partsOf(name);
  return origin !== "" && fold(family) === "language" && fold(field) === fold(origin);
}
