import type { Fight, Situation } from "./situation.ts";

/** Names one round of one fight. What is stored with a stamp goes stale by itself, so a turn change writes nothing. */
export function stampOf({ id, round }: Pick<Fight, "id" | "round">): string {
  return `${id}:${round}`;
}

export function isThisRound(
  { fight }: Pick<Situation, "fight">,
  { stamp }: { readonly stamp: string },
): boolean {
  return fight !== null && stamp === stampOf(fight);
}
