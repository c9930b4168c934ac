import type { Fight } from "../../core/situation.ts";
import { stampOf } from "../../core/helpers/stamp.ts";
import type { RedSituation } from "../model/types.ts";

export const MINUTE = 60;
export const DAY = 24 * 60 * MINUTE;
export const WEEK_DAYS = 7;
export const MONTH = 30 * DAY;

const ROUND_MILLISECONDS = 3000;

/** Names this Round. Our ruling: outside a combat, a Round is three seconds of real time. */
export function roundStamp({ fight, now }: Pick<RedSituation, "fight" | "now">): string {
  return fight ? stampOf(fight) : String(Math.floor(now / ROUND_MILLISECONDS));
}

export function turnStamp(fight: Fight): string {
  return `${stampOf(fight)} ${fight.current ?? ""}`;
}

/** Names the Round in which a fighter's next Turn will come. */
export function nextTurnStamp(fight: Fight, fighter: string): string {
  return stampOf({ id: fight.id, round: fight.round + (isStillToAct(fight, fighter) ? 0 : 1) });
}

export function isStillToAct({ order, current }: Fight, fighter: string): boolean {
  return order.indexOf(fighter) > order.indexOf(current ?? "");
}
