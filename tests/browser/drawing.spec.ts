import { HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

function scriptsOf({ page }) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /systems\/flatline\/(?:chunks\/)?([a-z]+).*\.mjs$/.exec(name)?.[1] ?? []),
  );
}

test("a sheet loads its own layouts on first use, waits for a card's last write, and gives up on a lost one", async ({
  table,
  gm,
}) => {
  await standOff(gm);
  await gm.startCombat({ Ada: 20, Goon: 10 });
  const player = await table.seat("player1");
  expect(await scriptsOf(player)).toEqual(["flatline"]);
  await player.target("Goon");
  const sheet = await player.openSheet("Ada");
  expect((await scriptsOf(player)).filter((name) => name === "layouts")).toHaveLength(1);

  await player.page.evaluate(() => {
    window.drawnDuring = [];
    Hooks.on("renderActorSheetV2", () => window.drawnDuring.push(game.messages.contents.at(-1)?.card.state));
  });
  await player.page.clock.setFixedTime(Date.now());
  await gm.scriptDice(`${HIT} ${HIT}`);
  await sheet.locator("[data-offer=attack]").first().click();
  await expect(sheet.locator(".fl-meter").first()).toContainText("7/8");
  const states = await player.page.evaluate(() => window.drawnDuring);
  expect(states).toContain("applied");
  expect(states).not.toContain("applying");

  // The card, the two actors and the two items are written, and the card is never finished.
  table.disconnect("gm", { afterWrites: 5 });
  await sheet.locator("[data-offer=attack]").first().click();
  await player.page.waitForFunction(() => game.actors.getName("Ada").items.contents[0].ammunition === 6);
  await player.page.clock.setFixedTime(Date.now() + 5000);
  await expect(sheet.locator(".fl-meter").first()).toContainText("6/8");
  await expect(player.lastCard.locator("[data-state=applying]")).toBeVisible();
});
