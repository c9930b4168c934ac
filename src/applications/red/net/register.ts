import { optional } from "../../../foundry/optional.ts";
import { say } from "../../../foundry/words.ts";
import { isData, valueAt } from "../../../rules/core/data.ts";
import { text } from "../../../rules/core/text.ts";
import { architectureOf, watchableRunners } from "./runners.ts";

/** The panel opens for a runner's owners as they jack in, and for anyone from the tracker. It loads only then. */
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
