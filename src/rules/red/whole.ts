import { actionsById } from "../core/action.ts";
import type { FightEvent, Order } from "../core/order.ts";
import type { Answers } from "../core/outcome.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { profileOf } from "./derive/profile.ts";
import type { PersonAction } from "./features/action.ts";
import { ATTACK } from "./features/attack/attack.ts";
import { BACKDOOR, CLOAK, CONTROL, COPY_FILE, EYE_DEE, PATHFINDER } from "./features/netrun/abilities.ts";
import { withNetActions } from "./features/netrun/budget.ts";
import { TAKE_OVER } from "./features/netrun/take-over.ts";
import { cutLooseRuns, dropBrokenRuns, endDeadRuns } from "./features/netrun/connection.ts";
import { JACK_IN, JACK_OUT, SCANNER } from "./features/netrun/jacking.ts";
import { GO_TO, SLIDE } from "./features/netrun/moving.ts";
import { OPERATE_DEVICE, WATCH } from "./features/netrun/operating.ts";
import { REZ, RUN_ATTACKER, SWITCH_OFF, ZAP } from "./features/netrun/programs.ts";
import {
  BYPASS,
  CRACK_LOCK,
  LOAD_DECK,
  PLUG_IN,
  RESTORE_BACKUP,
  UNLOAD_DECK,
} from "./features/netrun/rig.ts";
import { carryOut } from "./features/netrun/tasks.ts";
import { startTurn, updateTracker } from "./features/netrun/tracker.ts";
import { REMOVE_VIRUS, VIRUS } from "./features/netrun/virus.ts";
import { RED } from "./index.ts";
import type { ResumeData, ResumeDataOf } from "./model/memo.ts";
import { isPerson, type Red, type RedPlay } from "./model/types.ts";
import type { PromptStep, Resumers } from "./features/action.ts";
import { wearOff } from "./mechanics/wearing-off.ts";

const NET_ACTIONS = actionsById<PersonAction>([
  LOAD_DECK,
  UNLOAD_DECK,
  PLUG_IN,
  RESTORE_BACKUP,
  CRACK_LOCK,
  BYPASS,
  SCANNER,
  JACK_IN,
  JACK_OUT,
  GO_TO,
  SLIDE,
  BACKDOOR,
  CONTROL,
  COPY_FILE,
  EYE_DEE,
  PATHFINDER,
  CLOAK,
  VIRUS,
  REMOVE_VIRUS,
  ZAP,
  REZ,
  SWITCH_OFF,
  OPERATE_DEVICE,
  WATCH,
]);

/** What an NPC's runner does in plain view. The rest is seen only by a player whom it touches. */
const IN_THE_ROOM: readonly string[] = [OPERATE_DEVICE.id, BYPASS.id];

const RESUMERS = [...NET_ACTIONS.values()].reduce<Resumers>(
  (all, action) => ({ ...all, ...action.resume }),
  {},
);

/** RED with netrunning. A browser fetches it only once its world has a use for that, and a forecast does without. */
export const WHOLE_RED: Ruleset<Red> = {
  ...RED,
  actions: actionsById([
    ...[...RED.actions.values()].filter((action) => action !== ATTACK),
    { ...ATTACK, choices: { ...ATTACK.choices, ...RUN_ATTACKER.choices } },
    ...NET_ACTIONS.values(),
    TAKE_OVER,
  ]),
  budget: (fighter, situation) => withNetActions(RED.budget(fighter, situation), fighter, situation),
  resolve,
  resume,
  onEvent,
  cutLooseLinks(play, when) {
    RED.cutLooseLinks?.(play, when);
    cutLooseRuns(play);
  },
  settle(play, movement) {
    endDeadRuns(play);
    dropBrokenRuns(play, movement);
  },
  updateTracker,
};

function resolve(play: RedPlay, order: Order): void {
  const { fight, gameTime, rules } = play.situation;
  const actor = play.fighter(order.actor);
  if (order.action === TAKE_OVER.id) return TAKE_OVER.run(play, order, actor);
  const isProgram = actor.items.some(({ id, type }) => id === order.item && type === "program");
  const action = order.action === ATTACK.id && isProgram ? RUN_ATTACKER : NET_ACTIONS.get(order.action);
  if (!action) return RED.resolve(play, order);

  if (!isPerson(actor)) refuse(text("refuse.unknownAction", { name: actor.name, action: order.action }));
  play.title = text(`red.action.${order.action}`);
  if (!fight) wearOff(play, actor, gameTime);
  action.run(play, order, profileOf(actor, rules));
  play.covert = !actor.player && !IN_THE_ROOM.includes(action.id) && !touchesAPlayer(play);
}

function touchesAPlayer({ outcome, situation }: RedPlay): boolean {
  const asked = outcome.prompt?.questions.map(({ fighter }) => fighter) ?? [];
  return [...outcome.lines.flatMap(({ about, secret }) => [about, secret]), ...asked].some(
    (id) => situation.fighters.get(id ?? "")?.player,
  );
}

function resume(play: RedPlay, memo: ResumeData, answers: Answers): void {
  if (memo.step !== "netTasks") return resumeStep(play, memo, answers);
  resume(play, memo.first, answers);
  carryOut(play, memo.tasks);
}

function resumeStep<Step extends PromptStep>(
  play: RedPlay,
  memo: ResumeDataOf<Step>,
  answers: Answers,
): void {
  const step: Step = memo.step;
  const carryOn: Resumers[Step] = RESUMERS[step];
  if (carryOn) carryOn(play, memo, answers);
  else RED.resume(play, memo, answers);
}

function onEvent(play: RedPlay, event: FightEvent): void {
  RED.onEvent(play, event);
  const line = event.kind === "turnStart" ? play.situation.fighters.get(event.fighter) : undefined;
  if (line?.type === "netCombatant") startTurn(play, line);
}
