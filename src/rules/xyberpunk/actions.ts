import { requireAction } from "../core/helpers/lookup.ts";
import { chosen, type Order } from "../core/order.ts";
import type { Answers } from "../core/outcome.ts";
import { text } from "../core/text.ts";
import { withAnswers } from "./mechanics/defence.ts";
import { draw, reload, unjam } from "./features/firearms.ts";
import {
  findPerson,
  requirePerson,
  requireWeapon,
  type Action,
  type Move,
  type Person,
  type XyberPlay,
  type Xyberpunk,
} from "./model/game.ts";
import { rollGunfire } from "./features/gunfire.ts";
import { damage, heal, refillLuck, rollDeathSave, rollStunSave, stabilize } from "./features/medicine.ts";
import { melee, rollBlow } from "./features/melee.ts";
import { escape, release } from "./features/moves.ts";
import { shoot } from "./features/shooting.ts";
import { skillCheck } from "./features/skill-check.ts";
import { resolveStrays } from "./mechanics/strays.ts";
import { crossZone, suppress } from "./features/suppression.ts";
import {
  aim,
  breakCover,
  declareStance,
  fastDraw,
  run,
  standUp,
  takeCover,
  task,
} from "./features/tactics.ts";
import { requireAwake } from "./mechanics/turn.ts";
import { MODES } from "./model/vocabulary.ts";

const ACTIONS: Readonly<Record<string, Action>> = {
  attack,
  reload,
  unjam,
  draw,
  aim,
  run,
  dodge: (play, actor, order) => declareStance(play, actor, order, "dodging"),
  parry: (play, actor, order) => declareStance(play, actor, order, "parrying"),
  fastDraw,
  takeCover,
  breakCover,
  crossZone,
  standUp,
  task,
  strike: unarmed("strike"),
  kick: unarmed("kick"),
  disarm: unarmed("disarm"),
  sweep: unarmed("sweep"),
  grapple: unarmed("grapple"),
  hold: unarmed("hold"),
  choke: unarmed("choke"),
  throw: unarmed("throw"),
  escape,
  release,
  check: skillCheck,
  stabilize,
  stunSave: rollStunSave,
  deathSave: rollDeathSave,
  damage,
  heal,
  refillLuck,
};

export function resolve(play: XyberPlay, order: Order): void {
  const actor = requirePerson(play.fighter(order.actor));
  const action = requireAction(ACTIONS, order, actor);
  play.title = text(`xyberpunk.action.${order.action}`);
  action(play, actor, order);
}

export function resume(play: XyberPlay, memo: Xyberpunk["memo"], answers: Answers): void {
  if (memo.kind === "strays") return resolveStrays(play, memo, answers);
  const actor = findPerson(play.situation, memo.actor);
  if (!actor) return play.note(text("refuse.gone"));
  if (memo.kind === "gunfire")
    return rollGunfire(play, actor, { ...memo, shots: withAnswers(memo.shots, answers) });
  for (const blow of withAnswers([memo], answers)) rollBlow(play, actor, blow);
}

function attack(play: XyberPlay, actor: Person, order: Order): void {
  const weapon = requireWeapon(actor, order);
  // Before the target is looked at, so that a sheet gives this as the reason.
  requireAwake(actor);
  if (weapon.type === "xyberMelee") {
    play.title = weapon.name;
    return melee(play, order, { actor, move: "strike", weapon });
  }
  const mode = chosen(order, "mode", MODES, "single");
  play.title = text("xyberpunk.title.withItem", {
    item: weapon.name,
    action: text(`xyberpunk.mode.${mode}`),
  });
  if (mode === "suppression") suppress(play, order, actor, weapon);
  else shoot(play, order, { actor, weapon, mode });
}

function unarmed(move: Move): Action {
  return (play, actor, order) => melee(play, order, { actor, move });
}
