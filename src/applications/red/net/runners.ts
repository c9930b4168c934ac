import { valueAt } from "../../../rules/core/data.ts";

/** The UUID of the architecture that an actor is jacked into, or "". */
export function architectureOf(actor: Actor.Implementation): string {
  const uuid = valueAt(actor.prepared?.system, "run.architecture");
  return typeof uuid === "string" ? uuid : "";
}

/** The runners whom this user may watch. A player sees the players' own, and the GM all. */
export function watchableRunners(): Actor.Implementation[] {
  const onTheMap =
    (canvas.ready ? canvas.scene?.tokens.contents : undefined)?.flatMap(({ actor }) => actor ?? []) ?? [];
  return [...new Set([...game.actors, ...onTheMap])].filter(
    (actor) => architectureOf(actor) !== "" && (game.user.isGM || actor.hasPlayerOwner),
  );
}
