import type { Order } from "../core/order.ts";
import type { Answers } from "../core/outcome.ts";
import { refuse } from "../core/refusal.ts";
import { text } from "../core/text.ts";
import { answerScatter } from "./attack/area-damage.ts";
import { answerCaught } from "./attack/area.ts";
import { answerCover, attack } from "./attack/attack.ts";
import { answerDefence } from "./attack/defence.ts";
import { answerFacedown, declareBeaten, facedown, recognize } from "./checks/facedown.ts";
import { check } from "./checks/skill-check.ts";
import { choke, escape, grab, humanShield, letGo, throwCaptive } from "./close/grapple.ts";
import { specialMove } from "./close/special-moves.ts";
import { reload, unjam } from "./gear/ammunition.ts";
import { fit, unfit } from "./gear/attachments.ts";
import { activate, comeDown, dose, lapse } from "./gear/drugs.ts";
import { draw, drop, stow, wear } from "./gear/hands.ts";
import { repair } from "./gear/repair.ts";
import { answerDeathSave, deathSave } from "./harm/death-saves.ts";
import { dealDamage, heal } from "./harm/direct.ts";
import { answerEmp } from "./harm/emp.ts";
import { assist, escapeHazard, meetHazard } from "./harm/hazards.ts";
import { mend, stabilize } from "./harm/mending.ts";
import { rest } from "./harm/rest.ts";
import type { ResumeData } from "./memo.ts";
import { profileOf } from "./person/profile.ts";
import { fireHeld, hold } from "./turn/hold.ts";
import { luckOnInitiative } from "./turn/initiative.ts";
import { aim, allocate, getUp, refillLuck, run, useObject } from "./turn/simple-actions.ts";
import { wearOff } from "./turn/wearing-off.ts";
import { isPerson, type Deed, type RedPlay } from "./types.ts";
import { drive, getIn, getOut, maneuver, nos, startVehicle, stopVehicle } from "./vehicles/driving.ts";
import { ram } from "./vehicles/ramming.ts";

/** All that a person can do, by the name that an order gives it. */
const DEEDS = new Map<string, Deed>(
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

  const deed = DEEDS.get(action);
  if (!deed || !isPerson(actor)) refuse(text("refuse.unknownAction", { name: actor.name, action }));
  // In a combat, the start of each Turn does this.
  if (!fight) wearOff(play, actor, gameTime);
  deed(play, order, profileOf(actor, rules));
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
