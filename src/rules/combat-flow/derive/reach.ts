import type { Order } from "../../core/order.ts";
import { touching } from "../../core/helpers/sight.ts";
import { distanceBetween } from "../../core/situation.ts";
import { text } from "../../core/text.ts";
import type { FlowFighter, FlowPlay, FlowSituation } from "../model/game.ts";

/** Our ruling: Melee Range is this many metres, or a token that touches yours. */
export const MELEE_RANGE = 2;

/** The metres between two fighters, typed or measured, or null when there is no way to tell. */
export function gap(situation: FlowSituation, a: FlowFighter, b: FlowFighter, typed?: number): number | null {
  if (typed !== undefined) return typed;
  const metres = distanceBetween(situation, a, b);
  return touching(situation, a.place, b.place) && metres !== null ? Math.min(metres, MELEE_RANGE) : metres;
}

export function tenths(metres: number): number {
  return Math.round(metres * 10) / 10;
}

export function requireWithin(play: FlowPlay, order: Order, metres: number, reach: number): void {
  if (tenths(metres) <= reach) return;
  play.forbid(order, text("combat-flow.refuse.tooFar", { metres: tenths(metres), reach }));
}

/** The metres to an order's target. With nothing to measure, the sender is asked. */
export function rangeTo(play: FlowPlay, order: Order, from: FlowFighter, to: FlowFighter): number {
  const typedOrMeasured = play.range(order, from, to);
  return gap(play.situation, from, to, order.range) ?? typedOrMeasured;
}
