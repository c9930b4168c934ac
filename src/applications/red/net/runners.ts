import { isData, valueAt } from "../../../rules/core/data.ts";
import { say } from "../../../foundry/words.ts";
import { text } from "../../../rules/core/text.ts";
import { optional } from "../../../foundry/optional.ts";

/* The little of netrunning that is there from the start: what opens the run panel, which loads only then. */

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

export function registerRunPanel(): void {
  Hooks.on("updateActor", (actor, changed) => {
    if (!isData(changed) || valueAt(changed, "system.run.architecture") === undefined) return;
    void ui.combat?.render();
    if (actor.isOwner && architectureOf(actor)) openPanel(actor.uuid);
  });
  Hooks.on("renderCombatTracker", (_tracker, element) => addWatchButton(element));
}

function openPanel(actor?: string): void {
  optional("The run panel", async () => (await import("./run-window.ts")).RUN_PANEL.open({ actor }));
}

function addWatchButton(tracker: HTMLElement): void {
  tracker.querySelector(".flatline-watch-button")?.remove();
  if (watchableRunners().length === 0) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "flatline-watch-button",
  });
  const icon = Object.assign(document.createElement("i"), {
    className: "fa-solid fa-network-wired",
    inert: true,
  });
  button.append(icon, say(text("red.net.watch")));
  button.addEventListener("click", () => openPanel());
  tracker.querySelector(".combat-tracker-header")?.append(button);
}
