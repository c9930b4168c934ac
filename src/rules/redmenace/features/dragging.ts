import type { Point } from "../../core/space.ts";
import { text, type Text } from "../../core/text.ts";
import { grantedAp, payFor, shortfall } from "../mechanics/action-points.ts";
import { isOwnTurn } from "../derive/cast.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import { influences } from "../mechanics/modifiers.ts";
import { arrive, measure } from "./movement.ts";
import { whyNotUse, keyOf, movesOf } from "../derive/moves.ts";
import { metresPerMove, SLACK } from "../derive/reach.ts";
import type { Steps } from "../model/steps.ts";

/**
 * Dragging a token on its own turn is the Move move, paid for once however many legs it takes. The token has
 * already gone, so a Move that is not allowed is pointed out and left to the GM. A token dragged at any other
 * time is being placed: it meets zones, but draws no attack.
 */
export function dragged(play: MenacePlay, mover: Combatant, from: Point): Steps {
  const scene = play.situation;
  if (!scene.space || !mover.place) return [];
  const start = { ...mover.place, ...from };
  const leg = scene.space.distance(start, mover.place);
  const moved = Math.max(mover.moved, leg);
  const acting = isOwnTurn(scene, mover) || grantedAp(mover) > 0;
  const unpaid = (): boolean => moved > mover.system.stride.upTo + SLACK;
  play.title = text("card.moves", { name: mover.name });

  if (acting && unpaid()) {
    const problem =
      buyMove(play, mover, moved - leg) ??
      (unpaid() && text("redmenace.refuse.tooFar", { squares: scene.rules.moveSquares }));
    if (problem) play.note(text("redmenace.card.illegalMove", { problem }), { about: mover.id, tone: "bad" });
  }

  const { forced, provoked: already } = mover.system.stride;
  const willing = unpaid() ? acting : !forced;
  const journey = measure(scene, mover, start);
  const provoked = journey.provoked.filter(({ watcher }) => willing && !already.includes(watcher.id));
  if (provoked.length > 0)
    play.update(mover, { stride: { provoked: [...already, ...provoked.map(({ watcher }) => watcher.id)] } });
  return arrive(play, mover, { ...journey, provoked });
}

/** Pays for a Move, or says why it cannot be. */
function buyMove(play: MenacePlay, mover: Combatant, before: number): Text | null {
  const scene = play.situation;
  const move = movesOf(scene, mover).find((each) => keyOf(each) === "move");
  if (!move) return text("refuse.missing", { key: "move" });
  const [pin] = influences(scene, mover, "pinned");
  if (pin) return text("redmenace.refuse.pinned", { name: mover.name, cause: pin.name });
  const bill = { moves: [move] as const, ap: move.system.ap };
  const problem = whyNotUse(mover, move) ?? shortfall(scene, mover, bill);
  if (problem) return problem;

  play.note(text("redmenace.card.uses", { name: mover.name, move: move.name }), { about: mover.id });
  payFor(play, mover, bill);
  const upTo = Math.max(before, mover.system.stride.upTo) + metresPerMove(scene);
  play.update(mover, { stride: { upTo, forced: false, provoked: [] } });
  return null;
}
