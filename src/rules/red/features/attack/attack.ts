import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, textChoice } from "../../../core/choices.ts";
import { joined } from "../../../core/data.ts";
import { requireOther, requirePacked } from "../../../core/helpers/lookup.ts";
import type { Answers } from "../../../core/outcome.ts";
import { refuse } from "../../../core/refusal.ts";
import { isWalled } from "../../../core/helpers/sight.ts";
import { text, type Word } from "../../../core/text.ts";
import { declaredTerms, spendLuck, withTerm, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { requireRounds, spendRounds } from "../../mechanics/ammunition.ts";
import { heldItems, makeReady } from "../../mechanics/hands.ts";
import { personAt } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { has } from "../../derive/effects.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { requireAction, spendAction } from "../../mechanics/budget.ts";
import { isPerson, type RedFighter, type RedOrder, type RedPlay } from "../../model/types.ts";
import { aimArea, catchInArea, answerCaught } from "./area.ts";
import { defendAlone, answerDefence } from "./defence.ts";
import {
  canShootThrough,
  coverAgainstShot,
  isSmoke,
  isSmokeBetween,
  offerCover,
  wantsToShootThrough,
  COVER_CHOICES,
} from "../../mechanics/line-of-fire.ts";
import { attackMethodOf, METHOD_CHOICES, type AttackMethod } from "./method.ts";
import { attackTerms, effectsWith } from "./modifiers.ts";
import { rangeTable, requireDv, requireReach, wholeMetres } from "../../mechanics/range.ts";
import type { Strike, Trajectory } from "../../model/strike.ts";
import { answerScatter } from "./area-damage.ts";
import { answerEmp } from "../../mechanics/emp.ts";

const BLIND_FIRE_DV = 17;
const OBSCURED = ["obscured"];

export const STRIKE_CHOICES = defineChoices({ unaware: flagChoice(), take: textChoice() });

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

/** @param reach How far a melee attack goes, when it is further than usual. */
export function attackWith(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  method: AttackMethod,
  reach?: number,
): void {
  play.title = titleOf(method);
  requireAction(play, order, actor, method.whole ? "whole" : "half");
  requireWorking(play, actor, method);
  makeReady(play, order, actor, method);

  if (method.form === "blast" || method.form === "shell" || method.form === "suppressive") {
    const trajectory = aimArea(play, order, actor, method);
    return catchInArea(play, order, payFor(play, order, actor, method, trajectory));
  }
  const target = order.targets.length > 0 ? requireTarget(play, order, method) : null;
  if (target && method.form === "melee") requireReach(play, order, actor.person, target, reach);
  const trajectory =
    method.form === "melee"
      ? { metres: null, dv: null, to: target?.place ?? null }
      : aimShot(play, order, actor, method, target);
  if (trajectory) defendAlone(play, payFor(play, order, actor, method, trajectory), target);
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

function requireWorking(play: RedPlay, actor: Profile, method: AttackMethod): void {
  const { person } = actor;
  const { item, payload } = method;
  if (item?.type === "weapon" && item.system.jammed && method.mode !== "thrown")
    refuse(text("red.refuse.jammed", { item: item.name }));
  if (item) requireRounds(person, item, method.rounds);
  if (method.form !== "melee" && person.system.grapple.ironGrip)
    refuse(text("red.refuse.ironGrip", { name: person.name }));
  if (payload.traits.includes("smart") && !has(effectsWith(actor, method), "smartAmmo"))
    refuse(text("red.refuse.smart"));
  if (payload.hazard) requirePacked(play.situation, "hazard", payload.hazard);
}

function requireTarget(play: RedPlay, order: RedOrder, { aim }: AttackMethod): RedFighter {
  const target = requireOther(play, order);
  const { name } = target;
  if (isSmoke(target)) refuse(text("red.refuse.smoke"), "target");
  if (!aim) return target;
  const fits = isPerson(target)
    ? aim !== "weakPoint"
    : target.type === "vehicle" && (aim === "weakPoint" || aim === "head");
  if (!fits) refuse(text("red.refuse.noSuchPart", { name }));
  if (aim === "heldItem" && play.situation.fight && heldItems(target).length === 0)
    play.forbid(order, text("red.refuse.emptyHanded", { name }));
  return target;
}

/** Null when cover is in the way, and the shooter has been asked about it. */
export function aimShot(
  play: RedPlay,
  order: RedOrder,
  { person }: Profile,
  method: AttackMethod,
  target: RedFighter | null,
): Trajectory | null {
  const { situation } = play;
  const table = rangeTable(play, method.table);
  if (!target && order.range === undefined) return { metres: null, dv: null, to: null };
  const to = target?.place ?? null;
  if (isWalled(situation, person.place, to)) play.forbid(order, text("red.refuse.wall"));

  const cover = target && !order.pastCover ? coverAgainstShot(situation, person, target) : null;
  const through = cover && wantsToShootThrough(order);
  if (cover && !through && !order.waived) {
    offerCover(play, order, method, cover);
    return null;
  }
  const metres = play.range(order, person, target);
  const dv = requireDv(play, order, table, metres);
  if (!cover) return { metres, dv, to };
  if (through && canShootThrough(situation, method, cover))
    return { metres, dv: BLIND_FIRE_DV, to, coverSp: cover.system.sp };
  play.forbid(order, text(through ? "red.refuse.cannotShootThrough" : "red.card.pastCover"));
  return { metres, dv, to };
}

/** Spends the Action, the rounds, Luck and Aim. */
export function payFor(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  method: AttackMethod,
  { metres, dv, to, coverSp }: Trajectory,
): Strike {
  const { person } = actor;
  const { item, form, payload, aim } = method;
  const weapon = item?.type === "weapon" ? item : null;
  const smoke = isSmokeBetween(play.situation, person.place, to) ? OBSCURED : undefined;
  const unaware = STRIKE_CHOICES.unaware(order);
  const standing = attackTerms(actor, method, { metres, opponents: order.targets });
  if (metres !== null && dv !== null)
    play.card?.sum(text("red.term.dv"), [
      { label: text("red.term.range", { metres: wholeMetres(metres) }), value: dv },
    ]);
  const declared = declaredTerms(play, order, effectsWith(actor, method), smoke);
  if (unaware) play.note(text("red.card.unaware"));
  const luck = spendLuck(play, order, person);
  const terms = withTerm(joined(standing, declared), "red.term.luck", luck);

  spendAction(play, order, actor, method.whole ? "whole" : "half");
  if (item) spendRounds(play, person, item, method.rounds);
  if (weapon && method.mode === "thrown") play.updateItem(person, weapon, { carried: "dropped" });
  if (person.system.aim > 0) updatePerson(play, person, { aim: 0 });
  return {
    attacker: person.id,
    form,
    payload,
    aim,
    terms,
    luck,
    dv,
    mostMultiplier: weapon?.system.autofire ?? 0,
    jams: weapon?.system.quality === "poor" && method.mode !== "thrown" ? weapon.id : "",
    coverSp: coverSp ?? null,
    unaware,
    take: STRIKE_CHOICES.take(order),
    reactions: order.reactions ?? [],
  };
}
