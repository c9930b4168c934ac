import { expect, test } from "./support/table.ts";

test.use({ fight: "red" });

test("the GM forecasts the encounter, repeats it from its seed, changes a side and cancels a long one", async ({
  gm,
}) => {
  await gm.tracker.getByRole("button", { name: "Forecast" }).click();
  const window = gm.page.locator("#flatline-forecast");
  const [wins, people] = ["wins", "people"].map((chart) => window.locator(`[data-chart=${chart}]`));
  const run = async (fights) => {
    await window.getByLabel("Fights", { exact: true }).fill(fights);
    await window.getByRole("button", { name: "Run" }).click();
  };
  const before = await gm.actor("Juno Vask");

  await run("300");
  await expect(wins).toContainText("From 300 fights");
  await expect(wins.locator("tr").first()).toHaveText(/Crew\s+\d+\.\d% ± \d+\.\d/);
  await expect(people.locator("tbody tr")).toHaveCount(6);
  const first = await people.innerText();

  await run("10000000");
  await expect.poll(() => window.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await window.getByRole("button", { name: "Cancel" }).click();
  await expect(wins).toContainText(/From [\d,]+ fights/);
  await expect.poll(() => gm.page.workers().length).toBe(0);

  await run("300");
  await expect(wins).toContainText("From 300 fights");
  expect(await people.innerText()).toBe(first);

  await window.getByLabel("Mother Tetanus").selectOption("Left out");
  await run("200");
  await expect(people.locator("tbody tr")).toHaveCount(5);
  expect(await gm.actor("Juno Vask")).toEqual(before);
  await expect(gm.cards).toHaveCount(0);
});

test("it draws as it goes, stops at ±2, survives a double click, marks stale charts and tries a mook more", async ({
  gm,
}) => {
  await gm.tracker.getByRole("button", { name: "Forecast" }).click();
  const window = gm.page.locator("#flatline-forecast");
  const [summary, wins, people] = ["summary", "wins", "people"].map((chart) =>
    window.locator(`[data-chart=${chart}]`),
  );
  const [run, cancel] = ["Run", "Cancel"].map((name) => window.getByRole("button", { name }));
  const [fights, stale] = [window.getByLabel("Fights", { exact: true }), window.getByText("Out of date")];

  await run.click();
  await expect(summary).toContainText(/the crew.*They win/s);
  await expect(cancel).toHaveCount(0, { timeout: 60_000 });
  const margins = (await window.locator("[data-chart] td").allInnerTexts()).flatMap(
    (cell) => cell.split("± ")[1] ?? [],
  );
  expect(Math.max(...margins.map(Number))).toBe(2);

  await fights.fill("10000000");
  await fights.press("Tab");
  await expect(stale).toBeVisible();
  await run.dblclick({ delay: 80 });
  await expect(stale).toHaveCount(0);
  await expect(wins).toContainText("From");
  await expect(wins).not.toHaveText(await wins.textContent());
  await expect(cancel).toBeVisible();

  await fights.fill("100");
  await run.click();
  await expect(wins).toContainText("From 100 fights");
  await window.getByRole("button", { name: "One mook more" }).click();
  await expect(people).toContainText("Rust Rat (extra 1)");
  await expect(summary).toContainText("Before this change");
  for (const rows of [6, 5]) {
    await window.getByRole("button", { name: "One mook fewer" }).click();
    await expect(people.locator("tbody tr")).toHaveCount(rows);
  }
  await expect(stale).toHaveCount(0);
  expect(await gm.page.evaluate(() => game.combat.turns.length)).toBe(6);

  await gm.page.evaluate(() => canvas.scene.tokens.getName("Bruiser").actor.applyDamage(20));
  await expect(stale).toBeVisible();
});

test("a player has no forecast, and sees the odds against the range alone", async ({ gm, player1 }) => {
  const oddsFor = async (seat) => {
    await seat.target("Bruiser");
    return (await seat.openSheet("Juno Vask")).locator(".fl-button:has(.fl-button__odds)");
  };
  const [gms, players] = [await oddsFor(gm), await oddsFor(player1)];
  await expect(gms.first()).toContainText(/% · [\d.]+ HP · .+% drop/);
  await expect(gms.filter({ hasText: "Head" }).first()).toContainText(/% · [\d.]+ HP/);
  await expect(players.filter({ hasText: "Head" }).first()).toContainText(/% to hit/);
  for (const button of await players.all())
    expect(await button.evaluate(({ outerHTML }) => outerHTML)).not.toMatch(/\.\d HP|% drop/);
  await expect(player1.tracker.getByRole("button", { name: "Forecast" })).toHaveCount(0);
});
