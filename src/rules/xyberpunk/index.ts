import { actionsById, requireAction, type Action } from "../core/action.ts";
import { text } from "../core/text.ts";
import type { Answers } from "../core/outcome.ts";
import type { Order } from "../core/order.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { injuryOptions } from "./mechanics/damage.ts";
import { XYBERPUNK_BASICS } from "./basics.ts";
import { luckLeft } from "./derive/stats.ts";
import { onEvent } from "./features/schedule.ts";
import { budget } from "./mechanics/turn.ts";
import {
  findPerson,
  isPerson,
  requirePerson,
  type Xyberpunk,
  type Handler,
  type XyberPlay,
} from "./model/game.ts";
import { withAnswers } from "./mechanics/defence.ts";
import { rollBlow, STRIKE, KICK, DISARM, SWEEP, GRAPPLE, HOLD, CHOKE, THROW } from "./features/melee.ts";
import { rollGunfire } from "./features/gunfire.ts";
import { resolveStrays } from "./mechanics/strays.ts";
import { ATTACK } from "./features/attack.ts";
import { RELOAD, UNJAM, DRAW } from "./features/firearms.ts";
import {
  AIM,
  RUN,
  FAST_DRAW,
  TAKE_COVER,
  BREAK_COVER,
  STAND_UP,
  TASK,
  DODGE,
  PARRY,
} from "./features/tactics.ts";
import { CROSS_ZONE } from "./features/suppression.ts";
import { ESCAPE, RELEASE } from "./features/moves.ts";
import { CHECK } from "./features/skill-check.ts";
import { STABILIZE, STUN_SAVE, DEATH_SAVE, DAMAGE, HEAL, REFILL_LUCK } from "./features/medicine.ts";
import { cutLooseLinks } from "./mechanics/links.ts";

const ACTIONS = actionsById<Action<Handler>>([
  ATTACK,
  RELOAD,
  UNJAM,
  DRAW,
  AIM,
  RUN,
  FAST_DRAW,
  TAKE_COVER,
  BREAK_COVER,
  STAND_UP,
  TASK,
  CROSS_ZONE,
  ESCAPE,
  RELEASE,
  CHECK,
  STABILIZE,
  STUN_SAVE,
  DEATH_SAVE,
  DAMAGE,
  HEAL,
  REFILL_LUCK,
  DODGE,
  PARRY,
  STRIKE,
  KICK,
  DISARM,
  SWEEP,
  GRAPPLE,
  HOLD,
  CHOKE,
  THROW,
]);

export const XYBERPUNK: Ruleset<Xyberpunk> = {
  ...XYBERPUNK_BASICS,
  actions: ACTIONS,
  budget,
  luckLeft: (fighter) => (isPerson(fighter) ? luckLeft(fighter) : 0),
  injuries: injuryOptions,
  resolve,
  resume,
  onEvent,
  cutLooseLinks,
};

function resolve(play: XyberPlay, order: Order): void {
  const actor = requirePerson(play.fighter(order.actor));
  const action = requireAction(ACTIONS, order, actor);
  play.title = text(`xyberpunk.action.${order.action}`);
  action.run(play, actor, order);
}

function resume(play: XyberPlay, memo: Xyberpunk["memo"], answers: Answers): void {
  if (memo.kind === "strays") return resolveStrays(play, memo, answers);
  const actor = findPerson(play.situation, memo.actor);
  if (!actor) return play.note(text("refuse.gone"));
  if (memo.kind === "gunfire")
    return rollGunfire(play, actor, { ...memo, shots: withAnswers(memo.shots, answers) });
  for (const blow of withAnswers([memo], answers)) rollBlow(play, actor, blow);
}
