import type { Page } from "@playwright/test";
import { percentile, type Figure } from "./figure.ts";
import { attack, buryLastCard, idleAfter, timeUndo } from "./in-page.ts";
import { onStage } from "./stage.ts";

const LATER_CARDS = 5000;
const TRIES = 3;
const LAST_CARD = ".chat-log > :last-child";

/** Takes the newest card back, once it has shown that it wounded this many. A miss would be too cheap to count. */
export async function undoHit(gm: Page, player: Page, wounded: number): Promise<void> {
  const card = gm.locator(`${LAST_CARD} [data-state="applied"]`);
  const text = (await card.innerText()).replace(/\s+/g, " ");
  if (text.match(/\bHP \d/g)?.length !== wounded) throw new Error(`${wounded} should be wounded: ${text}`);
  await card.locator('[data-card="undo"]').click();
  await Promise.all([gm, player].map((page) => page.locator(`${LAST_CARD} [data-state="undone"]`).waitFor()));
}

function undoUnder(buildOnIt: boolean): Promise<number> {
  return onStage({ enemies: 5 }, async ({ gm }) => {
    const shoot = (): Promise<void> => gm.evaluate(attack, { item: "Heavy Pistol", targets: 1 });
    await shoot();
    await undoHit(gm, gm, 1);
    await shoot();
    const card = await gm.evaluate(buryLastCard, { copies: LATER_CARDS, buildOnIt });
    await gm.evaluate(idleAfter, 1000);
    const elapsed = await gm.evaluate(timeUndo, card);
    if (buildOnIt) await gm.getByText(/over 100 in all/).waitFor();
    else await gm.waitForFunction(`game.messages.get("${card}").card.state === "undone"`);
    return elapsed;
  });
}

/** Each try has a browser of its own, since a GM meets this code cold. */
async function medianUnder(buildOnIt: boolean): Promise<number> {
  const times: number[] = [];
  for (let n = 0; n < TRIES; n++) times.push(await undoUnder(buildOnIt));
  return percentile(times, 50);
}

export async function measureUndo(): Promise<Figure[]> {
  const target = { unit: "ms", atMost: 100 };
  return [
    { measure: "Undo under 5,000 later cards", value: await medianUnder(false), ...target },
    { measure: "The same when all of them build on it", value: await medianUnder(true), ...target },
  ];
}
