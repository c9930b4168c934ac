import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOf, oneOfGiven, textChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import type { Audience, Tone } from "../../core/outcome.ts";
import { refuse } from "../../core/refusal.ts";
import type { Library } from "../../core/situation.ts";
import { text, type Word } from "../../core/text.ts";
import {
  actionsLeft,
  hasExtraAttack,
  isTimed,
  record,
  roundOf,
  useActions,
  type Round,
} from "../mechanics/actions.ts";
import type { Timing } from "../model/actors.ts";
import { attacksOf, attackTitle } from "../derive/arsenal.ts";
import type { Combatant, FightState, SteelFight, SteelGear, SteelPlay } from "../model/game.ts";
import { shiftForEarlyCall } from "../mechanics/initiative.ts";
import { clockFace, secondsOnTimer, timingAt } from "../mechanics/timer.ts";
import { requireAble } from "../derive/vitals.ts";

export const MARKS = ["early", "onTime", "late"] as const;

export const TIMING_TONES: Readonly<Record<Timing, Tone>> = {
  undeclared: "plain",
  early: "good",
  onTime: "good",
  late: "bad",
  excused: "good",
};

export function requirePhase(play: SteelPlay, ...phases: FightState["phase"][]): SteelFight {
  const { fight } = play.situation;
  if (!fight || fight.round === 0) refuse(text("steel-and-chaos.refuse.noFight"));
  if (phases.includes(fight.state.phase)) return fight;
  const phase = text(`steel-and-chaos.phase.${fight.state.phase}`);
  return refuse(text("steel-and-chaos.refuse.wrongPhase", { phase }));
}

export const PLAN_CHOICES = defineChoices({ plan: textChoice() });

const DECLARE_CHOICES = defineChoices({ repeat: oneOfGiven() });

export const DECLARE = defineAction({
  id: "declare",
  choices: { ...PLAN_CHOICES, ...DECLARE_CHOICES },
  run: declare,
});

/** Calls out a plan. A second call replaces the first, and is timed afresh. */
function declare(play: SteelPlay, order: Order, fighter: Combatant): void {
  const fight = requirePhase(play, "declare");
  requireAble(fighter);
  const { rules, now, library } = play.situation;
  const attacks = attacksOf(fighter, library).map(({ id }) => id);
  const repeat = DECLARE_CHOICES.repeat(order, attacks) ?? "";
  const plan = PLAN_CHOICES.plan(order);
  const seconds = rules.timer && isTimed(fighter, rules) ? secondsOnTimer(fight.state, now) : null;
  const timing = seconds === null ? "onTime" : timingAt(seconds, rules);
  const stillExcused = timing === "late" && roundOf(fighter, fight).timing === "excused";

  play.title = text("steel-and-chaos.action.declare");
  record(play, fighter, { plan, repeat });
  announce(play, stillExcused ? "excused" : timing, seconds);
  for (const words of planOf(fighter, { plan, repeat }, library)) play.note(words, planAudience(fighter));
  setTiming(play, fight, fighter, stillExcused ? "excused" : timing);
  if (hasExtraAttack(fighter, fight, rules))
    play.note(text("steel-and-chaos.card.earnsExtra"), { tone: "good" });
}

const MARK_CHOICES = defineChoices({ timing: oneOf(MARKS, "onTime") });

export const MARK = defineAction({ id: "mark", choices: MARK_CHOICES, run: mark });

/** The GM's word on when a plan was called: the only one with the timer off, and a correction with it on. */
function mark(play: SteelPlay, order: Order, fighter: Combatant): void {
  play.requireGm(order);
  const fight = requirePhase(play, "declare", "resolve");
  const timing = MARK_CHOICES.timing(order);
  play.title = text("steel-and-chaos.action.mark");
  announce(play, timing, null);
  setTiming(play, fight, fighter, timing);
}

export const EXCUSE = defineAction({ id: "excuse", run: excuse });

/** Time spent on deciding what is in character costs nothing. */
function excuse(play: SteelPlay, order: Order, fighter: Combatant): void {
  play.requireGm(order);
  const fight = requirePhase(play, "declare", "resolve");
  if (roundOf(fighter, fight).timing !== "late")
    refuse(text("steel-and-chaos.refuse.notLate", { name: fighter.name }));
  play.title = text("steel-and-chaos.action.excuse");
  announce(play, "excused", null);
  setTiming(play, fight, fighter, "excused");
}

