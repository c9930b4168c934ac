import type { Stats } from "../../../rules/red/derive/profile.ts";
import { statOfSkill } from "../../../rules/red/derive/skills.ts";
import { fold, perSkill, skillIdOf, SKILLS, type Stat } from "../../../rules/red/model/skills.ts";
import type { RedActor } from "../../../rules/red/model/types.ts";
import { MOST_ENTRIES } from "../../limits.ts";
import { isStat } from "../vocabulary.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";

export interface Skill {
  readonly name: string;
  readonly stat: Stat;
  readonly level: number;
}

/** The skills that say something: those with a level, those on an unusual STAT, and any that a weapon rolls. */
export function skillsOf(inventory: Inventory): { skills: Skill[]; unused: Fields[] } {
  const rolled = new Set(inventory.items.map((item) => fold(item.text("system.weaponSkill"))));
  const skills = new Map<string, Skill>();
  const unused = [];
  for (const item of inventory.ofType("skill")) {
    const [name, stated] = [inventory.nameOf(item), item.text("system.stat").toLowerCase()];
    const stat = isStat(stated) ? stated : (statOfSkill(name) ?? "int");
    const skill = { name, stat, level: item.count("system.level", 99) ?? 0 };
    const [id, twin] = [skillIdOf(name), skills.get(fold(name))];
    const isUsual = id ? SKILLS[id] === stat : item.flag("system.core") || statOfSkill(name) === stat;
    if (skill.level === 0 && isUsual && (id || !rolled.has(fold(name)))) continue;
    if (twin?.level === skill.level && twin.stat === stat) continue;
    if (!twin && skills.size < MOST_ENTRIES) skills.set(fold(name), skill);
    else {
      // That system rolls the first skill that has a name.
      if (twin) inventory.remark("twinSkill", item, { used: twin.level, level: skill.level });
      else inventory.remark("kept", item, { type: "skill" });
      unused.push(item);
    }
  }
  return { skills: [...skills.values()], unused };
}

export function totalsOf(skills: readonly Skill[], stats: Stats): RedActor<"mook">["system"]["totals"] {
  return skills.map(({ name, stat, level }) => ({ name, total: stats[stat] + level }));
}

export function levelsOf(
  skills: readonly Skill[],
): Pick<RedActor<"character">["system"], "skills" | "customSkills"> {
  const isStandard = ({ name, stat }: Skill): boolean => {
    const id = skillIdOf(name);
    return id !== undefined && SKILLS[id] === stat;
  };
  const levels = new Map(skills.filter(isStandard).map(({ name, level }) => [skillIdOf(name), level]));
  return {
    skills: perSkill((id) => levels.get(id) ?? 0),
    customSkills: skills.filter((skill) => !isStandard(skill)).map((skill) => ({ ...skill })),
  };
}
