import { expect, test } from "./support/table.ts";

const button = (within, name) => within.getByRole("button", { name }).first();
const systemOf = async (seat, name) => (await seat.actor(name)).system;

/** Counts what a task takes in one seat, from closed windows up to the moment its result has been applied. */
async function within(most, task, seat, steps) {
  await test.step(task, async () => {
    await seat.closeWindows();
    const count = await seat.interactionsIn(steps);
    test.info().annotations.push({ type: task, description: `${count} of at most ${most}` });
    expect(count).toBeLessThanOrEqual(most);
  });
}

test("a crew is made, paid, advanced and rested in a few interactions", async ({ gm, player1 }) => {
  test.slow();
  const crew = ["Ada", "Ben", "Cy", "Dee"];
  for (const [i, name] of crew.entries())
    await gm.place({ type: "character", name, square: [15, 2 + i], owner: i ? "player2" : "player1" });
  const making = player1.page.locator(".fl-making");

  await within(6, "A playable character from a ready-made one", player1, async () => {
    await button(await player1.openSheet("Ada"), "Make this character").click();
    await button(making, "Halima Strand").click();
    await button(making, "Finish and play").click();
    await expect(making).toHaveCount(0);
  });
  const ada = await gm.actor("Ada");
  expect(ada.system).toMatchObject({ role: "lawman", money: 770, humanityLoss: 7, hp: { value: 45 } });
  expect(ada.items.map(({ name }) => name)).toContain("Shotgun");

  const window = gm.page.locator("#flatline-crew");
  await gm.openTab("Actors");
  await within(4, "Pay four players and award Improvement Points", gm, async () => {
    await button(gm.page.locator("#actors"), "Crew").click();
    await button(window, "Typical job").click();
    await button(window, /^60$/).click();
    await button(window, "Pay 4 people").click();
    await expect.poll(() => systemOf(gm, "Dee")).toMatchObject({ money: 1000, ip: 60 });
  });
  for (const name of crew) await expect(gm.lastCard).toContainText(name);

  await within(3, "Raise a skill", player1, async () => {
    const sheet = await player1.openSheet("Ada");
    await button(sheet, "Skills").click();
    await button(sheet, "Raise First Aid to 3, 60 IP").click();
    await expect.poll(() => systemOf(gm, "Ada")).toMatchObject({ ip: 0, skills: { firstAid: 3 } });
  });

  await test.step("a negative amount is refused, and pays nobody", async () => {
    await window.getByLabel("Eurobucks each").fill("-50");
    await button(window, "Pay 4 people").click();
    await expect(gm.notifications.last()).toContainText("-50");
    expect((await systemOf(gm, "Dee")).money).toBe(1000);
  });

  await test.step("a month of hustling pays the rent", async () => {
    await gm.scriptDice("d6:2,2,2,2");
    await button(window, "Downtime").click();
    await window.getByLabel("Plan: Ada").selectOption("hustle:lawman");
    await button(window, "30 days").click();
    await button(window, "Pass the time").click();
    await expect.poll(async () => (await systemOf(gm, "Ada")).money).toBe(1770 + 4 * 200 - 1100);
    await expect.poll(() => player1.page.evaluate(() => game.time.worldTime)).toBe(30 * 24 * 60 * 60);
  });

  await test.step("Backup arrives in the tracker", async () => {
    await gm.scriptDice("d10:3 d6:1 d10:2,3,4,5");
    await gm.startCombat({ Ada: 30 });
    const sheet = player1.page.locator(".application", { has: player1.page.locator(".fl-tabs") });
    await button(sheet, "Roles").click();
    await button(sheet.locator(".fl-role"), "Call Backup").click();
    await expect(sheet.locator(".fl-role")).toContainText("will arrive at the start of Round 2");
    await gm.page.evaluate(() => game.combat.nextRound().then(() => null));
    await expect(player1.tracker.getByText(/Patrol Officer \d/)).toHaveCount(4);
  });
});

test("a character is built by points, left, resumed and undone, with a GM's lifepath table", async ({
  gm,
  player1,
}) => {
  test.slow();
  await gm.place({ type: "character", name: "Ada", square: [15, 2], owner: "player1" });
  await gm.openTab("Items");
  await button(gm.page, "New roll table").click();
  await gm.dialog.getByLabel("Name").fill("Moods");
  await gm.dialog.getByLabel("Results").fill("Sunny\nSour & <b>sly</b>");
  await button(gm.dialog, "Save").click();
  const gmSheet = await gm.openSheet("Ada");
  await button(gmSheet, "Story").click();
  await button(gmSheet, "Attach roll tables").click();
  await gm.page
    .locator("#flatline-lifepath-tables")
    .getByLabel("Personality")
    .selectOption({ label: "Moods" });

  const making = player1.page.locator(".fl-making");
  const left = (label) => making.locator(".fl-vital", { hasText: label }).locator(".fl-vital__figure");
  const press = async (...names) => {
    for (const name of names) await button(making, name).press("Enter");
  };
  await button(await player1.openSheet("Ada"), "Make this character").click();
  await press("Build my own", /^Tech/, "Raise Fabrication", "Next", "Raise REF", "Raise REF", "Raise INT");
  await expect(left("STAT points")).toHaveText("0");
  await press("Next");
  await making.getByLabel("Language of origin").pressSequentially("Polish");
  await making.getByLabel("Autofire", { exact: true }).fill("6");
  await press("Next");
  await expect(left("Skill points")).toHaveText("48");
  await player1.scriptDice("d2:2");
  await press("Roll: Personality");
  await expect.poll(async () => (await systemOf(gm, "Ada")).lifepath.personality).toBe("Sour & <b>sly</b>");

  await player1.reload();
  await button(await player1.openSheet("Ada"), "Carry on making").click();
  await press("Next");
  await making.getByRole("searchbox").fill("Sandevistan");
  await press("Add Sandevistan");
  await expect(making.locator(".fl-basket")).toContainText(/no free slot|Neural Link/);
  await making.getByRole("searchbox").fill("Neural Link");
  await press("Add Neural Link", "Next", "Finish and play");
  await expect(making).toHaveCount(0);
  expect(await systemOf(gm, "Ada")).toMatchObject({
    role: "tech",
    maker: { fabrication: 1 },
    stats: { ref: 8, int: 6 },
    customSkills: [{ name: "language (Polish)", level: 4 }],
    money: 1550,
    humanityLoss: 14,
  });

  await gm.openTab("Chat");
  await button(gm.lastCard, "Undo").click();
  await expect(button(player1.page, "Carry on making")).toBeVisible();
  expect(await gm.actor("Ada")).toMatchObject({ items: [], system: { money: 0, humanityLoss: 0 } });
});
