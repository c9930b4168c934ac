import { actionsById } from "../core/action.ts";
import type { Order } from "../core/order.ts";
import type { Answers } from "../core/outcome.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { injuryOptions } from "./mechanics/injuries.ts";
import { RED_BASICS } from "./basics.ts";
import { luckOf, profileOf } from "./derive/profile.ts";
import type { FighterAction, PersonAction, PromptStep, Resumers } from "./features/action.ts";
import { ATTACK } from "./features/attack/attack.ts";
import { CAMPAIGN_ACTIONS, HOLDER_ACTIONS } from "./features/campaign.ts";
import { DAMAGE, HEAL } from "./features/damage/direct.ts";
import { ACTIVATE, COME_DOWN, DOSE, LAPSE } from "./features/drugs/drugs.ts";
import { FIT, UNFIT } from "./features/gear/attachments.ts";
import { DRAW, DROP, STOW, WEAR } from "./features/gear/carrying.ts";
import { RELOAD, UNJAM } from "./features/gear/reload.ts";
import { REPAIR } from "./features/gear/repair.ts";
import { CHOKE, ESCAPE, GRAB, HUMAN_SHIELD, LET_GO, THROW } from "./features/grapple/grapple.ts";
import { ASSIST, END_HAZARD, HAZARD } from "./features/hazards/hazards.ts";
import { sufferAtTurnEnd } from "./features/hazards/lasting-hazards.ts";
import { SPECIAL_MOVE } from "./features/martial-arts/special-moves.ts";
import { DEATH_SAVE } from "./features/medicine/death-saves.ts";
import { QUICK_FIX, STABILIZE, TREAT } from "./features/medicine/mending.ts";
import { REST } from "./features/medicine/rest.ts";
import { DECLARE_BEATEN, FACEDOWN, RECOGNIZE } from "./features/reputation/facedown.ts";
import { CHECK, USE_SKILL } from "./features/skills/skill-check.ts";
import { playEvent, type TurnSteps } from "./features/turn/events.ts";
import { FIRE_HELD, HOLD } from "./features/turn/hold.ts";
import { LUCK_ON_INITIATIVE } from "./features/turn/initiative.ts";
import { AIM, ALLOCATE, GET_UP, REFILL_LUCK, RUN, USE_OBJECT } from "./features/turn/simple-actions.ts";
import {
  announceLimits,
  bringBackup,
  clingToLife,
  endSuppression,
  expireEffects,
  expireThings,
  putDriverFirst,
  sufferForMoving,
} from "./features/turn/steps.ts";
import { whatIsLeft } from "./features/turn/what-is-left.ts";
import {
  DRIVE,
  GET_IN,
  GET_OUT,
  MANEUVER,
  NOS,
  START_VEHICLE,
  STOP_VEHICLE,
  warnUnskilledDriver,
} from "./features/vehicles/driving.ts";
import { RAM } from "./features/vehicles/ramming.ts";
import { wearOff } from "./mechanics/wearing-off.ts";
import type { ResumeDataOf } from "./model/memo.ts";
import { isPerson, type Red, type RedPlay } from "./model/types.ts";
import { carryAlong, cutLooseLinks } from "./mechanics/links.ts";

const PERSON_ACTIONS = actionsById<PersonAction>([
  ATTACK,
  SPECIAL_MOVE,
  GRAB,
  ESCAPE,
  LET_GO,
  CHOKE,
  THROW,
  HUMAN_SHIELD,
  CHECK,
  USE_SKILL,
  AIM,
  RUN,
  GET_UP,
  USE_OBJECT,
  ALLOCATE,
  REFILL_LUCK,
  HOLD,
  FIRE_HELD,
  LUCK_ON_INITIATIVE,
  RELOAD,
  UNJAM,
  DRAW,
  STOW,
  DROP,
  WEAR,
  FIT,
  UNFIT,
  REPAIR,
  DEATH_SAVE,
  STABILIZE,
  QUICK_FIX,
  TREAT,
  REST,
  DOSE,
  COME_DOWN,
  ACTIVATE,
  LAPSE,
  HAZARD,
  END_HAZARD,
  ASSIST,
  GET_IN,
  GET_OUT,
  START_VEHICLE,
  STOP_VEHICLE,
  DRIVE,
  MANEUVER,
  NOS,
  RAM,
  FACEDOWN,
  RECOGNIZE,
  DECLARE_BEATEN,
  ...CAMPAIGN_ACTIONS,
]);

const FIGHTER_ACTIONS = actionsById<FighterAction>([DAMAGE, HEAL, ...HOLDER_ACTIONS]);

const TURN_STEPS: TurnSteps = {
  roundStart: [putDriverFirst, bringBackup, expireThings],
  turnStart: [expireEffects, announceLimits, warnUnskilledDriver, clingToLife],
  turnEnd: [sufferForMoving, sufferAtTurnEnd, endSuppression],
};

const ACTIONS = [...PERSON_ACTIONS.values(), ...FIGHTER_ACTIONS.values()];
const RESUMERS = ACTIONS.reduce<Resumers>((all, action) => ({ ...all, ...action.resume }), {});

export const RED: Ruleset<Red> = {
  ...RED_BASICS,
  actions: actionsById(ACTIONS),
  budget: whatIsLeft,
  luckLeft: (fighter) => (isPerson(fighter) ? luckOf(fighter).value : 0),
  injuries: injuryOptions,
  resolve,
  resume,
  onEvent: (play, event) => playEvent(play, event, TURN_STEPS),
  cutLooseLinks,
  carryAlong,
};

function resolve(play: RedPlay, order: Order): void {
  const { fight, gameTime, rules } = play.situation;
  const actor = play.fighter(order.actor);
  play.title = text(`red.action.${order.action}`);
  const forAnyone = FIGHTER_ACTIONS.get(order.action);
  if (forAnyone) return forAnyone.run(play, order, actor);

  const action = PERSON_ACTIONS.get(order.action);
  if (!action || !isPerson(actor))
    refuse(text("refuse.unknownAction", { name: actor.name, action: order.action }));
  // In a combat, the start of each Turn does this.
  if (!fight) wearOff(play, actor, gameTime);
  action.run(play, order, profileOf(actor, rules));
}

function resume<Step extends PromptStep>(play: RedPlay, memo: ResumeDataOf<Step>, answers: Answers): void {
  const step: Step = memo.step;
  const carryOn: Resumers[Step] = RESUMERS[step];
  if (!carryOn) throw new Error(`No action carries on from the step "${step}".`);
  carryOn(play, memo, answers);
}
