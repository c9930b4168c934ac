import { defineAction } from "../../core/action.ts";
import { requireOther } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import type { Point } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { swaysAgainst, AIM_CHOICES } from "../mechanics/aim.ts";
import { strike, attack } from "./attack.ts";
import type { FlowFighter, FlowPlay, FlowSituation, Weapon } from "../model/game.ts";
import { requireWeapon, takesHands, throwingRange } from "../derive/gear.ts";
import { rangeTo, requireWithin, tenths } from "../derive/reach.ts";
import { pay } from "../mechanics/turn.ts";

interface Landing {
  readonly metres: number;
  readonly caught: readonly FlowFighter[];
  /** The one fighter it is aimed at, whose cover and posture count. */
  readonly mark?: FlowFighter;
}

export function isThrowable(weapon: Weapon): boolean {
  const { kind } = weapon.system;
  return kind === "thrown" || (kind === "melee" && takesHands(weapon));
}

export const ATTACK = defineAction({ id: "attack", choices: AIM_CHOICES, run: attackOrThrow });

/** A macro that attacks with a grenade means to throw it. */
function attackOrThrow(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const activity = requireWeapon(fighter, order.item).system.kind === "thrown" ? throwWeapon : attack;
  activity(play, order, fighter);
}

export const THROW = defineAction({ id: "throw", choices: AIM_CHOICES, run: throwWeapon });

/** Our ruling: a throw is ranged but not gunfire, a blast has one aim roll for all, and a miss harms nobody. */
function throwWeapon(play: FlowPlay, order: Order, attacker: FlowFighter): void {
  const { rules } = play.situation;
  const weapon = requireWeapon(attacker, order.item);
  const { kind, quantity, radius } = weapon.system;
  if (!isThrowable(weapon)) refuse(text("combat-flow.refuse.notThrowable", { item: weapon.name }));
  if (kind === "thrown" && quantity === 0) refuse(text("combat-flow.refuse.noneLeft", { item: weapon.name }));
  pay(play, order, attacker, rules.costs.throw);
  const { metres, caught, mark } =
    radius > 0 ? blast(play, order, attacker, radius) : direct(play, order, attacker);
  requireWithin(play, order, metres, throwingRange(attacker));

  play.title = text("combat-flow.card.thrown", { item: weapon.name });
  letGo(play, attacker, weapon);
  const aim = { pairing: rules.rolls.throw, rolls: 1, sways: swaysAgainst(mark, "ranged", order) };
  strike(play, order, { attacker, weapon, manner: "ranged", aim, targets: caught });
}

function direct(play: FlowPlay, order: Order, attacker: FlowFighter): Landing {
  if (order.targets.length === 0) return { metres: 0, caught: [] };
  const mark = requireOther(play, order);
  return { metres: rangeTo(play, order, attacker, mark), caught: [mark], mark };
}

/** On a map it bursts at a point or on the one target. With no map, the targets are those caught. */
function blast(play: FlowPlay, order: Order, attacker: FlowFighter, radius: number): Landing {
  const { space } = play.situation;
  const targets = [...new Set(order.targets)].map((id) => play.fighter(id));
  const mark = targets.length === 1 && !order.point ? targets[0] : undefined;
  if (!space || !attacker.place || targets.some(({ place }) => !place)) {
    const [first] = targets;
    return { metres: first ? play.range(order, attacker, first) : 0, caught: targets, mark };
  }
  const centre = order.point ?? mark?.place ?? refuse(text("combat-flow.refuse.noPoint"), "point");
  const metres =
    order.range === undefined ? space.distance(attacker.place, centre) : play.range(order, attacker, null);
  return { metres, caught: caughtInBlast(play.situation, centre, radius), mark };
}

function caughtInBlast({ fighters, space }: FlowSituation, centre: Point, radius: number): FlowFighter[] {
  return [...fighters.values()].filter(
    ({ place }) =>
      space && place && tenths(space.distance(centre, place)) <= radius && !space.walled(centre, place),
  );
}

/** A grenade is used up. A blade only leaves the hand, and Draw picks it up again. */
function letGo(play: FlowPlay, owner: FlowFighter, weapon: Weapon): void {
  const { kind, quantity } = weapon.system;
  if (kind === "thrown") {
    play.showChange(owner, weapon.name, quantity, quantity - 1);
    play.updateItem(owner, weapon, { quantity: quantity - 1 });
  } else {
    play.note(text("combat-flow.card.leavesHand", { item: weapon.name }), { about: owner.id });
    play.updateItem(owner, weapon, { held: false });
  }
}
