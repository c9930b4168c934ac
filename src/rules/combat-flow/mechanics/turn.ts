import type { Order } from "../../core/order.ts";
import { initialData, type DataOf } from "../../core/shape.ts";
import type { Fight } from "../../core/situation.ts";
import { text } from "../../core/text.ts";
import { TURN } from "../model/actors.ts";
import type { FlowFighter, FlowPlay, FlowSituation } from "../model/game.ts";
import type { Cost } from "../model/terms.ts";

type Spent = DataOf<typeof TURN>;

const NOTHING_SPENT = initialData(TURN);

/** What a fighter has spent in this round's turn. */
export function spent({ system: { turn } }: FlowFighter, { fight }: FlowSituation): Spent {
  return turn.fight === fight?.id && turn.round === fight.round ? turn : NOTHING_SPENT;
}

export function spend(play: FlowPlay, fighter: FlowFighter, more: Partial<Spent>): void {
  const { fight } = play.situation;
  if (!fight) return;
  const turn = { ...spent(fighter, play.situation), ...more, fight: fight.id, round: fight.round };
  play.update(fighter, { turn });
}

/** Pays for an activity. Even a free one needs the fighter's own turn. */
export function pay(play: FlowPlay, order: Order, fighter: FlowFighter, cost: Cost): void {
  play.requireTurn(order, fighter);
  if (cost === "free") return;
  if (spent(fighter, play.situation)[cost]) {
    const what = text(`combat-flow.cost.${cost}`);
    play.forbid(order, text("combat-flow.refuse.spent", { name: fighter.name, what }));
  }
  spend(play, fighter, { [cost]: true });
}

/** Our ruling: Interact and Taunt can each be done once a turn, whatever they cost. */
export function payOnce(
  play: FlowPlay,
  order: Order,
  fighter: FlowFighter,
  kind: "interact" | "taunt",
): void {
  pay(play, order, fighter, play.situation.rules.costs[kind]);
  if (spent(fighter, play.situation)[kind])
    play.forbid(order, text("combat-flow.refuse.once", { activity: text(`combat-flow.activity.${kind}`) }));
  spend(play, fighter, { [kind]: true });
}

/** The round in which a fighter's latest turn began. It is 0 before their first. */
export function roundOfLastTurn({ id }: FlowFighter, { round, current, order }: Fight): number {
  const stillToAct = order.indexOf(id) > (current === null ? -1 : order.indexOf(current));
  return stillToAct ? Math.max(0, round - 1) : round;
}

/** Our ruling: one reaction, there from the start of the fight and regained as the fighter's turn starts. */
export function hasReaction(fighter: FlowFighter, { fight, rules }: FlowSituation): boolean {
  if (!fight || rules.reactions === "unlimited") return true;
  const { reacted } = fighter.system;
  return reacted.fight !== fight.id || reacted.round !== roundOfLastTurn(fighter, fight);
}

export function spendReaction(play: FlowPlay, fighter: FlowFighter): void {
  const { fight, rules } = play.situation;
  if (!fight || rules.reactions === "unlimited") return;
  play.update(fighter, { reacted: { fight: fight.id, round: roundOfLastTurn(fighter, fight) } });
}
