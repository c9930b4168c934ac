import { actionsById, requireAction, type Action } from "../core/action.ts";
import type { Order } from "../core/order.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { REDMENACE_BASICS } from "./basics.ts";
import { budget } from "./derive/vitals.ts";
import { stepsAfter } from "./features/turns.ts";
import type { Menace, Combatant, MenacePlay } from "./model/game.ts";
import { runSteps } from "./sequence.ts";
import { actorOf, USE, ATTACK } from "./features/use.ts";
import type { Steps } from "./model/steps.ts";
import { CHECK } from "./features/check.ts";
import { PROLONG, RELEASE, CLEAR } from "./features/upkeep.ts";
import { ARCHETYPE, LEARN } from "./features/archetype.ts";
import { DAMAGE, HEAL, DEATH_SAVE, DESPERATE, END_SCENE, DISMISS } from "./features/gm-tools.ts";
import { cutLooseLinks } from "./mechanics/links.ts";

type Handler = (play: MenacePlay, order: Order, fighter: Combatant) => Steps;

const ACTIONS = actionsById<Action<Handler>>([
  USE,
  CHECK,
  PROLONG,
  RELEASE,
  CLEAR,
  ARCHETYPE,
  LEARN,
  DAMAGE,
  HEAL,
  DEATH_SAVE,
  DESPERATE,
  END_SCENE,
  DISMISS,
  ATTACK,
]);

export const REDMENACE: Ruleset<Menace> = {
  ...REDMENACE_BASICS,
  actions: ACTIONS,
  budget,
  cutLooseLinks,
  resolve: (play, order) => runSteps(play, { steps: stepsFor(play, order), declared: order.reactions ?? [] }),
  resume: (play, memo, [picks = []]) => runSteps(play, memo, picks),
  onEvent: (play, event) => runSteps(play, { steps: stepsAfter(play, event), declared: [] }),
};

function stepsFor(play: MenacePlay, order: Order): Steps {
  // A zone is no combatant, and this is all that it can be told.
  if (order.action === DISMISS.id) return DISMISS.run(play, order);
  const fighter = actorOf(play, order);
  return requireAction(ACTIONS, order, fighter).run(play, order, fighter);
}
