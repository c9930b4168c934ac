import { centreOf } from "./map.ts";
import { holdsSeat, send } from "./socket.ts";

/** Every client hears of a move, so only the referee's tab reports it. Moves made by code are nobody's own. */
export function reportMovement(
  token: TokenDocument.Implementation,
  { method, origin }: TokenDocument.MovementOperation,
): void {
  const { actor, parent: scene } = token;
  if (!holdsSeat() || !actor?.ruleset || !scene || method === "api" || method === "undo") return;
  const fight = game.combats.find((combat) => combat.started && !!combat.combatantOf(actor.uuid))?.id;
  if (!fight) return;
  const from = centreOf(scene, origin);
  void send({ kind: "event", fight, event: { kind: "moved", fighter: actor.uuid, from } }, { open: true });
}
