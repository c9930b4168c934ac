import type { Order } from "../core/order.ts";
import type { Answers } from "../core/outcome.ts";
import { refuse } from "../core/refusal.ts";
import { text } from "../core/text.ts";
import { answerScatter } from "./features/attack/area-damage.ts";
import { answerCaught } from "./features/attack/area.ts";
import { answerCover, attack } from "./features/attack/attack.ts";
import { answerDefence } from "./features/attack/defence.ts";
import { answerFacedown, declareBeaten, facedown, recognize } from "./features/reputation/facedown.ts";
import { check } from "./features/skills/skill-check.ts";
import { choke, escape, grab, humanShield, letGo, throwCaptive } from "./features/grapple/grapple.ts";
import { specialMove } from "./features/martial-arts/special-moves.ts";
import { reload, unjam } from "./mechanics/ammunition.ts";
import { fit, unfit } from "./features/gear/attachments.ts";
import { activate, comeDown, dose, lapse } from "./features/drugs/drugs.ts";
import { draw, drop, stow, wear } from "./mechanics/hands.ts";
import { repair } from "./features/gear/repair.ts";
import { answerDeathSave, deathSave } from "./features/medicine/death-saves.ts";
import { dealDamage, heal } from "./features/damage/direct.ts";
import { answerEmp } from "./mechanics/emp.ts";
import { assist, escapeHazard, meetHazard } from "./features/hazards/hazards.ts";
import { mend, stabilize } from "./features/medicine/mending.ts";
import { rest } from "./features/medicine/rest.ts";
import type { ResumeData } from "./model/memo.ts";
import { profileOf } from "./derive/profile.ts";
import { fireHeld, hold } from "./features/turn/hold.ts";
import { luckOnInitiative } from "./features/turn/initiative.ts";
import { aim, allocate, getUp, refillLuck, run, useObject } from "./features/turn/simple-actions.ts";
import { wearOff } from "./mechanics/wearing-off.ts";
import { isPerson, type Handler, type RedPlay } from "./model/types.ts";
import {
  drive,
  getIn,
  getOut,
  maneuver,
  nos,
  startVehicle,
  stopVehicle,
} from "./features/vehicles/driving.ts";
import { ram } from "./features/vehicles/ramming.ts";

/** All that a person can do, by the name that an order gives it. */
const HANDLERS = new Map<string, Handler>(
  Object.entries({
    attack,
    aim,
    reload,
    unjam,
    run,
    getUp,
    hold,
    fireHeld,
    check,
    useSkill: check,
    useObject,
    draw,
    stow,
    drop,
    wear,
    grab,
    escape,
    letGo,
    choke,
    throw: throwCaptive,
    humanShield,
    specialMove,
    deathSave,
    stabilize,
    quickFix: mend,
    treat: mend,
    rest,
    repair,
    hazard: meetHazard,
    endHazard: escapeHazard,
    assist,
    allocate,
    fit,
    unfit,
    dose,
    comeDown,
    activate,
    lapse,
    refillLuck,
    luckOnInitiative,
    getIn,
    getOut,
    startVehicle,
    stopVehicle,
    drive,
    maneuver,
    nos,
    ram,
    facedown,
    recognize,
    declareBeaten,
  }),
);

export function resolve(play: RedPlay, order: Order): void {
  const { fight, gameTime, rules } = play.situation;
  const { action } = order;
  const actor = play.fighter(order.actor);
  if (play.card) play.title = text(`red.action.${action}`);
  if (action === "damage") return dealDamage(play, order, actor);
  if (action === "heal") return heal(play, order, actor);

  const handler = HANDLERS.get(action);
  if (!handler || !isPerson(actor)) refuse(text("refuse.unknownAction", { name: actor.name, action }));
  // In a combat, the start of each Turn does this.
  if (!fight) wearOff(play, actor, gameTime);
  handler(play, order, profileOf(actor, rules));
}

export function resume(play: RedPlay, memo: ResumeData, answers: Answers): void {
  switch (memo.step) {
    case "cover":
    case "coverWaiver":
      return answerCover(play, memo, answers);
    case "caught":
      return answerCaught(play, memo, answers);
    case "defence":
      return answerDefence(play, memo, answers);
    case "scatter":
      return answerScatter(play, memo, answers);
    case "emp":
      return answerEmp(play, memo, answers);
    case "deathSave":
      return answerDeathSave(play, memo);
    case "facedown":
      return answerFacedown(play, memo, answers);
  }
}
