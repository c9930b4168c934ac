import { defineAction } from "../../../core/action.ts";
import type { Answers } from "../../../core/outcome.ts";
import { text, type Word } from "../../../core/text.ts";
import { ROLL_CHOICES } from "../../mechanics/checks.ts";
import { personAt } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import type { RedOrder, RedPlay } from "../../model/types.ts";
import { catchInArea, answerCaught } from "./area.ts";
import { answerDefence, chooseDefence } from "./defence.ts";
import { COVER_CHOICES } from "../../mechanics/line-of-fire.ts";
import { attackMethodOf, METHOD_CHOICES, type AttackMethod } from "./method.ts";
import { answerScatter } from "./area-damage.ts";
import { answerEmp } from "../../mechanics/emp.ts";
import { aimAttack, requireReady, targetOf } from "./check.ts";
import { payFor, STRIKE_CHOICES } from "./pay.ts";
import { dealDamage, rollToHit } from "./single.ts";
import { isArea } from "../../model/strike.ts";
import { backfire } from "./payload.ts";

export const ATTACK = defineAction({
  id: "attack",
  choices: { ...ROLL_CHOICES, ...METHOD_CHOICES, ...COVER_CHOICES, ...STRIKE_CHOICES },
  run: attack,
  resume: {
    cover: answerCover,
    coverWaiver: answerCover,
    caught: answerCaught,
    defence: answerDefence,
    scatter: answerScatter,
    emp: answerEmp,
  },
});

function attack(play: RedPlay, order: RedOrder, actor: Profile): void {
  attackWith(play, order, actor, attackMethodOf(play.situation, order, actor));
}

/** The steps of an attack. Where one has to ask somebody, `ATTACK.resume` carries on from there. */
export function attackWith(play: RedPlay, order: RedOrder, actor: Profile, method: AttackMethod): void {
  play.title = titleOf(method);

  // Check
  requireReady(play, order, actor, method);
  const target = targetOf(play, order, method);
  const trajectory = aimAttack(play, order, actor, method, target);
  if (!trajectory) return;

  // Pay
  const strike = payFor(play, order, actor, method, trajectory);
  if (strike.payload.traits.includes("deafening")) backfire(play, actor.person, strike.payload);
  if (isArea(strike)) return catchInArea(play, order, strike);

  // Defend
  const guard = chooseDefence(play, strike, target);
  if (play.prompt) return;

  // Roll
  const hit = rollToHit(play, strike, target, guard);

  // Damage
  if (hit) dealDamage(play, strike, hit);
}

/** Carries on with a shot that cover blocked. */
function answerCover(
  play: RedPlay,
  { order, cover }: ResumeDataOf<"cover" | "coverWaiver">,
  answers: Answers,
): void {
  const pick = answers[0]?.[0];
  const shooter = personAt(play.situation, order.actor);
  if (!shooter || pick === "holdFire") return play.note(text("red.card.holdsFire"));
  const again = (changes: Partial<RedOrder>): void =>
    attack(play, { ...order, ...changes }, profileOf(shooter, play.situation.rules));
  if (pick === "cover")
    return again({
      targets: [cover],
      choices: { ...order.choices, aim: "" },
      reactions: [],
      pastCover: true,
    });
  if (pick === "through") return again({ choices: { ...order.choices, throughCover: true } });
  if (pick === "allow") {
    play.note(text("card.waived", { reason: text("red.card.pastCover") }));
    return again({ pastCover: true });
  }
  const options = ["allow", "holdFire"].map((id) => ({ id, label: text(`red.answer.${id}`) }));
  const asked = text("red.ask.coverWaiver", { name: shooter.name });
  play.ask([{ fighter: null, text: asked, options, fallback: ["holdFire"] }], {
    step: "coverWaiver",
    order,
    cover,
  });
}

function titleOf({ name, mode, aim }: AttackMethod): Word {
  if (aim) return text("red.title.attack", { name, how: text(`red.aimed.${aim}`) });
  return mode === "single" ? name : text("red.title.attack", { name, how: text(`red.mode.${mode}`) });
}
