import type { Answers, Question } from "../../../core/outcome.ts";
import { declaredBy } from "../../../core/helpers/reactions.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Point } from "../../../core/space.ts";
import { text, type Text } from "../../../core/text.ts";
import { personAt } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { isPerson, type RedFighter, type RedPlay, type RedSituation } from "../../model/types.ts";
import { resolveArea } from "./area-damage.ts";
import { whyNotDefend, type Guard } from "./guards.ts";
import { resolveSingle } from "./single.ts";
import type { Defence, AttackTarget, Strike } from "../../model/strike.ts";
import { standingDefence, mustEvade, safest } from "./standing-defence.ts";

const DEFENCES: readonly Defence[] = ["dodge", "shield", "humanShield", "none"];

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

function resolve(play: RedPlay, strike: Strike, marks: readonly AttackTarget[], centre: Point | null): void {
  if (strike.form === "shell" || strike.form === "blast") resolveArea(play, strike, marks, centre);
  else resolveSingle(play, strike, marks[0] ?? null);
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
