import type { Page } from "@playwright/test";

const LAST_CARD = ".chat-log > :last-child";

/** Takes the newest card back, once it has shown that it wounded this many. A miss would be too cheap to count. */
export async function undoHit(gm: Page, player: Page, wounded: number): Promise<void> {
  const card = gm.locator(`${LAST_CARD} [data-state="applied"]`);
  const text = (await card.innerText()).replace(/\s+/g, " ");
  if (text.match(/\bHP \d/g)?.length !== wounded) throw new Error(`${wounded} should be wounded: ${text}`);
  await card.locator('[data-card="undo"]').click();
  await Promise.all([gm, player].map((page) => page.locator(`${LAST_CARD} [data-state="undone"]`).waitFor()));
}
