import type { Answers, Question } from "../../../core/outcome.ts";
import { declaredBy } from "../../../core/helpers/reactions.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Point } from "../../../core/space.ts";
import { totalOf } from "../../../core/sum.ts";
import { text, type Text } from "../../../core/text.ts";
import { standingTerms } from "../../mechanics/checks.ts";
import { personAt } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { baseOf } from "../../derive/skills.ts";
import { isPerson, type RedFighter, type RedPlay, type RedSituation } from "../../model/types.ts";
import { resolveArea } from "./area-damage.ts";
import { whyNotDefend, type Guard } from "./guards.ts";
import { resolveSingle } from "./single.ts";
import type { Defence, AttackTarget, Strike } from "../../model/strike.ts";

const DEFENCES: readonly Defence[] = ["dodge", "shield", "humanShield", "none"];
const AVERAGE_D10 = 5.5;

/** Everyone under attack chooses a defence before any die is rolled. */
export function defend(
  play: RedPlay,
  strike: Strike,
  targets: readonly string[],
  centre: Point | null,
): void {
  const questions: Question[] = [];
  const marks = targets.map((id): AttackTarget => {
    const person = personAt(play.situation, id);
    if (!person) return { id, defence: "none" };
    const defender = profileOf(person, play.situation.rules);
    const defence = settledDefence(play.situation, strike, defender);
    if (!defence) questions.push(questionFor(play, strike, defender));
    return { id, defence };
  });
  if (questions.length > 0) play.ask(questions, { step: "defence", strike, marks, centre });
  else resolve(play, strike, marks, centre);
}

/** How the one target of a shot, a burst or a blow meets it. Null for an object, or when they have to be asked. */
export function chooseDefence(play: RedPlay, strike: Strike, target: RedFighter | null): Guard | null {
  if (!isPerson(target)) return null;
  const defender = profileOf(target, play.situation.rules);
  const defence = settledDefence(play.situation, strike, defender);
  if (defence) return { defender, defence };
  defend(play, strike, [target.id], null);
  return null;
}

export function answerDefence(
  play: RedPlay,
  { strike, marks, centre }: ResumeDataOf<"defence">,
  answers: Answers,
): void {
  const picks = answers.map(([pick]) => DEFENCES.find((defence) => defence === pick));
  const answered = marks.map(({ id, defence }) => ({ id, defence: defence ?? picks.shift() ?? "none" }));
  resolve(play, strike, answered, centre);
}

/** What a person does unasked, or null if they must be asked. */
export function standingDefence(situation: RedSituation, strike: Strike, defender: Profile): Defence | null {
  if (!whyNotDefend(situation, strike, defender, "humanShield")) return "humanShield";
  const dodges = !whyNotDefend(situation, strike, defender, "dodge");
  const shields = !whyNotDefend(situation, strike, defender, "shield");
  const evades = dodges && mustEvade(strike);
  if (!shields && (evades || !dodges)) return evades ? "dodge" : "none";
  switch (defender.person.system.defence) {
    case "ask":
      return null;
    case "best":
      return safest(strike, defender, dodges, shields);
    case "dodge":
      return dodges ? "dodge" : "none";
    case "never":
      return evades ? "dodge" : "none";
  }
}

function resolve(play: RedPlay, strike: Strike, marks: readonly AttackTarget[], centre: Point | null): void {
  if (strike.form === "shell" || strike.form === "blast") resolveArea(play, strike, marks, centre);
  else resolveSingle(play, strike, marks[0] ?? null);
}

/** Anyone who can evade a melee attack always does, unless they raise a shield. */
function mustEvade({ form }: Strike): boolean {
  return form === "melee";
}

function openDefences(situation: RedSituation, strike: Strike, defender: Profile): Defence[] {
  const open = DEFENCES.filter((defence) => !whyNotDefend(situation, strike, defender, defence));
  return mustEvade(strike) && open.includes("dodge") ? open.filter((defence) => defence !== "none") : open;
}

/** What the order declared for them, or else what they do unasked. */
function settledDefence(situation: RedSituation, strike: Strike, defender: Profile): Defence | null {
  const choice = declaredBy(strike, defender.person.id)[0];
  return choice === undefined
    ? standingDefence(situation, strike, defender)
    : declaredDefence(situation, strike, defender, choice);
}

function declaredDefence(
  situation: RedSituation,
  strike: Strike,
  defender: Profile,
  choice: string,
): Defence {
  const { name } = defender.person;
  const defence =
    DEFENCES.find((each) => each === choice) ??
    refuse(text("refuse.option", { name, value: choice, options: DEFENCES }));
  const reason = whyNotDefend(situation, strike, defender, defence);
  if (reason) refuse(text(`red.cannotDefend.${reason}`, { name }));
  return openDefences(situation, strike, defender).includes(defence) ? defence : "dodge";
}

/** A dodge replaces the DV of a shot even when it is lower. Against an area it can only help. */
function safest({ form, dv }: Strike, defender: Profile, dodges: boolean, shields: boolean): Defence {
  if (dodges && form !== "shot" && form !== "autofire") return "dodge";
  if (shields) return "shield";
  if (!dodges) return "none";
  const expected = totalOf(standingTerms(defender, baseOf(defender, "evasion"))) + AVERAGE_D10;
  return expected > (dv ?? 0) ? "dodge" : "none";
}

function questionFor(play: RedPlay, strike: Strike, defender: Profile): Question {
  const { id, name } = defender.person;
  const open = openDefences(play.situation, strike, defender);
  const { form, dv } = strike;
  const label = (defence: Defence): Text => text(`red.answer.${defence}`);
  return {
    fighter: id,
    text:
      dv !== null && (form === "shot" || form === "autofire")
        ? text("red.ask.dodge", { name, dv })
        : text("red.ask.defend", { name }),
    options: open.map((defence) => ({ id: defence, label: label(defence) })),
    fallback: [safest(strike, defender, open.includes("dodge"), open.includes("shield"))],
  };
}
