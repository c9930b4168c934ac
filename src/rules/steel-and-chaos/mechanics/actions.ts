import { clamp } from "../../core/data.ts";
import type { Order } from "../../core/order.ts";
import type { Budget } from "../../core/ruleset.ts";
import { METRES_PER_FOOT } from "../../core/space.ts";
import { text, type Text } from "../../core/text.ts";
import { ROUND, type CombatantData } from "../model/actors.ts";
import { feetPerAction } from "../derive/distance.ts";
import type { Combatant, HouseRules, SteelFight, SteelPlay, SteelSituation } from "../model/game.ts";
import { isOut, requireAble } from "../derive/vitals.ts";

export type Round = typeof ROUND.initial;

/** A fighter's record of the current round. A new one starts with what the last one borrowed already used. */
export function roundOf({ system: { round, actions } }: Combatant, fight: SteelFight): Round {
  const age = round.fight === fight.id ? fight.round - round.number : null;
  if (age === 0) return { ...round };
  const used = age === 1 ? Math.max(0, round.used - actions) : 0;
  return { ...ROUND.initial, fight: fight.id, number: fight.round, used };
}

export function record(play: SteelPlay, fighter: Combatant, changes: Partial<Round>): void {
  const { fight } = play.situation;
  if (fight) play.update<CombatantData>(fighter, { round: { ...roundOf(fighter, fight), ...changes } });
}

export function actionsLeft(fighter: Combatant, fight: SteelFight): number {
  return Math.max(0, fighter.system.actions - roundOf(fighter, fight).used);
}

export function actionsBorrowed(fighter: Combatant, fight: SteelFight): number {
  return Math.max(0, roundOf(fighter, fight).used - fighter.system.actions);
}

/** Where one more action would come from. Ruling: no more than one round's worth can be borrowed. */
export function nextAction(fighter: Combatant, fight: SteelFight | null): "own" | "borrowed" | null {
  if (!fight || actionsLeft(fighter, fight) > 0) return "own";
  return actionsBorrowed(fighter, fight) < fighter.system.actions ? "borrowed" : null;
}

/** Uses actions up, borrowing any that are lacking. A negative number gives them back. */
export function useActions(play: SteelPlay, fighter: Combatant, actions: number): void {
  const { fight } = play.situation;
  if (!fight || actions === 0) return;
  const [left, borrowed] = [actionsLeft(fighter, fight), actionsBorrowed(fighter, fight)];
  record(play, fighter, {
    used: clamp(roundOf(fighter, fight).used + actions, 0, 2 * fighter.system.actions),
  });
  play.showChange(fighter, text("steel-and-chaos.budget.actions"), left, actionsLeft(fighter, fight));
  play.showChange(
    fighter,
    text("steel-and-chaos.budget.borrowed"),
    borrowed,
    actionsBorrowed(fighter, fight),
  );
}

export function isTimed(fighter: Combatant, rules: HouseRules): boolean {
  return fighter.player || rules.timerForNpcs;
}

export function hasExtraAttack(fighter: Combatant, fight: SteelFight, rules: HouseRules): boolean {
  const { repeat, timing } = roundOf(fighter, fight);
  const earned = timing === "early" || (!rules.repeatNeedsEarly && isTimed(fighter, rules));
  return repeat !== "" && earned && !isOut(fighter);
}

interface ActionCost {
  readonly actions: number;
  /** The id of the attack, if it is one. */
  readonly attack?: string;
}

/** Pays for what a fighter does with its pass. Ruling: it then sits out a pass for each action after the first. */
export function takePass(play: SteelPlay, order: Order, fighter: Combatant, cost: ActionCost): void {
  requireAble(fighter);
  const { fight } = play.situation;
  if (!fight) return;
  const { phase, pass } = fight.state;
  if (phase === "positions" || phase === "declare") play.forbid(order, text("steel-and-chaos.refuse.notYet"));
  else play.requireTurn(order, fighter);

  const { repeat } = roundOf(fighter, fight);
  const isRepeat = repeat === cost.attack;
  if (phase === "extra" && isRepeat && hasExtraAttack(fighter, fight, play.situation.rules)) {
    play.note(text("steel-and-chaos.card.extraAttack"));
    return record(play, fighter, { repeat: "" });
  }

  const obstacle = obstacleTo(cost, fighter, fight);
  if (obstacle) play.forbid(order, obstacle);
  useActions(play, fighter, Math.min(cost.actions, actionsLeft(fighter, fight)));
  record(play, fighter, { readyIn: pass + cost.actions });
}

function obstacleTo({ actions, attack }: ActionCost, fighter: Combatant, fight: SteelFight): Text | null {
  const { name } = fighter;
  const { repeat, readyIn, holding } = roundOf(fighter, fight);
  if (repeat !== "" && repeat !== attack) return text("steel-and-chaos.refuse.offPlan", { name });
  const left = actionsLeft(fighter, fight);
  if (left === 0) return text("steel-and-chaos.refuse.noActions", { name });
  if (holding) return text("steel-and-chaos.refuse.holding", { name });
  if (readyIn > fight.state.pass) return text("steel-and-chaos.refuse.acted", { name, pass: readyIn });
  return left < actions ? text("steel-and-chaos.refuse.tooFewActions", { name, actions, left }) : null;
}

export function actionsText(actions: number): Text {
  if (actions === 0) return text("steel-and-chaos.cost.free");
  return actions === 1 ? text("steel-and-chaos.cost.one") : text("steel-and-chaos.cost.many", { actions });
}

export function budget(fighter: Combatant, { fight, rules }: SteelSituation): Budget {
  if (!fight) return { parts: [], movement: null };
  const left = actionsLeft(fighter, fight);
  const borrowed = actionsBorrowed(fighter, fight);
  const parts = [{ label: text("steel-and-chaos.budget.actions"), left, spent: left === 0 }];
  if (borrowed > 0)
    parts.push({ label: text("steel-and-chaos.budget.borrowed"), left: borrowed, spent: true });
  if (hasExtraAttack(fighter, fight, rules))
    parts.push({ label: text("steel-and-chaos.budget.extra"), left: 1, spent: false });
  const metres = feetPerAction(fighter) * METRES_PER_FOOT;
  return { parts, movement: fight.state.phase === "positions" ? null : { walk: metres, run: metres } };
}
