import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, flagChoice, textChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { requirePerson } from "../../derive/lookup.ts";
import { has, termsOf } from "../../derive/effects.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { baseOf, isTrained, type Base } from "../../derive/skills.ts";
import { fold, STATS } from "../../model/skills.ts";
import { takeAction } from "../../mechanics/budget.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { judge, rollCheck, ROLL_CHOICES, standingTerms, type Faculty } from "../../mechanics/checks.ts";

const SPOKEN = ["acting", "bribery", "conversation", "interrogation", "persuasion", "trading"];

const CHECK_CHOICES = defineChoices({
  skill: textChoice(),
  dv: numberChoice(null),
  against: textChoice(),
  takesAction: flagChoice(),
});

export const CHECK = defineAction({
  id: "check",
  choices: { ...ROLL_CHOICES, ...CHECK_CHOICES },
  run: check,
});

export const USE_SKILL = defineAction({
  id: "useSkill",
  choices: { ...ROLL_CHOICES, ...CHECK_CHOICES },
  run: check,
});

/**
 * A skill or a bare stat, against a DV, against the target's `against` skill, or against nothing. It costs an Action
 * only as Use a Skill, since many checks, such as noticing something, cost none.
 */
function check(play: RedPlay, order: RedOrder, actor: Profile): void {
  const skill = requireSkill(actor, CHECK_CHOICES.skill(order));
  const dv = CHECK_CHOICES.dv(order);
  const against = CHECK_CHOICES.against(order);
  const rival = against ? profileOf(requirePerson(requireOther(play, order)), play.situation.rules) : null;
  const defence = rival && requireSkill(rival, against);
  const uses = facultiesFor(skill, ROLL_CHOICES.uses(order));
  if (uses.includes("speech") && has(actor.effects, "mute"))
    play.forbid(order, text("red.refuse.mute", { name: actor.person.name }));
  if (order.action === "useSkill" || CHECK_CHOICES.takesAction(order)) takeAction(play, order, actor);

  const opponent = rival && (rival.person.hidden ? text("red.something") : rival.person.name);
  play.title = opponent ? text("red.title.opposed", { skill: skill.label, opponent }) : skill.label;
  const total = rollCheck(play, actor, {
    skill,
    order: { ...order, choices: { ...order.choices, uses } },
    opponents: order.targets,
  });
  if (rival && defence)
    judge(play, total, rollCheck(play, rival, { skill: defence, opponents: [order.actor] }));
  else if (dv === null) play.verdict("plain", total);
  else judge(play, total, dv);
}

/** All that a check adds to its die before anything is declared. */
export function checkTerms(actor: Profile, name: string, opponents: readonly string[] = []): Term[] {
  const skill = requireSkill(actor, name);
  const hindered = facultiesFor(skill, []).flatMap((faculty) => termsOf(actor.effects, faculty));
  return [...standingTerms(actor, skill, opponents), ...hindered];
}

/** Whether a name is a stat, a standard skill or one of the person's own. */
export function canCheck(actor: Profile, name: string): boolean {
  return (
    STATS.some((stat) => stat === fold(name)) || !!baseOf(actor, name).stat || isTrained(actor.person, name)
  );
}

function requireSkill(actor: Profile, name: string): Base {
  const stat = STATS.find((each) => each === fold(name));
  if (stat) {
    const label = text(`red.stat.${stat}`);
    return { name, folded: stat, label, stat, terms: [{ label, value: actor.unarmored[stat] }] };
  }
  return canCheck(actor, name)
    ? baseOf(actor, name)
    : refuse(text("red.refuse.noSkill", { name: actor.person.name, skill: name }));
}

/** Perception is by sight unless it is said to be by hearing, and the talking skills use speech. */
function facultiesFor({ name }: Base, declared: readonly Faculty[]): Faculty[] {
  const uses = [...declared];
  if (fold(name) === "perception" && !uses.includes("hearing")) uses.push("sight");
  if (SPOKEN.includes(fold(name))) uses.push("speech");
  return [...new Set(uses)];
}
