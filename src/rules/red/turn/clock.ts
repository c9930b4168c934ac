import type { Fight } from "../../core/situation.ts";
import type { RedSituation } from "../types.ts";

export const MINUTE = 60;
export const DAY = 24 * 60 * MINUTE;

const ROUND_MILLISECONDS = 3000;

/** Names this Round. Our ruling: outside a combat, a Round is three seconds of real time. */
export function roundStamp({ fight, now }: Pick<RedSituation, "fight" | "now">): string {
  return fight ? stampOf(fight, fight.round) : String(Math.floor(now / ROUND_MILLISECONDS));
}

export function turnStamp(fight: Fight): string {
  return `${stampOf(fight, fight.round)} ${fight.current ?? ""}`;
}

/** Names the Round in which a fighter's next Turn will come. */
export function nextTurnStamp(fight: Fight, fighter: string): string {
  return stampOf(fight, fight.round + (isStillToAct(fight, fighter) ? 0 : 1));
}

export function isStillToAct({ order, current }: Fight, fighter: string): boolean {
  return order.indexOf(fighter) > order.indexOf(current ?? "");
}

export function stampOf(fight: Fight, round: number): string {
  return `${fight.id} ${round}`;
}
