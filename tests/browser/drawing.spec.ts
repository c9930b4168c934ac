import { HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

function scriptsOf({ page }) {
  return page.evaluate(() =>
    // A chunk is fetched and then imported, so its address is listed twice.
    [...new Set(performance.getEntriesByType("resource").map(({ name }) => name))].flatMap(
      (name) => /systems\/flatline\/(?:chunks\/)?([a-z]+).*\.mjs$/.exec(name)?.[1] ?? [],
    ),
  );
}

test("a sheet loads its own layouts on first use, waits for a card's last write, and gives up on a lost one", async ({
  table,
  gm,
}) => {
  await standOff(gm);
  await gm.startCombat({ Ada: 20, Goon: 10 });
  const player = await table.seat("player1");
  expect(await scriptsOf(player)).not.toContain("layouts");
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

test("a redraw keeps what is being typed, the focus, the scroll position and an open editor", async ({
  gm,
}) => {
  await standOff(gm);
  const sheet = await gm.openSheet("Ada");
  const { keyboard } = gm.page;
  const hp = sheet.locator("[data-path='hp.value']");
  const hurt = async (value) => {
    await gm.page.evaluate(
      (value) =>
        game.actors
          .getName("Ada")
          .update({ system: { hp: { value } } })
          .then(() => {}),
      value,
    );
    await expect(sheet.locator(".fl-header")).toContainText(
      value < 20 ? "Seriously Wounded" : "Lightly Wounded",
    );
  };

  await hp.focus();
  await keyboard.press("Control+a");
  await keyboard.type("2");
  await hurt(10);
  await keyboard.type("5");
  await keyboard.press("Enter");
  await expect.poll(async () => (await gm.actor("Ada")).system.hp.value).toBe(25);
  await hurt(12);
  await expect(hp).toHaveValue("12");
  await hp.fill("1.5");
  await keyboard.press("Enter");
  await expect(hp).toHaveValue("12");

  await sheet.getByRole("button", { name: "Skills" }).click();
  const skill = sheet.locator(".fl-roll-list button").last();
  const top = () => sheet.locator(".fl-scroll").evaluate(({ scrollTop }) => scrollTop);
  await skill.focus();
  const scrolled = await top();
  expect(scrolled).toBeGreaterThan(0);
  await gm.startCombat({ Ada: 20, Goon: 10 });
  await expect(sheet).toContainText("Your turn");
  await expect(skill).toBeFocused();
  expect(await top()).toBe(scrolled);

  await sheet.getByRole("button", { name: "Life" }).click();
  const notes = sheet.locator("prose-mirror");
  await notes.getByRole("button", { name: "Edit" }).click();
  await keyboard.type("Owes Brick");
  await hurt(30);
  await keyboard.type(" a favour");
  await notes.getByRole("button", { name: "Save" }).click();
  await expect(notes.getByRole("button", { name: "Edit" })).toBeVisible();
  await expect(notes).toHaveText("Owes Brick a favour");
});
