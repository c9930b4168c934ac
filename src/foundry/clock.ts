import { LIMITS } from "../referee/request.ts";
import { viewedScene } from "./situation.ts";
import { enabledRulesets } from "./settings.ts";
import { holdsSeat, send } from "./socket.ts";

/** Tells the rules that the game's clock has moved on, for those on the scene or owned by players who are in no fight. */
export function reportTime(seconds: number): void {
  if (!holdsSeat() || seconds <= 0) return;
  const fighting = new Set(game.combats.filter(({ started }) => started).flatMap(({ fighters }) => fighters));
  const onScene =
    game.scenes.get(viewedScene() ?? "")?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  const actors = new Set([...onScene, ...game.actors.filter((actor) => actor.hasPlayerOwner)]);
  for (const { id } of enabledRulesets()) {
    const idle = [...actors].filter((actor) => actor.ruleset?.id === id && !fighting.has(actor.uuid));
    const fighters = idle.slice(0, LIMITS.combatants).map(({ uuid }) => uuid);
    if (fighters.length > 0)
      void send({ kind: "event", fight: "", event: { kind: "time", fighters } }, { open: true });
  }
}
