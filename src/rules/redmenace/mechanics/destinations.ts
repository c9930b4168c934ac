import { refuse } from "../../core/refusal.ts";
import { isWalled } from "../../core/helpers/sight.ts";
import type { Place, Point } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import { influences } from "./modifiers.ts";
import { inMelee, metresPerMove, placeOf, placesBeside, SLACK, squareAt, stepTo } from "../derive/reach.ts";
import type { Intent } from "./targeting.ts";

function moves({ move }: Intent, who: "user" | "target"): boolean {
  return move.system.effects.some(({ kind, on }) => (kind === "move" || kind === "push") && on === who);
}

/** Where the user will stand. A move that closes in on a target finds its own way there. */
export function userDestination(
  play: MenacePlay,
  intent: Intent,
  target: Combatant | undefined,
): Place | null {
  const scene = play.situation;
  const { order, user, move } = intent;
  const place = placeOf(scene, user);
  if (!moves(intent, "user")) return place;
  const attacks = move.system.attack.roll !== "none";
  if (!attacks) requireFree(play, user);
  if (!place || influences(scene, user, "pinned").length > 0) return place;

  if (!attacks || (order.point && !moves(intent, "target"))) return walk(play, intent, place);
  if (!target?.place || inMelee(scene, place, target.place)) return place;
  return placesBeside(scene, target.place, place).find((each) => isWalkable(play, place, each)) ?? place;
}

/** Where the move puts its zone or its target, when there is a map to put it on. */
export function pointOf(play: MenacePlay, intent: Intent, target: Combatant | undefined): Point | null {
  const scene = play.situation;
  const { order, user, move } = intent;
  if (target && moves(intent, "target")) {
    if (move.system.effects.some(({ kind, on }) => kind === "move" && on === "target"))
      requireFree(play, target);
    const place = placeOf(scene, target);
    return place && walk(play, intent, place);
  }

  const standing = placeOf(scene, user);
  if (move.system.target !== "location" || !standing) return null;
  const square = squareAt(
    scene,
    standing,
    order.point ?? refuse(text("redmenace.refuse.noLocation"), "point"),
  );
  if (move.system.meleeRange && !inMelee(scene, standing, square))
    play.forbid(order, text("redmenace.refuse.farLocation"));
  return square;
}

function requireFree({ situation }: MenacePlay, mover: Combatant): void {
  const [pin] = influences(situation, mover, "pinned");
  if (pin) refuse(text("redmenace.refuse.pinned", { name: mover.name, cause: pin.name }));
}

function walk(play: MenacePlay, { order }: Intent, from: Place): Place {
  const scene = play.situation;
  const to = stepTo(scene, from, order.point ?? refuse(text("redmenace.refuse.noDestination"), "point"));
  if (isWalled(scene, from, to)) play.forbid(order, text("redmenace.refuse.wallInWay"));
  else if (!isWalkable(play, from, to))
    play.forbid(order, text("redmenace.refuse.tooFar", { squares: scene.rules.moveSquares }));
  return to;
}

function isWalkable({ situation }: MenacePlay, from: Place, to: Place): boolean {
  const metres = situation.space?.distance(from, to) ?? 0;
  return metres <= metresPerMove(situation) + SLACK && !isWalled(situation, from, to);
}
