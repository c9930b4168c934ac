import type { Page } from "@playwright/test";
import type { Figure } from "./figure.ts";
import { attack, idleAfter } from "./in-page.ts";
import { onStage } from "./stage.ts";
import { undoHit } from "./undo.ts";

/** How long the tabs must be silent before all that they have sent counts as one batch. */
const QUIET_MILLISECONDS = 300;

/** Holds back what the tabs send, and lets it through in batches. Messages of one batch waited for no other. */
class Gate {
  readonly #pages: Page[] = [];
  #held: (() => void)[] | null = null;

  readonly fit = (page: Page): Promise<void> => {
    this.#pages.push(page);
    return page.routeWebSocket(/seats/, (tab) => {
      const server = tab.connectToServer();
      tab.onMessage((message) => {
        if (this.#held) this.#held.push(() => server.send(message));
        else server.send(message);
      });
    });
  };

  async countBatches(run: () => Promise<void>): Promise<number> {
    const held: (() => void)[] = (this.#held = []);
    const done = run().then(() => true);
    let batches = 0;
    for (let seen = 0; !(await Promise.race([done, this.#pause().then(() => false)])); seen = held.length) {
      if (held.length === 0 || held.length > seen) continue;
      batches++;
      for (const send of held.splice(0)) send();
    }
    this.#held = null;
    for (const send of held) send();
    return batches;
  }

  /** Waits in the tabs, so that one which is busy with the last batch is not taken for silent. */
  async #pause(): Promise<void> {
    await Promise.all(this.#pages.map((page) => page.evaluate(idleAfter, QUIET_MILLISECONDS)));
  }
}

export function measureRoundTrips(): Promise<Figure[]> {
  const gate = new Gate();
  return onStage({ enemies: 10, prepareGm: gate.fit }, async ({ gm, seatPlayer }) => {
    const player = await seatPlayer(gate.fit);
    const count = async (item: string, targets: number): Promise<number> => {
      const batches = await gate.countBatches(() => player.evaluate(attack, { item, targets }));
      await undoHit(gm, player, targets);
      return batches;
    };
    const shot = await count("Heavy Pistol", 1);
    const grenade = await count("Grenade (Armor-Piercing)", 10);
    return [
      { measure: "Server round trips in sequence, one shot", value: shot, unit: "", atMost: 8 },
      { measure: "The same for a grenade on ten", value: grenade, unit: "", atMost: Math.min(8, shot) },
    ];
  });
}
