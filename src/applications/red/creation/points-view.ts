import { say } from "../../../foundry/words.ts";
import { text, type Word } from "../../../rules/core/text.ts";
import { ABILITY_COSTS } from "../../../rules/red/derive/awareness.ts";
import { hitPointsFor, humanityOf, seriousThreshold } from "../../../rules/red/derive/profile.ts";
import { MOST_MEDICINE_POINTS } from "../../../rules/red/derive/roles.ts";
import { isDifficult, skillLabel } from "../../../rules/red/derive/skills.ts";
import {
  BASIC_LEVEL,
  freeLevels,
  HIGHEST_STARTING_LEVEL,
  skillPointsLeft,
  STAT_BUDGETS,
  STAT_RANGE,
  statPointsLeft,
} from "../../../rules/red/features/creation/points.ts";
import { motorPicks } from "../../../rules/red/features/roles/nomad.ts";
import { pharmaceuticals } from "../../../rules/red/features/roles/specialties.ts";
import { ABILITIES } from "../../../rules/red/model/actors.ts";
import { MAKER_SPECIALTIES, MEDICINE_SPECIALTIES, ROLES } from "../../../rules/red/model/campaign.ts";
import { SKILL_CATEGORIES } from "../../../rules/red/model/skill-categories.ts";
import { BASIC_SKILLS, SKILLS, STATS, type Stat } from "../../../rules/red/model/skills.ts";
import type { RedSituation } from "../../../rules/red/model/types.ts";
import type { FigureView } from "../../sheets/views.ts";
import { rolePoints } from "../roles/facts.ts";
import { ROLE_ICONS } from "../roles/icons.ts";
import type { Draft } from "./draft.ts";

/** The skills of which each subject is learned by itself. */
export const SUBJECT_SKILLS = ["language", "localExpert", "science", "playInstrument", "martialArts"];

/** What `red/creation/stepper` draws: a number with a button on each side. */
interface StepperView {
  readonly path: string;
  readonly label: string;
  readonly value: number;
  readonly by: number;
  readonly canLower: boolean;
  readonly canRaise: boolean;
}

export interface RoleStepView {
  readonly roles: readonly RoleTileView[];
  readonly about: string | false;
  readonly steppers: readonly StepperView[];
  readonly left: string;
  readonly picks: PicksView | false;
}

interface RoleTileView {
  readonly id: string;
  readonly img: string;
  readonly name: string;
  readonly ability: string;
  readonly chosen: boolean;
}

interface PicksView {
  readonly title: string;
  readonly options: readonly TickView[];
}

interface TickView {
  readonly path: string;
  readonly key: string;
  readonly name: string;
  readonly ticked: boolean;
  readonly full: boolean;
}

export interface StatsStepView {
  readonly stats: readonly (StepperView & { readonly about: string })[];
  readonly derived: readonly FigureView[];
  readonly budgets: readonly { readonly points: number; readonly selected: boolean }[] | false;
}

export interface SkillsStepView {
  readonly language: string;
  readonly fixer: boolean;
  readonly families: readonly { readonly id: string; readonly label: string }[];
  readonly own: readonly SkillView[];
  readonly groups: readonly { readonly title: string; readonly rows: readonly SkillView[] }[];
}

interface SkillView extends StepperView {
  readonly double: boolean;
  readonly stat: string;
}

interface Limits {
  readonly min?: number;
  readonly max: number;
  /** How many more the points that are left would buy. */
  readonly affordable: number;
  readonly by?: number;
}

export function roleStep(situation: RedSituation, draft: Draft): RoleStepView {
  const { role, rank, motorPool, medicine, pharmaceuticals: known } = draft.system;
  const left = rolePoints(draft, { role, rank })?.left ?? 0;
  const ticks = (
    path: string,
    items: readonly Keyed[],
    held: readonly string[],
    most: number,
  ): PicksView => ({
    title: say(text(role === "nomad" ? "red.making.nomadPicks" : "red.making.medtechPicks", { most })),
    options: items.map(({ name, system: { key } }) => {
      const ticked = held.includes(key);
      return { path, key, name, ticked, full: !ticked && held.length >= most };
    }),
  });
  const vehicles = motorPicks(situation).filter(({ system }) => system.rank <= rank);
  return {
    roles: ROLES.filter((id) => id !== "none").map((id) => ({
      id,
      img: ROLE_ICONS[id],
      name: say(text(`red.role.${id}`)),
      ability: say(text(`red.roleAbility.${id}`)),
      chosen: id === role,
    })),
    about: role !== "none" && say(text(`red.roles.about.${role}`)),
    steppers: roleSteppers(draft, left),
    left: say(text(left < 0 ? "red.roles.over" : "red.roles.left", { points: Math.abs(left) })),
    picks:
      role === "nomad"
        ? ticks("motorPool.picks", vehicles, motorPool.picks, rank)
        : role === "medtech" &&
          ticks("pharmaceuticals", pharmaceuticals(situation), known, medicine.pharmaceuticals),
  };
}

