import { defineAction } from "../../core/action.ts";
import { defineChoices, manyOf, numberChoice, textChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { isThisRound, stampOf } from "../../core/helpers/stamp.ts";
import { text } from "../../core/text.ts";
import { inCover } from "../derive/armor.ts";
import { optionalTarget, type Person, type XyberPlay, type Handler } from "../model/game.ts";
import { leaveCover, loseAim } from "../mechanics/letting-go.ts";
import { is } from "../model/statuses.ts";
import { actionsTaken, requireAble, requireAwake, runDistance, takeAction } from "../mechanics/turn.ts";
import { LOCATIONS } from "../model/vocabulary.ts";

const MOST_AIM = 3;

export const COVER_SP = { min: 1, max: 200 };

export const AIM = defineAction({ id: "aim", run: aim });

/** +1 for each round spent on one target. */
function aim(play: XyberPlay, actor: Person, order: Order): void {
  const { fight } = play.situation;
  const target = optionalTarget(play, order)?.id ?? "";
  const held = actor.system.aim.target === target ? actor.system.aim.bonus : 0;
  if (held >= MOST_AIM) refuse(text("xyberpunk.refuse.fullAim", { most: MOST_AIM }));
  takeAction(play, actor, order);
  if (isThisRound(play.situation, actor.system.aim)) play.forbid(order, text("xyberpunk.refuse.aimed"));
  play.update(actor, { aim: { target, bonus: held + 1, stamp: fight ? stampOf(fight) : "" } });
  play.note(text("xyberpunk.card.aims", { name: actor.name, bonus: held + 1 }));
}

export const RUN = defineAction({ id: "run", run });

/** Ruling: a runner is a moving target, and fires as one who runs, until their next turn. */
function run(play: XyberPlay, actor: Person, order: Order): void {
  takeAction(play, actor, order);
  if (play.situation.fight) play.setStatus(actor, "running", true);
  play.note(text("xyberpunk.card.runs", { name: actor.name, metres: runDistance(actor) }));
  loseAim(play, actor);
}

export const DODGE = defineAction<Handler>({
  id: "dodge",
  run: (play, actor, order) => declareStance(play, actor, order, "dodging"),
});

export const PARRY = defineAction<Handler>({
  id: "parry",
  run: (play, actor, order) => declareStance(play, actor, order, "parrying"),
});

/** A dodge or a parry is no action, but it weighs on every action of the turn, so it must come first. */
function declareStance(play: XyberPlay, actor: Person, order: Order, stance: "dodging" | "parrying"): void {
  const told = { name: actor.name };
  if (!play.situation.fight) refuse(text("xyberpunk.refuse.noFight"));
  if (is(actor, "dodging") || is(actor, "parrying")) refuse(text("xyberpunk.refuse.stanceTaken", told));
  requireAble(play, actor, order);
  if (actionsTaken(play.situation, actor) > 0) play.forbid(order, text("xyberpunk.refuse.stanceLate", told));
  play.setStatus(actor, stance, true);
  play.note(text(`xyberpunk.card.${stance}`, told));
}

export const FAST_DRAW = defineAction({ id: "fastDraw", run: fastDraw });

/** Declares a fast draw for the next initiative roll, or takes it back. */
function fastDraw(play: XyberPlay, actor: Person): void {
  requireAwake(actor);
  const declared = !actor.system.fastDraw.declared;
  play.update(actor, { fastDraw: { declared } });
  play.note(text(declared ? "xyberpunk.card.fastDraw" : "xyberpunk.card.noFastDraw", { name: actor.name }));
}

const TAKE_COVER_CHOICES = defineChoices({ sp: numberChoice(null, COVER_SP), locations: manyOf(LOCATIONS) });

export const TAKE_COVER = defineAction({ id: "takeCover", choices: TAKE_COVER_CHOICES, run: takeCover });

/** Free, since it is part of moving. With no locations chosen, it hides all but the head and the arms. */
function takeCover(play: XyberPlay, actor: Person, order: Order): void {
  const sp = TAKE_COVER_CHOICES.sp(order) ?? refuse(text("xyberpunk.refuse.needs", { choice: "sp" }));
  const picked = TAKE_COVER_CHOICES.locations(order);
  const hidden = picked.length > 0 ? picked : ["torso", "rightLeg", "leftLeg"];
  for (const location of LOCATIONS)
    play.update(actor, { cover: { [location]: hidden.includes(location) ? sp : 0 } });
  const where = hidden.map((location) => text(`xyberpunk.location.${location}`));
  play.note(text("xyberpunk.card.cover", { name: actor.name, sp, where }));
}

export const BREAK_COVER = defineAction({ id: "breakCover", run: breakCover });

function breakCover(play: XyberPlay, actor: Person): void {
  if (!inCover(actor)) refuse(text("xyberpunk.refuse.noCover", { name: actor.name }));
  leaveCover(play, actor);
}

export const STAND_UP = defineAction({ id: "standUp", run: standUp });

function standUp(play: XyberPlay, actor: Person, order: Order): void {
  if (!is(actor, "prone")) refuse(text("xyberpunk.refuse.notProne", { name: actor.name }));
  takeAction(play, actor, order);
  play.setStatus(actor, "prone", false);
  play.note(text("xyberpunk.card.stands", { name: actor.name }));
}

const TASK_CHOICES = defineChoices({ what: textChoice() });

export const TASK = defineAction({ id: "task", choices: TASK_CHOICES, run: task });

/** Anything else that takes an action, such as a repair or getting into a car. */
function task(play: XyberPlay, actor: Person, order: Order): void {
  takeAction(play, actor, order);
  play.note(TASK_CHOICES.what(order) || text("xyberpunk.card.task", { name: actor.name }));
}
