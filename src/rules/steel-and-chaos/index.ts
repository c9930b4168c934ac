import { requireAction } from "../core/helpers/lookup.ts";
import type { Order } from "../core/order.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { icon } from "../core/text.ts";
import { budget } from "./mechanics/actions.ts";
import { ACTORS } from "./model/actors.ts";
import { attack } from "./features/attack.ts";
import { addDetail, declare, excuse, hold, mark, replan } from "./features/declaration.ts";
import { resume } from "./features/exchange.ts";
import { FIGHT_STATE, HOUSE_RULES, type Combatant, type Steel, type SteelPlay } from "./model/game.ts";
import { ITEMS } from "./model/items.ts";
import { endRound, onEvent, pauseTimer, startTimer } from "./features/round.ts";
import { evade, move, reload, task } from "./features/tasks.ts";
import { damage, heal, rollHitPoints, toggle } from "./features/upkeep.ts";
import { OUT_OF_THE_FIGHT, vitals } from "./derive/vitals.ts";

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
  id: "steel-and-chaos",
  actors: ACTORS,
  items: ITEMS,
  houseRules: HOUSE_RULES,
  presets: { campaign: {}, untimed: { timer: false } },
  fightState: FIGHT_STATE,
  statuses: {
    unaware: icon("blindfold"),
    partialCover: icon("brick-wall"),
    evading: icon("dodging"),
    coma: icon("knocked-out-stars"),
    dead: icon("death-skull"),
    destroyed: icon("cracked-shield"),
  },
  marks: OUT_OF_THE_FIGHT,
  schedule: "own",
  units: "feet",
  vitals,
  budget,
  resume,
  onEvent,

  resolve(play: SteelPlay, order: Order): void {
    const fighter = play.fighter(order.actor);
    requireAction(ACTIONS, order, fighter)(play, order, fighter);
  },
};
