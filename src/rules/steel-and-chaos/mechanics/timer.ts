import type { Timing } from "../model/actors.ts";
import type { FightState, HouseRules, SteelPlay } from "../model/game.ts";

function elapsed({ runningSince, bankedTime }: FightState, now: number): number {
  // A new referee's clock may be behind the one that started the timer.
  return bankedTime + (runningSince === null ? 0 : Math.max(0, Math.round(now) - runningSince));
}

/** Whole seconds, as the table sees them. */
export function secondsOnTimer(state: FightState, now: number): number {
  return Math.floor(elapsed(state, now) / 1000);
}

export function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Ruling: both marks themselves are on time. */
export function timingAt(seconds: number, { earlySeconds, lateSeconds }: HouseRules): Timing {
  if (seconds < earlySeconds) return "early";
  return seconds > lateSeconds ? "late" : "onTime";
}

export function runTimer(play: SteelPlay): void {
  play.updateFight({ runningSince: Math.round(play.situation.now) });
}

export function stopTimer(play: SteelPlay, state: FightState): void {
  play.updateFight({ bankedTime: elapsed(state, play.situation.now), runningSince: null });
}
