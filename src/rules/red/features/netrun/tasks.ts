import type { Answers } from "../../../core/outcome.ts";
import { personAt } from "../../derive/lookup.ts";
import { isDemon, isIce, targetAt } from "../../derive/run.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import type { NetTask } from "../../model/net-tasks.ts";
import type { RedPlay } from "../../model/types.ts";
import { luckQuestion, resolveAttack } from "./combat.ts";
import { demonAction } from "./demons.ts";
import { meet } from "./ice.ts";

/**
 * Works through some tasks, each of which may put more at the front. When one has to ask somebody, about Luck or
 * about dodging a turret, the rest wait on the card.
 */
export function carryOut(play: RedPlay, first: readonly NetTask[]): void {
  const tasks = [...first];
  while (!play.prompt) {
    const task = tasks.shift();
    if (!task) return;
    const question =
      task.task === "attack" && task.luck === undefined && luckQuestion(play.situation, task.attack);
    if (question) return play.ask([question], { step: "netLuck", attack: task.attack, tasks });
    tasks.unshift(...perform(play, task));
  }
  if (tasks.length > 0) play.afterAnswer((first) => ({ step: "netTasks", first, tasks }));
}

export function answerLuck(
  play: RedPlay,
  { attack, tasks }: ResumeDataOf<"netLuck">,
  answers: Answers,
): void {
  carryOut(play, [{ task: "attack", attack, luck: Number(answers[0]?.[0] ?? 0) }, ...tasks]);
}

function perform(play: RedPlay, task: NetTask): NetTask[] {
  const { situation } = play;
  if (task.task === "attack") {
    resolveAttack(play, task.attack, task.luck);
    return [];
  }
  const entity = targetAt(situation, task.task === "meet" ? task.ice : task.demon);
  if (task.task === "demonTurn") return isDemon(entity) ? demonAction(play, entity) : [];
  const runner = personAt(situation, task.runner);
  return runner && isIce(entity) ? meet(play, entity, runner) : [];
}
