import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, oneOf, textChoice } from "../../../core/choices.ts";
import { rollPool } from "../../../core/dice.ts";
import { ofType } from "../../../core/fighter.ts";
import { requireOther, requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { isCalled, requirePerson } from "../../derive/lookup.ts";
import { humanityOf, type Profile } from "../../derive/profile.ts";
import { isTrained } from "../../derive/skills.ts";
import { changeHumanity, spendMoney, type Entry } from "../../mechanics/accounts.ts";
import { requireAwake, requireCalm } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { DAY, WEEK_DAYS } from "../../mechanics/clock.ts";
import type { Person, RedItem, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { healOver, passDays } from "../medicine/rest.ts";

export const THERAPIES = ["standard", "extreme", "addiction"] as const;

export type TherapyKind = (typeof THERAPIES)[number];

const YEAR = 365 * DAY;

const THERAPY_CHOICES = defineChoices({ kind: oneOf(THERAPIES, "standard"), drug: textChoice() });

export const THERAPY = defineAction({ id: "therapy", choices: THERAPY_CHOICES, run: therapy });

/** A week of paid therapy, which needs no check and counts as rest. */
function therapy(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const { kind, course } = requireCourse(play, order, person);
  spendMoney(play, order, person, course.system.cost, { cause: "therapy", reason: course.name });
  undergo(play, person, kind, THERAPY_CHOICES.drug(order));
  healOver(play, person, WEEK_DAYS);
  passDays(play, person, WEEK_DAYS);
}

export const GIVE_THERAPY = defineAction({
  id: "giveTherapy",
  choices: { ...ROLL_CHOICES, ...THERAPY_CHOICES },
  run: giveTherapy,
});

/** A Medtech pays only for materials, and loses them and the week on a failure. */
function giveTherapy(play: RedPlay, order: RedOrder, medic: Profile): void {
  const patient = requirePerson(requireOther(play, order));
  const { kind, course } = requireCourse(play, order, patient);
  const { materials, dv } = course.system;
  requireAwake(medic.person);
  if (!isTrained(medic.person, "medicalTech"))
    play.forbid(order, text("red.refuse.noMedicalTech", { name: medic.person.name }));
  spendMoney(play, order, medic.person, materials, { cause: "materials", reason: course.name });
  if (judge(play, rollCheck(play, medic, { skill: "medicalTech", order }), dv))
    undergo(play, patient, kind, THERAPY_CHOICES.drug(order));
  healOver(play, patient, WEEK_DAYS);
  for (const person of [patient, medic.person]) passDays(play, person, WEEK_DAYS);
}

export function courseOf(situation: Pick<RedSituation, "library">, kind: TherapyKind): RedItem<"service"> {
  return requirePacked(situation, "service", `therapy-${kind}`);
}

export function whyNoTherapy(person: Person, kind: TherapyKind, drug = ""): Text | null {
  const { name } = person;
  const { value, max } = humanityOf(person);
  if (person.statuses.includes("dead")) return text("red.refuse.dead", { name });
  if (kind === "addiction")
    return addictionOf(person, drug) ? null : text("red.refuse.notAddicted", { name });
  return value < max ? null : text("red.refuse.fullHumanity", { name });
}

/** The courses that would do someone any good. */
export function therapiesFor(person: Person): TherapyKind[] {
  return THERAPIES.filter((kind) => !whyNoTherapy(person, kind));
}

/** What a course that has worked does. */
export function undergo(play: RedPlay, person: Person, kind: TherapyKind, drug = ""): void {
  const { name, system } = courseOf(play.situation, kind);
  const addiction = kind === "addiction" && addictionOf(person, drug);
  if (addiction) {
    const relapseUntil = Math.round(play.situation.gameTime) + WEEK_DAYS * DAY + YEAR;
    play.updateItem(person, addiction, { addicted: false, relapseUntil });
    play.note(text("red.card.addictionEnds", { item: addiction.name }), { about: person.id, tone: "good" });
  }
  rollHumanity(play, person, system.humanityDice, { cause: "therapy", reason: name });
}

function requireCourse(
  play: RedPlay,
  order: RedOrder,
  patient: Person,
): { kind: TherapyKind; course: RedItem<"service"> } {
  const kind = THERAPY_CHOICES.kind(order);
  const course = courseOf(play.situation, kind);
  const reason = whyNoTherapy(patient, kind, THERAPY_CHOICES.drug(order));
  if (reason) refuse(reason);
  requireCalm(play, order);
  play.title = course.name;
  play.note(text("red.card.daysPass", { days: WEEK_DAYS }));
  return { kind, course };
}

function addictionOf({ items }: Person, wanted: string): RedItem<"drug"> | undefined {
  return ofType(items, "drug").find((drug) => drug.system.addicted && (!wanted || isCalled(drug, wanted)));
}

const TRAUMA_CHOICES = defineChoices({ ordeal: flagChoice(), reason: textChoice() });

export const TRAUMA = defineAction({ id: "trauma", choices: TRAUMA_CHOICES, run: trauma });

/** An incident costs 1d6 Humanity, and a long `ordeal` 2d6. */
function trauma(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const dice = TRAUMA_CHOICES.ordeal(order) ? 2 : 1;
  rollHumanity(play, person, -dice, { cause: "trauma", reason: TRAUMA_CHOICES.reason(order) });
}

const SCULPT_CHOICES = defineChoices({ exotic: flagChoice() });

export const BODYSCULPT = defineAction({ id: "bodysculpt", choices: SCULPT_CHOICES, run: bodysculpt });

function bodysculpt(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const key = SCULPT_CHOICES.exotic(order) ? "exotic-bodysculpting" : "bodysculpting";
  const { name, system } = requirePacked(play.situation, "service", key);
  const entry = { cause: "surgery", reason: name } as const;
  requireCalm(play, order);
  spendMoney(play, order, person, system.cost, entry);
  rollHumanity(play, person, -system.humanityDice, entry);
}

/** A negative number of dice is a loss. */
function rollHumanity(play: RedPlay, person: Person, dice: number, entry: Entry): void {
  if (dice === 0) return;
  const { faces, total } = rollPool(play, Math.abs(dice), 6);
  const label = text(dice > 0 ? "red.term.humanityRegained" : "red.field.humanityLoss");
  play.sum(label, [{ label: text(`red.cause.${entry.cause}`), value: total, faces }], {
    about: person.id,
    secret: person.id,
  });
  changeHumanity(play, person, Math.sign(dice) * total, entry);
}
