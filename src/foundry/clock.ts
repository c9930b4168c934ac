import { LIMITS } from "../referee/request.ts";
import { viewedScene } from "./situation.ts";
import { enabledRulesets } from "./settings.ts";
import { holdsSeat, send } from "./socket.ts";

/** A little over a minute, in milliseconds. */
const KNOCKED_OUT = 61_000;

/** Outside a combat no turn comes round, so the referee's tab tells the rules when time has passed. */
export function watchTheClock(): void {
  Hooks.on("updateWorldTime", (_time, seconds) => {
    if (seconds > 0) reportTime();
  });
  Hooks.on("flatline.outcome", ({ fight, steps }) => {
    const knocksOut = steps.some(({ changes }) =>
      changes.some((change) => change.kind === "status" && change.status === "unconscious" && change.after),
    );
    if (knocksOut && fight === null && game.user.isGM) setTimeout(reportTime, KNOCKED_OUT);
  });
}

/** For those in no fight who are on the scene or belong to players. */
function reportTime(): void {
  if (!holdsSeat()) return;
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
