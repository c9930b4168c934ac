import { defineAction } from "../../../core/action.ts";
import { defineChoices, oneOf, textChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { attackWith } from "../attack/attack.ts";
import { STRIKE_CHOICES } from "../attack/pay.ts";
import { unarmedMethod } from "../attack/method.ts";
import { requireReach } from "../../mechanics/range.ts";
import { judge, rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { freeHands, knockLoose, pickLoose, seize } from "../../mechanics/hands.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { ablate, slam } from "../../mechanics/hit.ts";
import { bonusDamage, inflict } from "../../mechanics/injuries.ts";
import { namedPackItem, requirePerson } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { bestSkill, martialArtsOf, trainedSkills } from "../../derive/skills.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Blow } from "../../model/actors.ts";
import { LOCATIONS } from "../../model/items.ts";
import { fold } from "../../model/skills.ts";
import { requireAwake, SLACK, spend, takeAction, turnOf } from "../../mechanics/budget.ts";
import { roundStamp } from "../../mechanics/clock.ts";
import type { RedItem, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { endGrapple } from "../../mechanics/holds.ts";

export type SpecialMove = RedItem<"specialMove">;

const RUN_UP_METRES = 4;

/** The skill that a person would roll for a move, if they know its form. */
export function formFor(actor: Profile, { system: { form } }: SpecialMove): string | undefined {
  const { person } = actor;
  return bestSkill(
    actor,
    form ? trainedSkills(person).filter((name) => fold(name).includes(fold(form))) : martialArtsOf(person),
  );
}

/** Outside a combat there is no Turn to look back on, so what a move needs of one is the GM's to judge. */
export function whyNotNow(
  situation: RedSituation,
  { person, stats }: Profile,
  move: SpecialMove,
  target: string,
): Text | null {
  const { needs, minimum, key } = move.system;
  for (const stat of ["will", "move"] as const)
    if (stats[stat] < minimum[stat])
      return text("red.refuse.needsStat", {
        item: move.name,
        stat: text(`red.stat.${stat}`),
        least: minimum[stat],
      });
  const turn = turnOf(person, situation);
  if (turn.specialMoves.includes(key)) return text("red.refuse.oncePerTurn", { item: move.name });

  const { grapple, evaded } = person.system;
  const blows = turn.blows.filter((each) => each.target === target).map(({ blow }) => blow);
  const lately = (met: boolean): boolean => met || !situation.fight;
  const combination = (blow: Blow): boolean => lately(blows.includes(blow) && blows.includes("martialArts"));
  const met = {
    nothing: true,
    prone: person.statuses.includes("prone"),
    holding: target !== "" && grapple.holding === target,
    brawlingCombination: combination("brawling"),
    weaponCombination: combination("weapon"),
    dodgedAll: lately(
      evaded.stamp === roundStamp(situation) && !evaded.struck && evaded.attackers.includes(target),
    ),
    twoHitsOnGrabber: target !== "" && grapple.heldBy === target && lately(blows.length >= 2),
    runUp: lately(person.moved + SLACK >= RUN_UP_METRES),
  }[needs];
  return met ? null : text("red.refuse.needs", { item: move.name, needs: text(`red.needs.${needs}`) });
}

const SPECIAL_MOVE_CHOICES = defineChoices({
  move: textChoice(),
  aim: oneOf(["head"], null),
  take: textChoice(),
});

export const SPECIAL_MOVE = defineAction({
  id: "specialMove",
  choices: { ...ROLL_CHOICES, ...STRIKE_CHOICES, ...SPECIAL_MOVE_CHOICES },
  run: specialMove,
});

function specialMove(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const move = namedPackItem(play.situation, "specialMove", SPECIAL_MOVE_CHOICES.move(order));
  const { dv, free, key, result } = move.system;
  const skill =
    formFor(actor, move) ?? refuse(text("red.refuse.noForm", { name: person.name, item: move.name }));
  if (result === "getUp") refuse(text("red.refuse.partOfGetUp", { item: move.name }));
  const target = requirePerson(requireOther(play, order));
  const reason = whyNotNow(play.situation, actor, move, target.id);
  if (reason) refuse(reason);
  if (dv === 0) return strike(play, order, actor, move, skill);

  play.title = move.name;
  requireAwake(person);
  requireReach(play, order, person, target);
  if (free) play.requireTurn(order, person);
  else takeAction(play, order, actor);
  spend(play, person, { specialMoves: [...turnOf(person, play.situation).specialMoves, key] });
  if (judge(play, rollCheck(play, actor, { skill, order, opponents: [target.id] }), dv, { about: target.id }))
    succeed(play, order, actor, move, target);
}

/** @returns Whether a martial artist sprang up without spending their Action. */
export function tryRecovery(play: RedPlay, order: RedOrder, actor: Profile): boolean {
  const move = play.situation.library.all("specialMove").find(({ system }) => system.result === "getUp");
  const skill = move && formFor(actor, move);
  if (!move || !skill) return false;
  const recovers = judge(play, rollCheck(play, actor, { skill, order }), move.system.dv);
  if (recovers) play.note(text("red.card.recovery", { item: move.name }));
  return recovers;
}

function strike(play: RedPlay, order: RedOrder, actor: Profile, move: SpecialMove, skill: string): void {
  const { injury, headInjury, result, needs } = move.system;
  const aim = SPECIAL_MOVE_CHOICES.aim(order);
  if (aim && !headInjury) refuse(text("red.refuse.cannotAim"));
  const method = unarmedMethod(play.situation, actor, skill);
  const payload = {
    ...method.payload,
    injury: aim ? headInjury : injury,
    knocksDown: result === "knockDown",
  };
  if (needs === "runUp") spend(play, actor.person, { moveSpent: true });
  const reach = needs === "runUp" ? RUN_UP_METRES : undefined;
  attackWith(play, order, actor, { ...method, name: move.name, aim, whole: true, payload, reach });
}

function succeed(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  { system }: SpecialMove,
  target: Person,
): void {
  const { person } = actor;
  const { result } = system;
  if (result === "throw") slam(play, actor, target);
  if (result === "knockDown") play.setStatus(target, "prone", true);
  if (result === "escape") endGrapple(play, target, person);
  if (result === "breakArmor")
    for (const location of LOCATIONS) ablate(play, target, location, system.ablates);
  if (result === "ironGrip") {
    updatePerson(play, target, { grapple: { ironGrip: true } });
    play.note(text("red.card.ironGrip"), { about: target.id });
  }
  if (result === "disarm") {
    const item = pickLoose(target, SPECIAL_MOVE_CHOICES.take(order));
    if (item && freeHands(actor) > 0) seize(play, person, target, item);
    else knockLoose(play, target, item?.id ?? "");
  }
  const injury = system.injury ? inflict(play, target, system.injury) : null;
  if (injury) loseHp(play, target, { terms: [bonusDamage(injury)], by: person.id });
}
