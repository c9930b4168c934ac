import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { requireClearLine, touching } from "../../core/helpers/sight.ts";
import { distanceBetween } from "../../core/situation.ts";
import { METRES_PER_FOOT } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import type { Combatant, SteelPlay } from "../model/game.ts";

/** Whole feet, so that 60 ft is still 60 after its trip through metres, and the card shows what was judged. */
export function toFeet(metres: number): number {
  return Math.round(metres / METRES_PER_FOOT);
}

/** The typed range, or else the measured one. With neither, the sender is asked. */
export function feetTo(play: SteelPlay, order: Order, from: Combatant, to: Combatant): number {
  const metres = order.range ?? distanceBetween(play.situation, from, to);
  if (metres === null) refuse(text("refuse.noRange"), "range");
  const feet = toFeet(metres);
  const key = order.range === undefined ? "steel-and-chaos.card.range" : "steel-and-chaos.card.typedRange";
  play.note(text(key, { feet }), { about: to.id, quiet: true });
  return feet;
}

/** Ruling: melee reaches a token that touches the attacker's. With no map, the table decides. */
export function requireReach(play: SteelPlay, order: Order, from: Combatant, to: Combatant): void {
  if (touching(play.situation, from.place, to.place) === false)
    play.forbid(order, text("refuse.outOfReach", { name: to.name }));
  requireClearLine(play, order, from.place, to);
}

/** Spd × 5 yards in a round, shared evenly among its actions. */
export function feetPerAction({ system }: Combatant): number {
  return Math.floor((system.attributes.spd * 15) / system.actions);
}
