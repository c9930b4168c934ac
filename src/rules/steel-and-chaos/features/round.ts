import { defineAction } from "../../core/action.ts";
import { fightersOf } from "../../core/helpers/lookup.ts";
import type { FightEvent, Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { initialData } from "../../core/shape.ts";
import { text } from "../../core/text.ts";
import { actionsLeft, hasExtraAttack, isTimed, record, roundOf, useActions } from "../mechanics/actions.ts";
import { ROUND, type CombatantData } from "../model/actors.ts";
import { requirePhase, setTiming } from "./declaration.ts";
import { FIGHT_STATE, type Combatant, type SteelFight, type SteelPlay } from "../model/game.ts";
import { lineUp, rollFor } from "../mechanics/initiative.ts";
import { clockFace, runTimer, secondsOnTimer, stopTimer, timingAt } from "../mechanics/timer.ts";
import { isOut } from "../derive/vitals.ts";
import { takeStock } from "../../core/helpers/aftermath.ts";
import { AFTERMATH } from "./aftermath.ts";

/** A round is positions, then initiative and declarations against the timer, then passes, then extra attacks. */
export function onEvent(play: SteelPlay, event: FightEvent): void {
  const { fight } = play.situation;
  if (!fight) return;
  if (event.kind === "initiative") rollFor(play, fight, fightersOf(play.situation, event.fighters));
  else if (event.kind === "fightStart") takePositions(play, 1);
  else if (event.kind === "fightEnd") endFight(play, fight);
  else if (event.kind === "next") advance(play, fight);
}

export const START_TIMER = defineAction({ id: "startTimer", run: startTimer });

function startTimer(play: SteelPlay, order: Order): void {
  speakForTheTable(play, order);
  const fight = requirePhase(play, "positions", "declare");
  if (!play.situation.rules.timer) refuse(text("steel-and-chaos.refuse.noTimer"));
  if (fight.state.phase === "positions") return openDeclarations(play, fight);
  if (fight.state.runningSince !== null) refuse(text("steel-and-chaos.refuse.timerRunning"));
  runTimer(play);
  showTimer(play, fight, "steel-and-chaos.card.timerResumed");
}

export const PAUSE_TIMER = defineAction({ id: "pauseTimer", run: pauseTimer });

function pauseTimer(play: SteelPlay, order: Order): void {
  speakForTheTable(play, order);
  const fight = requirePhase(play, "declare");
  if (fight.state.runningSince === null) refuse(text("steel-and-chaos.refuse.timerStopped"));
  stopTimer(play, fight.state);
  showTimer(play, fight, "steel-and-chaos.card.timerPaused");
}

export const END_ROUND = defineAction({ id: "endRound", run: endRound });

/** Skips what is left of the passes. */
function endRound(play: SteelPlay, order: Order): void {
  speakForTheTable(play, order);
  startNextRound(play, requirePhase(play, "resolve", "extra"));
}

/** The GM sends these orders for any fighter, and the card is about none of them. */
function speakForTheTable(play: SteelPlay, order: Order): void {
  play.requireGm(order);
  play.impersonal = true;
}

function advance(play: SteelPlay, fight: SteelFight): void {
  if (fight.state.phase === "positions") return openDeclarations(play, fight);
  if (fight.state.phase === "declare") closeDeclarations(play, fight);
  else closeTurn(play, fight);
  const next = nextInPass(play, fight) ?? nextExtraAttacker(play, fight);
  if (next) play.giveTurn({ round: fight.round, current: next.id });
  else startNextRound(play, fight);
}

function takePositions(play: SteelPlay, round: number): void {
  play.title = text("card.round", { round });
  play.note(text("steel-and-chaos.card.positions"));
  play.updateFight(initialData(FIGHT_STATE));
  play.giveTurn({ round, current: null });
}

function openDeclarations(play: SteelPlay, fight: SteelFight): void {
  const { timer, earlySeconds, lateSeconds } = play.situation.rules;
  const marks = { early: clockFace(earlySeconds), late: clockFace(lateSeconds) };
  play.title = text("steel-and-chaos.phase.declare");
  play.note(timer ? text("steel-and-chaos.card.declareTimed", marks) : text("steel-and-chaos.card.declare"));
  play.updateFight({ phase: "declare" });
  if (timer) runTimer(play);
  rollForTheRest(play, fight);
}

/** Ruling: whoever has not called by now is late if the timer says so, and is never early. */
function closeDeclarations(play: SteelPlay, fight: SteelFight): void {
  const { rules, now } = play.situation;
  const overdue = rules.timer && timingAt(secondsOnTimer(fight.state, now), rules) === "late";
  play.title = text("steel-and-chaos.phase.resolve");
  play.note(text("steel-and-chaos.card.resolve"));
  stopTimer(play, fight.state);
  rollForTheRest(play, fight);
  for (const fighter of standing(play, fight)) {
    if (!isTimed(fighter, rules) || roundOf(fighter, fight).timing !== "undeclared") continue;
    if (overdue) play.note(text("steel-and-chaos.timing.late"), { about: fighter.id, tone: "bad" });
    setTiming(play, fight, fighter, overdue ? "late" : "onTime");
  }
  play.updateFight({ phase: "resolve", pass: 1 });
}

/** Ruling: a pass that goes by unused still costs its action, so that every round comes to an end. */
function closeTurn(play: SteelPlay, fight: SteelFight): void {
  const { phase, pass } = fight.state;
  const fighter = standing(play, fight).find(({ id }) => id === fight.current);
  if (!fighter) return;
  if (phase === "extra") return record(play, fighter, { repeat: "" });
  if (!hasPassesLeft(fighter, fight) || roundOf(fighter, fight).readyIn > pass) return;
  play.title = text("steel-and-chaos.card.pass", { pass });
  play.note(text("steel-and-chaos.card.waits"), { about: fighter.id });
  useActions(play, fighter, 1);
  record(play, fighter, { readyIn: pass + 1 });
}

function nextInPass(play: SteelPlay, fight: SteelFight): Combatant | undefined {
  const waiting = standing(play, fight).filter((fighter) => hasPassesLeft(fighter, fight));
  if (fight.state.phase !== "resolve" || waiting.length === 0) return undefined;
  const readyIn = (fighter: Combatant): number => roundOf(fighter, fight).readyIn;
  const pass = Math.max(fight.state.pass, Math.min(...waiting.map(readyIn)));
  play.title ??= text("steel-and-chaos.card.pass", { pass });
  play.updateFight({ pass });
  return waiting.find((fighter) => readyIn(fighter) <= pass);
}

function nextExtraAttacker(play: SteelPlay, fight: SteelFight): Combatant | undefined {
  const next = standing(play, fight).find((fighter) => hasExtraAttack(fighter, fight, play.situation.rules));
  if (!next) return undefined;
  play.title ??= text("steel-and-chaos.phase.extra");
  play.updateFight({ phase: "extra" });
  return next;
}

function startNextRound(play: SteelPlay, fight: SteelFight): void {
  for (const fighter of lineUp(play.situation, fight)) {
    play.setStatus(fighter, "evading", false);
    if (fighter.initiative !== null) play.setInitiative(fighter, null);
  }
  takePositions(play, fight.round + 1);
}

function endFight(play: SteelPlay, fight: SteelFight): void {
  takeStock(play, AFTERMATH);
  for (const fighter of lineUp(play.situation, fight)) {
    play.setStatus(fighter, "evading", false);
    play.update<CombatantData>(fighter, { round: ROUND.initial });
  }
}

function rollForTheRest(play: SteelPlay, fight: SteelFight): void {
  rollFor(
    play,
    fight,
    standing(play, fight).filter(({ initiative }) => initiative === null),
  );
}

function standing(play: SteelPlay, fight: SteelFight): Combatant[] {
  return lineUp(play.situation, fight).filter((fighter) => !isOut(fighter));
}

function hasPassesLeft(fighter: Combatant, fight: SteelFight): boolean {
  return actionsLeft(fighter, fight) > 0 && !roundOf(fighter, fight).holding;
}

function showTimer(play: SteelPlay, { state }: SteelFight, key: string): void {
  play.title = text("steel-and-chaos.phase.declare");
  play.note(text(key, { time: clockFace(secondsOnTimer(state, play.situation.now)) }));
}
