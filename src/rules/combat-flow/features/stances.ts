import type { Action, NoChoices } from "../../core/action.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay, FlowRules, Handler } from "../model/game.ts";
import { metresLeft } from "../mechanics/movement.ts";
import type { Cost } from "../model/terms.ts";
import { pay } from "../mechanics/turn.ts";

/** The activities that only turn a condition on or off. */
export const STANCES = [
  { action: "takeCover", status: "inCover", active: true, glyph: "shield-halved" },
  { action: "leaveCover", status: "inCover", active: false, glyph: "person-walking-arrow-right" },
  { action: "dropProne", status: "prone", active: true, glyph: "person-falling" },
  { action: "standUp", status: "prone", active: false, glyph: "person" },
  { action: "sneak", status: "sneaking", active: true, glyph: "user-ninja" },
  { action: "stopSneaking", status: "sneaking", active: false, glyph: "user" },
] as const;

type Stance = (typeof STANCES)[number];

export function stanceCost({ action }: Stance, { costs }: FlowRules): Cost {
  if (action === "leaveCover") return "bonus";
  return action === "sneak" || action === "stopSneaking" ? "free" : costs[action];
}

export function stanceAction(stance: Stance): Action<Handler, never, NoChoices> {
  return { id: stance.action, run: (play, order, fighter) => changeStance(play, order, fighter, stance) };
}

function changeStance(play: FlowPlay, order: Order, fighter: FlowFighter, stance: Stance): void {
  const { situation } = play;
  const { action, status, active } = stance;
  const { name } = fighter;
  if (fighter.statuses.includes(status) === active) {
    const data = { name, status: text(`status.${status}`) };
    refuse(text(active ? "combat-flow.refuse.hasStatus" : "combat-flow.refuse.lacksStatus", data));
  }
  pay(play, order, fighter, stanceCost(stance, situation.rules));
  play.setStatus(fighter, status, active);
  if (action === "sneak" && situation.fight && metresLeft(fighter, situation) < 0)
    play.forbid(order, text("combat-flow.refuse.tooLateToSneak", { name }));

  play.title = text(`combat-flow.activity.${action}`);
  play.note(text(`combat-flow.stance.${action}`, { name }));
}