export const DETAIL = defineAction({ id: "detail", choices: PLAN_CHOICES, run: addDetail });

function addDetail(play: SteelPlay, order: Order, fighter: Combatant): void {
  const fight = requirePhase(play, "declare", "resolve", "extra");
  const { plan } = roundOf(fighter, requireDeclared(fighter, fight));
  const detail = PLAN_CHOICES.plan(order);
  play.title = text("steel-and-chaos.action.detail");
  play.note(detail || text("steel-and-chaos.card.aloud"), planAudience(fighter));
  record(play, fighter, { plan: [plan, detail].filter(Boolean).join("; ") });
}

export const REPLAN = defineAction({ id: "replan", choices: PLAN_CHOICES, run: replan });

/** Loses an action and the extra attack. Ruling: it does not take up the pass. */
function replan(play: SteelPlay, order: Order, fighter: Combatant): void {
  const fight = requireDeclared(fighter, requirePhase(play, "resolve"));
  requireAble(fighter);
  const left = actionsLeft(fighter, fight);
  if (left === 0) play.forbid(order, text("steel-and-chaos.refuse.noActions", { name: fighter.name }));
  const plan = PLAN_CHOICES.plan(order);
  play.title = text("steel-and-chaos.action.replan");
  play.note(plan || text("steel-and-chaos.card.aloud"), planAudience(fighter));
  dropRepeat(play, fight, fighter);
  record(play, fighter, { plan });
  useActions(play, fighter, Math.min(1, left));
}

export const HOLD = defineAction({ id: "hold", run: hold });

/** Ruling: a fighter may take no more passes, and keep what it has left for defence. */
function hold(play: SteelPlay, _order: Order, fighter: Combatant): void {
  const fight = requirePhase(play, "resolve");
  requireAble(fighter);
  if (roundOf(fighter, fight).holding) refuse(text("steel-and-chaos.refuse.holding", { name: fighter.name }));
  play.title = text("steel-and-chaos.action.hold");
  play.note(text("steel-and-chaos.card.holds", { name: fighter.name }));
  dropRepeat(play, fight, fighter);
  record(play, fighter, { holding: true });
}

/** A declared plan, in the player's own words and then as the attack that it repeats. */
export function planOf(
  fighter: Combatant,
  { plan, repeat }: Pick<Round, "plan" | "repeat">,
  library: Library<SteelGear>,
): Word[] {
  const attack = repeat ? attacksOf(fighter, library).find(({ id }) => id === repeat) : undefined;
  const allRound = attack && text("steel-and-chaos.card.repeat", { attack: attackTitle(attack) });
  return [plan, allRound].flatMap((words) => words || []);
}

/** Moves a fighter from one timing to another, with the initiative and the action that hang on each. */
export function setTiming(play: SteelPlay, fight: SteelFight, fighter: Combatant, timing: Timing): void {
  const before = roundOf(fighter, fight).timing;
  const gained = (wanted: Timing): number => Number(timing === wanted) - Number(before === wanted);
  record(play, fighter, { timing });
  shiftForEarlyCall(play, fighter, gained("early"));
  useActions(play, fighter, gained("late"));
}

function announce(play: SteelPlay, timing: Timing, seconds: number | null): void {
  const detail = seconds === null ? "" : clockFace(seconds);
  play.verdict(TIMING_TONES[timing], text(`steel-and-chaos.timing.${timing}`), { detail });
}

function dropRepeat(play: SteelPlay, fight: SteelFight, fighter: Combatant): void {
  if (hasExtraAttack(fighter, fight, play.situation.rules))
    play.note(text("steel-and-chaos.card.losesExtra"), { tone: "bad" });
  record(play, fighter, { repeat: "" });
}

function requireDeclared(fighter: Combatant, fight: SteelFight): SteelFight {
  if (roundOf(fighter, fight).timing !== "undeclared") return fight;
  return refuse(text("steel-and-chaos.refuse.undeclared", { name: fighter.name }));
}

/** An NPC's plan is the GM's to know. */
function planAudience({ id }: Combatant): Audience {
  return { secret: id };
}
