import type { Budget } from "../../../core/ruleset.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Word } from "../../../core/text.ts";
import { lookUp } from "../../derive/lookup.ts";
import { profileOf } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { runOf, type Run } from "../../derive/run.ts";
import { requireAwake, spend, whyNoAction } from "../../mechanics/budget.ts";
import { roundStamp } from "../../mechanics/clock.ts";
import { hazardsOf } from "../../mechanics/conditions.ts";
import { updatePerson } from "../../mechanics/update.ts";
import {
  isPerson,
  type Person,
  type RedFighter,
  type RedOrder,
  type RedPlay,
  type RedSituation,
} from "../../model/types.ts";

type NetTurn = Person["system"]["netTurn"];

/** Being slowed never leaves fewer. */
const FEWEST_NET_ACTIONS = 2;

export function netTurnOf({ system: { netTurn } }: Person, situation: RedSituation): NetTurn {
  const stamp = roundStamp(situation);
  return situation.fight && netTurn.stamp === stamp
    ? netTurn
    : { ...netTurn, stamp, actions: 0, slid: false };
}

export function netActionsOf(runner: Person, situation: RedSituation): number {
  const usual = lookUp(situation, "net-actions", rankIn(runner, "netrunner"));
  const lost = runner.system.netTurn.slowed.filter((stamp) => stamp === roundStamp(situation)).length;
  return Math.max(Math.min(usual, FEWEST_NET_ACTIONS), usual - lost);
}

/** None, once the Turn's Action has gone on something else. Outside a combat they are not counted. */
export function netActionsLeft(runner: Person, situation: RedSituation): number {
  if (!situation.fight) return Infinity;
  const { actions } = netTurnOf(runner, situation);
  if (actions === 0 && whyNoAction(profileOf(runner, situation.rules), situation, "whole")) return 0;
  return Math.max(0, netActionsOf(runner, situation) - actions);
}

/** With no Virtuality the body is unconscious all along, so only a real knockout counts. */
export function isKnockedOut(runner: Person): boolean {
  const { run, wakesAt } = runner.system;
  if (!runner.statuses.includes("unconscious")) return false;
  return !run.blind || wakesAt !== null || hazardsOf(runner, "sleep").length > 0;
}

/** For anything that a runner does inside an architecture, free or not. */
export function requireRun(play: RedPlay, order: RedOrder, runner: Person): Run {
  const run = runOf(play.situation, runner) ?? refuse(text("red.net.refuse.notIn", { name: runner.name }));
  if (isKnockedOut(runner)) requireAwake(runner);
  play.requireTurn(order, runner);
  return run;
}

export function requireNetAction(play: RedPlay, order: RedOrder, runner: Person): void {
  const { situation } = play;
  if (netActionsLeft(runner, situation) > 0) return;
  const isFirst = netTurnOf(runner, situation).actions === 0;
  const spent = isFirst ? whyNoAction(profileOf(runner, situation.rules), situation, "whole") : null;
  play.forbid(order, spent ?? text("red.net.refuse.noActions", { name: runner.name }));
}

/** NET Actions replace the Turn's Action, so the first of them spends it. */
export function spendNetActions(play: RedPlay, runner: Person, count: number): void {
  if (!play.situation.fight || count === 0) return;
  const turn = netTurnOf(runner, play.situation);
  spend(play, runner, { acted: true });
  updatePerson(play, runner, { netTurn: { ...turn, actions: turn.actions + count } });
}

export function takeNetAction(play: RedPlay, order: RedOrder, runner: Person): void {
  requireNetAction(play, order, runner);
  spendNetActions(play, runner, 1);
}

/** A runner's turn bar shows NET Actions where the Action would be, unless that has gone on something else. */
export function withNetActions(budget: Budget, fighter: RedFighter, situation: RedSituation): Budget {
  if (!situation.fight || !isPerson(fighter)) return budget;
  const begun = netTurnOf(fighter, situation).actions > 0;
  if (!begun && !fighter.system.run.architecture) return budget;
  const left = netActionsLeft(fighter, situation);
  if (!begun && left === 0) return budget;
  const all = netActionsOf(fighter, situation);
  const part = {
    label: text("red.field.netActions"),
    left: text("red.net.outOf", { left, all }),
    spent: left === 0,
  };
  const parts = budget.parts
    .filter(({ label }) => !hasKey(label, "red.budget.attacks"))
    .map((each) => (hasKey(each.label, "red.budget.action") ? part : each));
  return { ...budget, parts };
}

function hasKey(label: Word, key: string): boolean {
  return typeof label === "object" && "key" in label && label.key === key;
}
