import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { ROOT } from "../build/sources.ts";
import { bundleClient } from "../practice/server/routes.ts";
import { loadSystem } from "../practice/server/system.ts";
import { startTable } from "../practice/server/table.ts";
import { USER_IDS, type Seat } from "../practice/shared/protocol.ts";
import { findBrowser } from "../scripts/browser.ts";
import { setScene } from "./in-page.ts";

export const BUILT = join(ROOT, "dist/flatline");

export interface Stage {
  readonly gm: Page;
  /** Opens the shooter's tab. `prepare` sees the page before it loads. */
  readonly seatPlayer: (prepare?: (page: Page) => Promise<void>) => Promise<Page>;
}

export interface StageOptions {
  /** How many the shooter faces. With none, the map is left empty. */
  readonly enemies?: number;
  readonly prepareGm?: (page: Page) => Promise<void>;
}

/** A practice table on the built system, with a combat under way in which it is a player's turn to shoot. */
export async function onStage<T>(
  { enemies, prepareGm }: StageOptions,
  run: (stage: Stage) => Promise<T>,
): Promise<T> {
  const [system, client] = await Promise.all([loadSystem(BUILT), bundleClient()]);
  const table = await startTable({ system, client, port: 0, generation: 13, fight: null });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });

  const seat = async (name: Seat, prepare?: (page: Page) => Promise<void>): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => console.error(`${name}: ${error.message}`));
    // tsx names functions through this helper, also in those that are sent to the page.
    await page.addInitScript("globalThis.__name = (named) => named");
    await prepare?.(page);
    await page.goto(`${table.url}?seat=${name}&bare`);
    await page.locator("body[data-ready]").waitFor();
    return page;
  };

  try {
    const gm = await seat("gm", prepareGm);
    if (enemies) await gm.evaluate(setScene, { enemies, owner: USER_IDS.player1 });
    return await run({ gm, seatPlayer: (prepare) => seat("player1", prepare) });
  } finally {
    await browser.close();
    await table.close();
  }
}
