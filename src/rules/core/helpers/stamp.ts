import type { Fight, Situation } from "../situation.ts";

/** One action asks for the same stamp many times, and a forecast plays millions of actions. */
let latest = { id: "", round: -1, stamp: "" };

/** Names one round of one fight. What is stored with a stamp goes stale by itself, so a turn change writes nothing. */
export function stampOf({ id, round }: Pick<Fight, "id" | "round">): string {
  if (latest.round !== round || latest.id !== id) latest = { id, round, stamp: `${id}:${round}` };
  return latest.stamp;
}

export function isThisRound(
  { fight }: Pick<Situation, "fight">,
  { stamp }: { readonly stamp: string },
): boolean {
  return fight !== null && stamp === stampOf(fight);
}
