import { refuse } from "../../core/refusal.ts";
import { text, type Text } from "../../core/text.ts";
import { amountOf } from "../derive/effects.ts";
import { isAwake, type Profile } from "../derive/profile.ts";
import { updatePerson } from "./update.ts";
import { ACTORS } from "../model/actors.ts";
import type { Person, RedOrder, RedPlay, RedSituation } from "../model/types.ts";
import { drivenBy } from "./seats.ts";
import { roundStamp, turnStamp } from "./clock.ts";

type Turn = Person["system"]["turn"];

const FRESH_TURN = ACTORS.character.turn.initial;

export const MOST_ATTACKS = 2;
export const METRES_PER_MOVE = 2;

/** Scenes in feet do not measure whole metres. */
export const SLACK = 0.05;

/** What a person has spent in this Round. */
export function turnOf({ system: { turn } }: Person, situation: RedSituation): Turn {
  return turn.stamp === roundStamp(situation) ? turn : FRESH_TURN;
}

export function spend(play: RedPlay, person: Person, spent: Partial<Turn>): void {
  const { situation } = play;
  if (!situation.fight) return;
  const stamp = roundStamp(situation);
  const { turn } = person.system;
  updatePerson(play, person, { turn: turn.stamp === stamp ? spent : startedAfresh(turn, stamp, spent) });
}

/** The first spending of a Round clears the last Round's. Most Turns have used nothing but the Action. */
function startedAfresh(last: Turn, stamp: string, spent: Partial<Turn>): Partial<Turn> {
  const { acted = false, attacks = 0, extraMove, moveSpent, blows, specialMoves } = spent;
  const wasPlain = !last.extraMove && !last.moveSpent && last.blows.length + last.specialMoves.length === 0;
  const isPlain = !extraMove && !moveSpent && !blows && !specialMoves;
  return wasPlain && isPlain ? { stamp, acted, attacks } : { ...FRESH_TURN, ...spent, stamp };
}

export function requireAwake(person: Person): void {
  if (isAwake(person)) return;
  refuse(
    text(person.statuses.includes("dead") ? "red.refuse.dead" : "red.refuse.unconscious", {
      name: person.name,
    }),
  );
}

/** Checks for a whole Action, or for one of the two attacks that ROF 2 makes of it. */
export function requireAction(
  play: RedPlay,
  order: RedOrder,
  actor: Profile,
  part: "whole" | "half" = "whole",
): void {
  requireAwake(actor.person);
  // A question about cover may have stood open while the held Action was spent on something else.
  if (order.held && !actor.person.system.held.fight)
    refuse(text("red.refuse.nothingHeld", { name: actor.person.name }));
  if (!play.situation.fight || order.held) return;
  play.requireTurn(order, actor.person);
  const reason = whyNoAction(actor, play.situation, part);
  if (reason) play.forbid(order, reason);
}

export function spendAction(
  play: RedPlay,
  order: RedOrder,
  { person }: Profile,
  part: "whole" | "half" = "whole",
): void {
  if (order.remote) return;
  if (order.held) return spendHeld(play, person, part);
  const attacks = Math.min(MOST_ATTACKS, turnOf(person, play.situation).attacks + 1);
  spend(play, person, part === "whole" ? { acted: true } : { attacks });
}

/** The first half of a held ROF 2 attack leaves the second, for the same Turn. */
function spendHeld(play: RedPlay, person: Person, part: "whole" | "half"): void {
  const { fight } = play.situation;
  const hasSecond = fight && part === "half" && !person.system.held.firedIn;
  updatePerson(play, person, { held: hasSecond ? { firedIn: turnStamp(fight) } : { fight: "" } });
}

export function takeAction(play: RedPlay, order: RedOrder, actor: Profile): void {
  requireAction(play, order, actor);
  spendAction(play, order, actor);
}

/** For work that takes minutes or hours. */
export function requireCalm(play: RedPlay, order: RedOrder): void {
  if (play.situation.fight?.order.includes(order.actor)) play.forbid(order, text("red.refuse.takesTooLong"));
}

export function whyNoAction(actor: Profile, situation: RedSituation, part: "whole" | "half"): Text | null {
  const { person } = actor;
  const { name } = person;
  const { acted, attacks } = turnOf(person, situation);
  if (person.system.stamps.noAction === roundStamp(situation)) return text("red.refuse.actionLost", { name });
  if (attacks >= MOST_ATTACKS) return text("red.refuse.twoAttacks", { name });
  if (acted) return text("red.refuse.actionSpent", { name });
  if (attacks > 0 && part === "whole") return text("red.refuse.halfSpent", { name });
  const walk = person.moved > 0 ? walkOf(actor, situation) : 0;
  return walk > 0 && person.moved > walk + SLACK ? text("red.refuse.ran", { name, metres: walk }) : null;
}

/** The metres in one Move Action. */
export function strideOf({ person, stats }: Profile, situation: RedSituation): number {
  const vehicle = drivenBy(person, situation);
  if (vehicle) return vehicle.system.move * METRES_PER_MOVE;
  const pinned = person.statuses.includes("prone") || person.system.grapple.heldBy !== "";
  return pinned || !isAwake(person) ? 0 : stats.move * METRES_PER_MOVE;
}

/** The metres that the Turn's own Move Action gives, unless it has been lost or given up. */
export function walkOf(actor: Profile, situation: RedSituation): number {
  const { person } = actor;
  if (turnOf(person, situation).moveSpent) return person.moved;
  return person.system.stamps.noMove === roundStamp(situation) ? 0 : strideOf(actor, situation);
}

/** The metres that a second Move Action adds. */
export function runOf(actor: Profile, situation: RedSituation): number {
  const stride = strideOf(actor, situation);
  return stride === 0 || actor.person.system.seat.vehicle ? stride : stride + amountOf(actor.effects, "run");
}
