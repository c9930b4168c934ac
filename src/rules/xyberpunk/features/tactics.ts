import { chosenMany, chosenNumber, chosenText, type Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { isThisRound, stampOf } from "../../core/helpers/stamp.ts";
import { text } from "../../core/text.ts";
import { inCover } from "../derive/armor.ts";
import { optionalTarget, type Person, type XyberPlay } from "../model/game.ts";
import { leaveCover, loseAim } from "../mechanics/letting-go.ts";
import { is } from "../model/statuses.ts";
import { actionsTaken, requireAble, requireAwake, runDistance, takeAction } from "../mechanics/turn.ts";
import { LOCATIONS } from "../model/vocabulary.ts";

const MOST_AIM = 3;

export const COVER_SP = { min: 1, max: 200 };

/** +1 for each round spent on one target. */
export function aim(play: XyberPlay, actor: Person, order: Order): void {
  const { fight } = play.situation;
  const target = optionalTarget(play, order)?.id ?? "";
  const held = actor.system.aim.target === target ? actor.system.aim.bonus : 0;
  if (held >= MOST_AIM) refuse(text("xyberpunk.refuse.fullAim", { most: MOST_AIM }));
  takeAction(play, actor, order);
  if (isThisRound(play.situation, actor.system.aim)) play.forbid(order, text("xyberpunk.refuse.aimed"));
  play.update(actor, { aim: { target, bonus: held + 1, stamp: fight ? stampOf(fight) : "" } });
  play.note(text("xyberpunk.card.aims", { name: actor.name, bonus: held + 1 }));
}

/** Ruling: a runner is a moving target, and fires as one who runs, until their next turn. */
export function run(play: XyberPlay, actor: Person, order: Order): void {
  takeAction(play, actor, order);
  if (play.situation.fight) play.setStatus(actor, "running", true);
  play.note(text("xyberpunk.card.runs", { name: actor.name, metres: runDistance(actor) }));
  loseAim(play, actor);
}

/** A dodge or a parry is no action, but it weighs on every action of the turn, so it must come first. */
export function declareStance(
  play: XyberPlay,
  actor: Person,
  order: Order,
  stance: "dodging" | "parrying",
): void {
  const told = { name: actor.name };
  if (!play.situation.fight) refuse(text("xyberpunk.refuse.noFight"));
  if (is(actor, "dodging") || is(actor, "parrying")) refuse(text("xyberpunk.refuse.stanceTaken", told));
  requireAble(play, actor, order);
  if (actionsTaken(play.situation, actor) > 0) play.forbid(order, text("xyberpunk.refuse.stanceLate", told));
  play.setStatus(actor, stance, true);
  play.note(text(`xyberpunk.card.${stance}`, told));
}

/** Declares a fast draw for the next initiative roll, or takes it back. */
export function fastDraw(play: XyberPlay, actor: Person): void {
  requireAwake(actor);
  const declared = !actor.system.fastDraw.declared;
  play.update(actor, { fastDraw: { declared } });
  play.note(text(declared ? "xyberpunk.card.fastDraw" : "xyberpunk.card.noFastDraw", { name: actor.name }));
}

/** Free, since it is part of moving. With no locations chosen, it hides all but the head and the arms. */
export function takeCover(play: XyberPlay, actor: Person, order: Order): void {
  const sp =
    chosenNumber(order, "sp", null, COVER_SP) ?? refuse(text("xyberpunk.refuse.needs", { choice: "sp" }));
  const picked = chosenMany(order, "locations", LOCATIONS);
  const hidden = picked.length > 0 ? picked : ["torso", "rightLeg", "leftLeg"];
  for (const location of LOCATIONS)
    play.update(actor, { cover: { [location]: hidden.includes(location) ? sp : 0 } });
  const where = hidden.map((location) => text(`xyberpunk.location.${location}`));
  play.note(text("xyberpunk.card.cover", { name: actor.name, sp, where }));
}

export function breakCover(play: XyberPlay, actor: Person): void {
  if (!inCover(actor)) refuse(text("xyberpunk.refuse.noCover", { name: actor.name }));
  leaveCover(play, actor);
}

export function standUp(play: XyberPlay, actor: Person, order: Order): void {
  if (!is(actor, "prone")) refuse(text("xyberpunk.refuse.notProne", { name: actor.name }));
  takeAction(play, actor, order);
  play.setStatus(actor, "prone", false);
  play.note(text("xyberpunk.card.stands", { name: actor.name }));
}

/** Anything else that takes an action, such as a repair or getting into a car. */
export function task(play: XyberPlay, actor: Person, order: Order): void {
  takeAction(play, actor, order);
  play.note(chosenText(order, "what") || text("xyberpunk.card.task", { name: actor.name }));
}
