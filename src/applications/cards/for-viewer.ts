import type { Card } from "../../referee/card.ts";
import { maskCard } from "../../referee/secrets.ts";
import type { Viewer } from "../../rules/core/secrets.ts";

export function mayAnswer({ isGm, owns }: Viewer, fighter: string | null): boolean {
  return isGm || (fighter !== null && owns(fighter));
}

/** Whether a card waits for something that this user can give: an answer, or the GM's leave. */
export function asksOf({ state, parts }: Card, viewer: Viewer): boolean {
  if (state !== "waiting") return state === "asking" && viewer.isGm;
  return parts.some(({ prompt }) =>
    prompt?.questions.some(({ fighter }, i) => !prompt.picks[i] && mayAnswer(viewer, fighter)),
  );
}

/** Whether the tracker's own card would show a player a heading and nothing else. */
export function isBlankFor(card: Card, viewer: Viewer): boolean {
  if (card.parts.some(({ order }) => order)) return false;
  return maskCard(card, viewer).parts.every(
    ({ lines, prompt }) => lines.length === 0 && !prompt?.questions.some(({ fighter }) => fighter !== null),
  );
}
