import { situationOnScreen } from "../foundry/situation.ts";
import { WORLD } from "../foundry/world.ts";
import { Buttons } from "./offers/buttons.ts";
import { listenForOffers } from "./offers/listen.ts";
import { keepFresh } from "./refresh.ts";
import { loadLayouts, RULESET_UIS } from "./ruleset-uis.ts";
import { renderHtml } from "./templates.ts";

/** Puts the ruleset's own panel, if it has one, under the tracker's header. */
export async function drawTrackerPanel(tracker: HTMLElement): Promise<void> {
  const panel = await panelFor(game.combat ?? undefined, `${tracker.id}-flatline`);
  tracker.querySelector(".flatline-tracker")?.remove();
  if (!panel) return;
  tracker.querySelector(".combat-tracker-header")?.after(panel);
  keepFresh({
    element: panel,
    get rendered(): boolean {
      return panel.isConnected;
    },
    render: () => drawTrackerPanel(tracker),
  });
}

async function panelFor(
  combat: Combat.Implementation | undefined,
  prefix: string,
): Promise<HTMLElement | null> {
  const ruleset = combat?.started ? combat.ruleset : undefined;
  if (!combat || !ruleset || !RULESET_UIS[ruleset.id]?.hasPanel) return null;
  const { actionMenu, tracker: layout } = await loadLayouts(ruleset);
  if (!layout) return null;

  const situation = situationOnScreen(ruleset, { fighters: [], fight: combat.id });
  const buttons = new Buttons(ruleset, actionMenu, situation, prefix);
  const view = layout.view({
    situation,
    isGm: game.user.isGM,
    button: (fighter, offer) =>
      WORLD.owns(game.user.id, fighter.id) ? buttons.view(fighter, offer) : undefined,
  });
  if (!view) return null;

  const panel = document.createElement("section");
  panel.className = "flatline flatline-tracker";
  panel.innerHTML = await renderHtml("sheets/tracker", { template: `flatline/${layout.template}`, view });
  listenForOffers(panel, () => buttons);
  runClocks(panel);
  return panel;
}

/** A `<time data-since="…">` shows the minutes and seconds since that moment, for as long as it is on the page. */
function runClocks(panel: HTMLElement): void {
  const clocks = panel.querySelectorAll<HTMLElement>("time[data-since]");
  if (clocks.length === 0) return;
  const tick = (): void => {
    for (const clock of clocks) {
      const seconds = Math.max(0, Math.floor((game.time.serverTime - Number(clock.dataset.since)) / 1000));
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }
  };
  const timer = setInterval(() => (panel.isConnected ? tick() : clearInterval(timer)), 250);
  tick();
}
