import { actionsById, requireAction, type Action } from "../core/action.ts";
import type { Order } from "../core/order.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { STEEL_AND_CHAOS_BASICS } from "./basics.ts";
import { ATTACK } from "./features/attack.ts";
import { CHECK } from "./features/check.ts";
import { DECLARE, DETAIL, REPLAN, HOLD, MARK, EXCUSE } from "./features/declaration.ts";
import { resume } from "./features/exchange.ts";
import { onEvent, START_TIMER, PAUSE_TIMER, END_ROUND } from "./features/round.ts";
import { RELOAD, MOVE, TASK, EVADE } from "./features/tasks.ts";
import { DAMAGE, HEAL, TOGGLE, ROLL_HIT_POINTS } from "./features/upkeep.ts";
import { budget } from "./mechanics/actions.ts";
import type { Combatant, Steel, SteelPlay } from "./model/game.ts";

type Handler = (play: SteelPlay, order: Order, fighter: Combatant) => void;

const ACTIONS = actionsById<Action<Handler>>([
  ATTACK,
  RELOAD,
  MOVE,
  TASK,
  EVADE,
  CHECK,
  DECLARE,
  DETAIL,
  REPLAN,
  HOLD,
  MARK,
  EXCUSE,
  START_TIMER,
  PAUSE_TIMER,
  END_ROUND,
  DAMAGE,
  HEAL,
  TOGGLE,
  ROLL_HIT_POINTS,
]);

export const STEEL_AND_CHAOS: Ruleset<Steel> = {
  ...STEEL_AND_CHAOS_BASICS,
  actions: ACTIONS,
  budget,
  resume,
  onEvent,

  resolve(play: SteelPlay, order: Order): void {
    const fighter = play.fighter(order.actor);
    requireAction(ACTIONS, order, fighter).run(play, order, fighter);
  },
};
