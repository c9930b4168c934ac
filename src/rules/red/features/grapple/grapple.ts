import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice } from "../../../core/choices.ts";
import { requireOther } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { requireReach } from "../../mechanics/range.ts";
import { judge, rollCheck, ROLL_CHOICES } from "../../mechanics/checks.ts";
import { heldItems, looseItems, requireHands, seize } from "../../mechanics/hands.ts";
import { knockOut } from "../../mechanics/conditions.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { isCalled, personAt, requirePerson } from "../../derive/lookup.ts";
import { isAwake, profileOf, type Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { takeAction } from "../../mechanics/budget.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import { endGrapple } from "../../mechanics/holds.ts";
import { tetherOf } from "../../../core/helpers/links.ts";
import { overcome } from "../../mechanics/reputation.ts";
import { slam } from "../../mechanics/hit.ts";

const CHOKES_TO_KNOCK_OUT = 3;
const IRON_GRIP_PENALTY = 2;

const GRAB_CHOICES = defineChoices({ take: textChoice() });

export const GRAB = defineAction({ id: "grab", choices: { ...ROLL_CHOICES, ...GRAB_CHOICES }, run: grab });

/** Holds someone, or takes the held item that the choice `take` names. Against a grabber it breaks their hold. */
function grab(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const target = requirePerson(requireOther(play, order));
  const { name } = target;
  const wanted = GRAB_CHOICES.take(order);
  if (!wanted && target.system.grapple.holding) return escape(play, order, actor);
  const item = wanted
    ? (looseItems(target).find((each) => isCalled(each, wanted)) ??
      refuse(text("red.refuse.notHolding", { name, item: wanted })))
    : null;
  if (!item && personAt(play.situation, target.system.grapple.heldBy))
    refuse(text("red.refuse.alreadyHeld", { name }));
  if (!item && person.system.grapple.holding) refuse(text("red.refuse.oneCaptive", { name: person.name }));
  if (target.statuses.includes("dead") && !item) refuse(text("red.refuse.dead", { name }));
  requireReach(play, order, person, target);
  takeAction(play, order, actor);
  requireHands(play, order, actor, 1);

  if (!overpower(play, order, actor, target)) return;
  if (item) return seize(play, person, target, item);
  updatePerson(play, person, {
    grapple: { holding: target.id, tether: tetherOf(play.situation, person, target) },
  });
  updatePerson(play, target, { grapple: { heldBy: person.id } });
  play.note(text("red.card.grabs", { name: person.name, captive: name }));
}

export const ESCAPE = defineAction({ id: "escape", choices: ROLL_CHOICES, run: escape });

/** A Grab against a grabber, by their captive or anyone else. */
function escape(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { heldBy } = person.system.grapple;
  play.title = text("red.action.escape");
  if (!heldBy && order.targets.length === 0) return play.note(text("links.notHeld", { name: person.name }));
  const own = heldBy !== "" && (order.targets[0] ?? heldBy) === heldBy;
  const holder = requirePerson(own ? play.fighter(heldBy) : requireOther(play, order));
  if (!holder.system.grapple.holding) refuse(text("red.refuse.holdsNobody", { name: holder.name }));
  if (!own) requireReach(play, order, person, holder);
  takeAction(play, order, actor);
  const grip = own && person.system.grapple.ironGrip ? IRON_GRIP_PENALTY : 0;
  if (overpower(play, order, actor, holder, grip))
    endGrapple(play, holder, personAt(play.situation, holder.system.grapple.holding));
}

export const LET_GO = defineAction({ id: "letGo", run: letGo });

function letGo(play: RedPlay, _order: RedOrder, { person }: Profile): void {
  const { holding } = person.system.grapple;
  if (!holding) refuse(text("red.refuse.holdsNobody", { name: person.name }));
  endGrapple(play, person, personAt(play.situation, holding));
}

export const CHOKE = defineAction({ id: "choke", run: choke });

/** Outside a combat, each Choke counts as the next Round's. */
function choke(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person, stats } = actor;
  const captive = requireCaptive(play, order, person);
  takeAction(play, order, actor);
  const { chokes, chokeRound } = person.system.grapple;
  const round = play.situation.fight?.round ?? chokeRound + 1;
  const run = round - chokeRound > 1 ? 1 : chokes + Number(round !== chokeRound || chokes === 0);
  updatePerson(play, person, { grapple: { chokes: run, chokeRound: round } });
  play.note(text("red.card.chokes", { rounds: run }), { about: captive.id });

  const before = captive.system.hp.value;
  const damage = loseHp(play, captive, {
    terms: [{ label: text("red.stat.body"), value: stats.body }],
    nonLethal: true,
    shown: true,
    by: person.id,
  });
  if (!isAwake(captive) || (run < CHOKES_TO_KNOCK_OUT && !(before > 1 && damage >= before))) return;
  knockOut(play, captive);
  overcome(play, person, captive.id);
}

export const THROW = defineAction({ id: "throw", run: throwCaptive });

function throwCaptive(play: RedPlay, order: RedOrder, actor: Profile): void {
  const captive = requireCaptive(play, order, actor.person);
  takeAction(play, order, actor);
  slam(play, actor, captive);
  endGrapple(play, actor.person, captive);
}

export const HUMAN_SHIELD = defineAction({ id: "humanShield", run: humanShield });

function humanShield(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const captive = requireCaptive(play, order, person);
  if (person.system.grapple.shield || heldItems(person).some(({ type }) => type === "shield"))
    refuse(text("red.refuse.oneShield", { name: person.name }));
  takeAction(play, order, actor);
  updatePerson(play, person, { grapple: { shield: true } });
  play.note(text("red.card.humanShield", { name: person.name, captive: captive.name }));
}

function requireCaptive(play: RedPlay, order: RedOrder, { name, system: { grapple } }: Person): Person {
  if (!grapple.holding) refuse(text("red.refuse.holdsNobody", { name }));
  if (order.targets.some((id) => id !== grapple.holding))
    refuse(text("red.refuse.notHolding", { name, item: play.target(order).name }));
  return requirePerson(play.fighter(grapple.holding));
}

/** Brawling against Brawling. The defender wins a tie, and does not roll if helpless. */
function overpower(play: RedPlay, order: RedOrder, actor: Profile, target: Person, grip = 0): boolean {
  if (!isAwake(target)) return true;
  const extra = [{ label: text("red.term.ironGrip"), value: -grip }];
  const total = rollCheck(play, actor, { skill: "brawling", order, opponents: [target.id], extra });
  const against = rollCheck(play, profileOf(target, play.situation.rules), {
    skill: "brawling",
    opponents: [order.actor],
  });
  return judge(play, total, against, { about: target.id });
}
