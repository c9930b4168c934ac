import { requireAction } from "../core/helpers/lookup.ts";
import type { Order } from "../core/order.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { COMBAT_FLOW_BASICS } from "./basics.ts";
import { requireWeapon } from "./derive/gear.ts";
import { isDown } from "./derive/health.ts";
import { attack } from "./features/attack.ts";
import { resume } from "./features/defence.ts";
import { onEvent } from "./features/events.ts";
import { draw, interact, reload, stow } from "./features/handling.ts";
import { changeStance, STANCES } from "./features/stances.ts";
import { taunt } from "./features/taunt.ts";
import { throwWeapon } from "./features/throw.ts";
import { repairGear, stopTreating, treat } from "./features/treatment.ts";
import { budget } from "./mechanics/budget.ts";
import { applyDamage, applyHealing } from "./mechanics/damage.ts";
import { hustle, move, sprint } from "./mechanics/movement.ts";
import { check } from "./mechanics/rolls.ts";
import type { Flow, FlowFighter, FlowPlay } from "./model/game.ts";

type Activity = (play: FlowPlay, order: Order, fighter: FlowFighter) => void;

/** A macro that attacks with a grenade means to throw it. */
function attackOrThrow(play: FlowPlay, order: Order, fighter: FlowFighter): void {
  const activity = requireWeapon(fighter, order.item).system.kind === "thrown" ? throwWeapon : attack;
  activity(play, order, fighter);
}

const ACTIVITIES: Readonly<Record<string, Activity>> = {
  attack: attackOrThrow,
  throw: throwWeapon,
  firstAid: (play, order, fighter) => treat(play, order, fighter, "firstAid"),
  repair: (play, order, fighter) => treat(play, order, fighter, "repair"),
  repairGear,
  stopTreating,
  reload,
  draw,
  stow,
  interact,
  move,
  sprint,
  hustle,
  taunt,
  check,
  ...Object.fromEntries(
    STANCES.map((stance): [string, Activity] => [
      stance.action,
      (play, order, fighter): void => changeStance(play, order, fighter, stance),
    ]),
  ),
};

function resolve(play: FlowPlay, order: Order): void {
  const fighter = play.fighter(order.actor);
  const { name } = fighter;
  const { action } = order;
  if (action === "damage") return applyDamage(play, order, fighter);
  if (action === "heal") return applyHealing(play, order, fighter);
  const activity = requireAction(ACTIVITIES, order, fighter);
  if (isDown(fighter)) refuse(text("combat-flow.refuse.down", { name }));
  activity(play, order, fighter);
}

export const COMBAT_FLOW: Ruleset<Flow> = {
  ...COMBAT_FLOW_BASICS,
  budget,
  resolve,
  resume,
  onEvent,
};
