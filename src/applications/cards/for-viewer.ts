import type { Card } from "../../referee/card.ts";
import { maskCard } from "../../referee/secrets.ts";
import type { Viewer } from "../../rules/core/secrets.ts";
import { RULESET_UIS } from "../ruleset-uis.ts";
import type { Link } from "../sheets/sheet-rules.ts";

export function mayAnswer({ isGm, owns }: Viewer, fighter: string | null): boolean {
  return isGm || (fighter !== null && owns(fighter));
}

/** Whether a card waits for something that this user can give: an answer, dice, or the GM's word. */
export function asksOf({ state, parts }: Card, viewer: Viewer, user?: string): boolean {
  if (state !== "waiting") return (state === "asking" || state === "held") && viewer.isGm;
  return parts.some(
    ({ order, prompt, wanted }) =>
      (wanted && wanted.user === user) ||
      // A check that the GM has asked for is the players' to roll.
      (!(order?.asked && viewer.isGm) &&
        prompt?.questions.some(({ fighter }, i) => !prompt.picks[i] && mayAnswer(viewer, fighter))),
  );
}

/** The windows that a card leads on to. */
export function linksOn({ event, ruleset, state }: Card, { isGm }: Viewer): readonly Link[] {
  const endsAFight = event?.kind === "fightEnd" && state === "applied";
  return (endsAFight && RULESET_UIS[ruleset]?.afterFight?.(isGm)) || [];
}

/** Whether the tracker's own card would show a player a heading and nothing else. */
export function isBlankFor(card: Card, viewer: Viewer): boolean {
  if (card.parts.some(({ order, wanted }) => order ?? wanted) || linksOn(card, viewer).length > 0)
    return false;
  return maskCard(card, viewer).parts.every(
    ({ lines, prompt }) => lines.length === 0 && !prompt?.questions.some(({ fighter }) => fighter !== null),
  );
}
