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

let latest = { id: "", round: -1, stamp: "" };

/** Every action compares several stamps, which is quickest when they are the very same string. */
export function stampOf({ id }: Fight, round: number): string {
  if (latest.round !== round || latest.id !== id) latest = { id, round, stamp: `${id} ${round}` };
  return latest.stamp;
}
