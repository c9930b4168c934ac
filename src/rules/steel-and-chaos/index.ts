import { requireAction } from "../core/helpers/lookup.ts";
import type { Order } from "../core/order.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { STEEL_AND_CHAOS_BASICS } from "./basics.ts";
import { attack } from "./features/attack.ts";
import { addDetail, declare, excuse, hold, mark, replan } from "./features/declaration.ts";
import { resume } from "./features/exchange.ts";
import { endRound, onEvent, pauseTimer, startTimer } from "./features/round.ts";
import { evade, move, reload, task } from "./features/tasks.ts";
import { damage, heal, rollHitPoints, toggle } from "./features/upkeep.ts";
import { budget } from "./mechanics/actions.ts";
import type { Combatant, Steel, SteelPlay } from "./model/game.ts";

type Action = (play: SteelPlay, order: Order, fighter: Combatant) => void;

const ACTIONS: Readonly<Record<string, Action>> = {
  attack,
  reload,
  move,
  task,
  evade,
  declare,
  detail: addDetail,
  replan,
  hold,
  mark,
  excuse,
  startTimer,
  pauseTimer,
  endRound,
  damage,
  heal,
  toggle,
  rollHitPoints,
};

export const STEEL_AND_CHAOS: Ruleset<Steel> = {
  ...STEEL_AND_CHAOS_BASICS,
  budget,
  resume,
  onEvent,

  resolve(play: SteelPlay, order: Order): void {
    const fighter = play.fighter(order.actor);
    requireAction(ACTIONS, order, fighter)(play, order, fighter);
  },
};
