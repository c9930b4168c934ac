import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOfGiven } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { canAfford, spend } from "../mechanics/action-points.ts";
import { combatants, isAwake } from "../derive/cast.ts";
import { addCondition, endConditions, idOf } from "../mechanics/conditions.ts";
import type { Combatant, Condition, MenacePlay, Scene } from "../model/game.ts";
import type { Steps } from "../model/steps.ts";

interface Hold {
  readonly bearer: Combatant;
  readonly condition: Condition;
}

function holdsOf(scene: Scene, user: Combatant): Hold[] {
  return combatants(scene).flatMap((bearer) =>
    bearer.system.conditions
      .filter(({ source }) => source === user.id)
      .map((condition) => ({ bearer, condition })),
  );
}

/** What the user may end at will, such as a Challenge. */
export function releasable(scene: Scene, user: Combatant): Hold[] {
  return holdsOf(scene, user).filter(({ condition }) => condition.lasts === "released");
}

/** What will end with this turn unless it is paid for, such as Unending Torment. */
export function prolongable(scene: Scene, user: Combatant): Hold[] {
  return holdsOf(scene, user).filter(
    ({ condition }) => condition.upkeep > 0 && condition.turn <= user.system.turns,
  );
}

const EFFECT_CHOICES = defineChoices({ effect: oneOfGiven() });

/** The one that an order means: by its move and its target, each of which may be left out. */
function meant(order: Order, holds: readonly Hold[]): Hold | undefined {
  const aimed = holds.filter(({ bearer }) => order.targets.length === 0 || order.targets.includes(bearer.id));
  const move = EFFECT_CHOICES.effect(
    order,
    holds.map(({ condition }) => condition.move),
  );
  return aimed.find(({ condition }) => move === null || condition.move === move);
}

export const RELEASE = defineAction({ id: "release", choices: EFFECT_CHOICES, run: release });

function release(play: MenacePlay, order: Order, user: Combatant): Steps {
  const { bearer, condition } =
    meant(order, releasable(play.situation, user)) ??
    refuse(text("redmenace.refuse.nothingToEnd", { name: user.name }));
  play.requireTurn(order, user);
  play.title = text("redmenace.action.release", { effect: condition.name });
  endConditions(play, bearer, (each) => each === condition);
  return [];
}

export const PROLONG = defineAction({ id: "prolong", choices: EFFECT_CHOICES, run: prolong });

/** Ruling: upkeep renews the effect until the end of the next turn, and deals no more damage. */
function prolong(play: MenacePlay, order: Order, user: Combatant): Steps {
  const { name, system } = user;
  const { bearer, condition } =
    meant(order, prolongable(play.situation, user)) ??
    refuse(text("redmenace.refuse.nothingToProlong", { name }));
  if (!isAwake(user)) refuse(text("redmenace.refuse.unconscious", { name }));
  play.requireTurn(order, user);
  const ap = condition.upkeep;
  if (!canAfford(play.situation, user, ap))
    play.forbid(order, text("redmenace.refuse.ap", { name, ap, left: system.ap }));
  play.title = text("redmenace.action.prolong", { effect: condition.name });
  spend(play, user, ap);
  addCondition(play, bearer, { ...condition, turn: system.turns + 1 });
  return [];
}

export const CLEAR = defineAction({ id: "clear", choices: EFFECT_CHOICES, run: clear });

/** The GM lifts any condition. Outside a combat no turn would end one, so its bearer may too. */
function clear(play: MenacePlay, order: Order, bearer: Combatant): Steps {
  if (play.situation.fight) play.requireGm(order);
  const { conditions } = bearer.system;
  if (conditions.length === 0) refuse(text("redmenace.refuse.nothingToEnd", { name: bearer.name }));
  const id = EFFECT_CHOICES.effect(order, conditions.map(idOf));
  play.title = text("redmenace.action.clear");
  endConditions(play, bearer, (each) => id === null || idOf(each) === id);
  return [];
}
