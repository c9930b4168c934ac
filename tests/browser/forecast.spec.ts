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
