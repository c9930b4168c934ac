import { say } from "../../../foundry/words.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { skillLabel } from "../../../rules/red/derive/skills.ts";
import {
  BASIC_LEVEL,
  creationProblems,
  skillPointsLeft,
  statPointsLeft,
} from "../../../rules/red/features/creation/points.ts";
import { SKILL_IDS, STATS } from "../../../rules/red/model/skills.ts";
import type { FigureView } from "../../sheets/views.ts";
import { figure } from "../market/goods-view.ts";
import { rolePoints } from "../roles/facts.ts";
import type { BasketView } from "./basket.ts";
import type { Draft } from "./draft.ts";

export const STEPS = ["start", "role", "stats", "skills", "lifepath", "gear", "finish"] as const;

export type Step = (typeof STEPS)[number];

export interface FinishStepView {
  readonly role: string | false;
  readonly stats: readonly FigureView[];
  readonly skills: readonly { readonly label: string; readonly level: number }[];
  readonly problems: readonly string[];
  readonly reminders: readonly string[];
}

export function stepOf({ system }: Draft): Step {
  return STEPS.find((step) => step === system.creation.step) ?? "start";
}

/** What is left to spend, which is pinned above every step. */
export function budgetsView(draft: Draft, { money, fashionMoney }: BasketView): FigureView[] {
  const left = { stats: statPointsLeft(draft), skills: skillPointsLeft(draft), money, fashionMoney };
  return Object.entries(left).map(([id, value]) => ({
    label: say(text(`red.making.left.${id}`)),
    value: figure(value),
    tone: value < 0 ? "grave" : "",
  }));
}

export function finishStep(draft: Draft): FinishStepView {
  const { role, rank, stats, skills, customSkills } = draft.system;
  const levels = [...SKILL_IDS.map((name) => ({ name, level: skills[name] })), ...customSkills];
  return {
    role: role !== "none" && say(text("red.sheet.role", { role: text(`red.role.${role}`), rank })),
    stats: STATS.map((id) => ({ label: say(text(`red.stat.${id}`)), value: stats[id] })),
    skills: levels
      .filter(({ level }) => level > BASIC_LEVEL)
      .sort((a, b) => b.level - a.level)
      .map(({ name, level }) => ({ label: say(skillLabel(name)), level })),
    problems: creationProblems(draft).map((problem) => say(problem)),
    reminders: reminders(draft).map((reminder) => say(reminder)),
  };
}

/** What breaks no rule, and is still likely to be an oversight. */
function reminders(draft: Draft): Text[] {
  const { role, rank, creation } = draft.system;
  const unspent = {
    stats: statPointsLeft(draft),
    skills: skillPointsLeft(draft),
    role: rolePoints(draft, { role, rank })?.left ?? 0,
  };
  return [
    ...Object.entries(unspent)
      .filter(([, points]) => points > 0)
      .map(([id, points]) => text(`red.making.unspent.${id}`, { points })),
    ...(creation.originLanguage ? [] : [text("red.making.noLanguage")]),
  ];
}
