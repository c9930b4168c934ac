import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, numberChoice, textsChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { requirePerson } from "../../derive/lookup.ts";
import { changeMoney, requireCharacter, requireMoney } from "../../mechanics/accounts.ts";
import { requireCalm } from "../../mechanics/budget.ts";
import { DAY, WEEK_DAYS } from "../../mechanics/clock.ts";
import { MINUTES_IN_A_DAY } from "../../mechanics/work-time.ts";
import type { Role } from "../../model/campaign.ts";
import type { Character, Person, RedOrder, RedPlay } from "../../model/types.ts";
import { courseOf, THERAPIES, undergo, whyNoTherapy, type TherapyKind } from "../cyberware/therapy.ts";
import { endWhatLapses, healOver } from "../medicine/rest.ts";
import { chosenRole, requireRank } from "../roles/ability.ts";
import { workOn } from "../roles/projects.ts";
import { settleBills } from "./bills.ts";
import { workAWeek } from "./hustle.ts";

export const ACTIVITIES = ["rest", "therapy", "hustle", "project"] as const;

type Plan = { readonly person: Person } & (
  | { readonly activity: "rest" }
  | { readonly activity: "therapy"; readonly kind: TherapyKind }
  | { readonly activity: "hustle"; readonly role: Role }
  | { readonly activity: "project"; readonly tech: Character }
);

const DOWNTIME_CHOICES = defineChoices({
  days: numberChoice(WEEK_DAYS, { min: 1, max: 365 }),
  plans: textsChoice(),
  bills: flagChoice(),
});

export const DOWNTIME = defineAction({ id: "downtime", choices: DOWNTIME_CHOICES, run: downtime });

/**
 * Some `days` pass on the world's clock, and the targets, or else the actor, spend them. Each has one of the `plans`, in the same order: `rest`, `project`,
 * `hustle`, `hustle:<role>`, `therapy` or `therapy:<kind>`. Days that a plan leaves over are spent resting.
 */
function downtime(play: RedPlay, order: RedOrder): void {
  play.requireGm(order);
  const days = DOWNTIME_CHOICES.days(order);
  const written = DOWNTIME_CHOICES.plans(order);
  const bills = DOWNTIME_CHOICES.bills(order, true);
  const crew = (order.targets.length > 0 ? order.targets : [order.actor]).map((id) =>
    requirePerson(play.fighter(id)),
  );
  if (written.length > 0 && written.length !== crew.length)
    refuse(text("red.refuse.planEach", { plans: written.length, people: crew.length }));
  const plans = crew.map((person, i) => requirePlan(play, order, person, written[i] ?? "rest", days));
  requireCalm(play, order);

  play.impersonal = true;
  play.note(text("red.card.daysPass", { days }));
  const end = play.situation.gameTime + days * DAY;
  for (const plan of plans) {
    const { person } = plan;
    const resting = days - follow(play, plan, days);
    if (resting > 0) healOver(play, person, resting);
    if (bills && person.type === "character") settleBills(play, person, end);
    endWhatLapses(play, person, end);
  }
  play.advanceClock(days * DAY);
}

function requirePlan(play: RedPlay, order: RedOrder, person: Person, written: string, days: number): Plan {
  const { name } = person;
  const [head = "", detail = ""] = written.split(":").map((part) => part.trim());
  const activity =
    ACTIVITIES.find((each) => each === head) ??
    refuse(text("refuse.option", { name: "plans", value: written, options: ACTIVITIES }));
  if (person.statuses.includes("dead")) refuse(text("red.refuse.dead", { name }));
  if (activity === "rest") return { person, activity };
  if (activity === "project") {
    const tech = requireCharacter(person);
    return tech.system.projects.length > 0
      ? { person, activity, tech }
      : refuse(text("red.refuse.noProject", { name }));
  }
  if (days < WEEK_DAYS) refuse(text("red.refuse.needsAWeek", { name }));
  if (activity === "hustle") {
    const role = chosenRole(person, detail);
    requireRank(person, role);
    return { person, activity, role };
  }
  const kind =
    THERAPIES.find((each) => each === (detail || "standard")) ??
    refuse(text("refuse.option", { name: "plans", value: detail, options: THERAPIES }));
  const reason = whyNoTherapy(person, kind);
  if (reason) refuse(reason);
  requireMoney(play, order, person, courseOf(play.situation, kind).system.cost);
  return { person, activity, kind };
}

/** @returns The days that were not restful. Therapy counts as rest. */
function follow(play: RedPlay, plan: Plan, days: number): number {
  const { person } = plan;
  const weeks = Math.floor(days / WEEK_DAYS);
  switch (plan.activity) {
    case "rest":
      play.note(text("red.card.rest", { days }), { about: person.id });
      return 0;
    case "hustle":
      for (let week = 0; week < weeks; week++) workAWeek(play, person, plan.role);
      return weeks * WEEK_DAYS;
    case "therapy": {
      const { name, system } = courseOf(play.situation, plan.kind);
      for (let week = 0; week < weeks; week++) {
        if (week > 0 && (whyNoTherapy(person, plan.kind) || person.system.money < system.cost)) break;
        play.note(name, { about: person.id });
        changeMoney(play, person, -system.cost, { cause: "therapy", reason: name });
        undergo(play, person, plan.kind);
      }
      return 0;
    }
    case "project":
      return workThrough(play, plan.tech, days);
  }
}

/** Each project gets one attempt, in order. Whether to try a failed one again is the player's choice. */
function workThrough(play: RedPlay, tech: Character, days: number): number {
  let left = days * MINUTES_IN_A_DAY;
  for (const project of tech.system.projects) if (left > 0) left -= workOn(play, tech, project, left);
  return days - Math.floor(left / MINUTES_IN_A_DAY);
}
