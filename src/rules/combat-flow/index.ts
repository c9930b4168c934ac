import { actionsById, requireAction, type Action } from "../core/action.ts";
import type { Order } from "../core/order.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { COMBAT_FLOW_BASICS } from "./basics.ts";
import { isDown } from "./derive/health.ts";
import { resume } from "./features/defence.ts";
import { onEvent } from "./features/events.ts";
import { RELOAD, DRAW, STOW, INTERACT } from "./features/handling.ts";
import { STANCES, stanceAction } from "./features/stances.ts";
import { TAUNT } from "./features/taunt.ts";
import { ATTACK, THROW } from "./features/throw.ts";
import { REPAIR_GEAR, STOP_TREATING, FIRST_AID, REPAIR } from "./features/treatment.ts";
import { budget } from "./mechanics/budget.ts";
import { DAMAGE, HEAL } from "./features/damage.ts";
import { MOVE, SPRINT, HUSTLE } from "./mechanics/movement.ts";
import { CHECK } from "./mechanics/rolls.ts";
import type { Flow, FlowPlay, Handler } from "./model/game.ts";
import { cutLooseLinks } from "./features/links.ts";

const ACTIONS = actionsById<Action<Handler>>([
  ATTACK,
  THROW,
  REPAIR_GEAR,
  STOP_TREATING,
  RELOAD,
  DRAW,
  STOW,
  INTERACT,
  MOVE,
  SPRINT,
  HUSTLE,
  TAUNT,
  CHECK,
  DAMAGE,
  HEAL,
  FIRST_AID,
  REPAIR,
  ...STANCES.map(stanceAction),
]);

function resolve(play: FlowPlay, order: Order): void {
  const fighter = play.fighter(order.actor);
  const action = requireAction(ACTIONS, order, fighter);
  if (isDown(fighter) && action !== DAMAGE && action !== HEAL)
    refuse(text("combat-flow.refuse.down", { name: fighter.name }));
  action.run(play, order, fighter);
}

export const COMBAT_FLOW: Ruleset<Flow> = {
  ...COMBAT_FLOW_BASICS,
  actions: ACTIONS,
  budget,
  resolve,
  resume,
  onEvent,
  cutLooseLinks,
};