export function statsStep(draft: Draft): StatsStepView {
  const { stats, creation } = draft.system;
  const limits = { ...STAT_RANGE, affordable: statPointsLeft(draft) };
  const hp = hitPointsFor(stats);
  return {
    stats: STATS.map((id) => ({
      ...stepper(`stats.${id}`, text(`red.stat.${id}`), stats[id], limits),
      about: say(text(`red.making.stat.${id}`)),
    })),
    derived: [
      { label: say(text("field.hp")), value: hp },
      { label: say(text("red.making.seriousBelow")), value: seriousThreshold(hp) },
      { label: say(text("red.sheet.deathSave")), value: stats.body },
      { label: say(text("red.sheet.humanity")), value: humanityOf({ ...draft, items: [] }).max },
    ],
    budgets:
      game.user.isGM && STAT_BUDGETS.map((points) => ({ points, selected: points === creation.statPoints })),
  };
}

export function skillsStep(draft: Draft): SkillsStepView {
  const { skills, customSkills, creation } = draft.system;
  const left = skillPointsLeft(draft);
  const row = (path: string, name: string, level: number, stat: Stat, min: number): SkillView => {
    const double = isDifficult(name);
    const limits = { min, max: HIGHEST_STARTING_LEVEL, affordable: Math.floor(left / (double ? 2 : 1)) };
    const facts = { double, stat: say(text(`red.stat.${stat}`)) };
    return { ...stepper(path, skillLabel(name), level, limits), ...facts };
  };
  return {
    language: creation.originLanguage,
    fixer: draft.system.role === "fixer",
    families: SUBJECT_SKILLS.map((id) => ({ id, label: say(skillLabel(id)) })),
    own: customSkills.map(({ name, level, stat }, i) =>
      row(`customSkills.${i}.level`, name, level, stat, freeLevels(draft, name)),
    ),
    groups: Object.entries(SKILL_CATEGORIES).map(([category, ids]) => ({
      title: say(text(`red.skillCategory.${category}`)),
      rows: ids
        .map((id) =>
          row(`skills.${id}`, id, skills[id], SKILLS[id], BASIC_SKILLS.includes(id) ? BASIC_LEVEL : 0),
        )
        .sort((a, b) => a.label.localeCompare(b.label)),
    })),
  };
}

interface Keyed {
  readonly name: string;
  readonly system: { readonly key: string };
}

function roleSteppers({ system }: Draft, affordable: number): StepperView[] {
  const { role, rank, maker, medicine, awareness } = system;
  switch (role) {
    case "tech":
      return MAKER_SPECIALTIES.map((id) =>
        stepper(`maker.${id}`, text(`red.specialty.${id}`), maker[id], { max: rank, affordable }),
      );
    case "medtech":
      return MEDICINE_SPECIALTIES.map((id) =>
        stepper(`medicine.${id}`, text(`red.specialty.${id}`), medicine[id], {
          max: MOST_MEDICINE_POINTS,
          affordable,
        }),
      );
    case "solo":
      return ABILITIES.map((id) => {
        const { step: by, most: max } = ABILITY_COSTS[id];
        return stepper(`awareness.${id}`, text(`red.ability.${id}`), awareness[id], { max, affordable, by });
      });
    default:
      return [];
  }
}

function stepper(path: string, label: Word, value: number, limits: Limits): StepperView {
  const { min = 0, max, affordable, by = 1 } = limits;
  const [canLower, canRaise] = [value - by >= min, value + by <= max && by <= affordable];
  return { path, label: say(label), value, by, canLower, canRaise };
}
