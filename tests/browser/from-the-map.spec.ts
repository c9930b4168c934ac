import { scenario } from "../support/scenario.ts";
import { armorOn, equip, HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const hudOf = (seat) => seat.page.getByRole("complementary", { name: "Action HUD" });

test("the HUD attacks with no sheet open, and the GM amends the shot and copies it as a scenario", async ({
  gm,
  player1,
}) => {
  await standOff(gm);
  await gm.scriptDice(HIT);
  await player1.select("Ada");
  await player1.target("Goon");
  await hudOf(player1).locator("[data-offer=attack]").first().click();
  await expect(gm.lastCard).toContainText("40 → 36");

  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.lastCard.getByRole("button", { name: "Copy as a scenario" }).click();
  await expect(gm.notifications.filter({ hasText: "clipboard" })).toBeVisible();
  const copied = JSON.parse(await gm.page.evaluate(() => navigator.clipboard.readText()));
  expect(scenario(copied).report("Goon")).toMatchObject({ hp: 36, sp: { body: 10 } });

  await gm.lastCard.getByRole("button", { name: "Amend" }).click();
  await gm.dialog.getByLabel("Range in metres").fill("20");
  await gm.dialog.getByRole("button", { name: "Amend" }).click();
  await expect(player1.lastCard).toContainText(/Miss\s+17 vs 20/);
  await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 40, sp: 11 });
  await expect(gm.cards).toHaveCount(1);
});

test("a volley is one click, one card and one Undo", async ({ gm }) => {
  await standOff(gm);
  await gm.place({ type: "mook", name: "Other goon", square: [16, 5] });
  for (const goon of ["Goon", "Other goon"]) await equip(gm, goon, ["Heavy Pistol"]);
  await gm.scriptDice("d10:9 d6:1,2,3 d10:2 d10:9 d6:2,3,4 d10:2");
  await gm.select("Goon");
  await gm.token("Other goon").click({ modifiers: ["Shift"] });
  await gm.target("Ada");
  await hudOf(gm).getByRole("button", { name: "Volley" }).click();

  await expect(gm.lastCard).toContainText(/40 → 34.*34 → 25/s);
  await gm.lastCard.getByRole("button", { name: "Undo" }).click();
  await expect(gm.lastCard).toContainText("Undone");
  expect([(await armorOn(gm, "Ada")).hp, await gm.cards.count()]).toEqual([40, 1]);
});

test("a weapon and a skill drag to the hotbar", async ({ gm, player1 }) => {
  await standOff(gm);
  const slot = (n) => player1.page.locator(`#hotbar [data-slot="${n}"]`);
  const sheet = await player1.openSheet("Ada");
  await sheet.locator(".fl-row", { hasText: "Heavy Pistol" }).locator("img").dragTo(slot(1));
  await sheet.getByRole("button", { name: "Skills" }).click();
  await sheet.getByRole("button", { name: "Athletics" }).dragTo(slot(2));
  await expect.poll(() => player1.page.evaluate(() => Object.keys(game.user.hotbar).length)).toBe(2);

  await gm.scriptDice(`${HIT} d10:7`);
  await player1.target("Goon");
  await slot(1).click();
  await expect(gm.lastCard.locator("[data-state=applied]")).toContainText("40 → 36");
  await slot(2).click();
  await expect(gm.lastCard).toContainText(/Athletics.*15/s);
});

test("a compendium item drops onto a sheet, and the house rules switch presets and rulesets", async ({
  gm,
}) => {
  await standOff(gm);
  const sheet = await gm.openSheet("Ada");
  await gm.openTab("Packs");
  await gm.page.getByText("RED Weapons").click();
  await gm.page.getByText("Shotgun", { exact: true }).dragTo(sheet.locator(".fl-scroll"));
  await expect(sheet.getByRole("button", { name: "Shotgun", exact: true })).toBeVisible();
  await gm.closeWindows();

  const penaltyAtZero = () =>
    gm.page.evaluate(async () => {
      const ada = game.actors.getName("Ada");
      await ada.update({ system: { hp: { value: 0 } } });
      return ada.penalty;
    });
  expect(await penaltyAtZero()).toBe(-2);
  await gm.openTab("Settings");
  await gm.page.getByRole("button", { name: "House rules" }).click();
  const menu = gm.page.locator("#flatline-house-rules");
  await expect(menu.getByRole("heading", { name: "Xyberpunk" })).toHaveCount(0);
  await menu.locator("[data-preset=core]").click();
  await expect.poll(penaltyAtZero).toBe(-4);
  await menu.getByRole("button", { name: "Xyberpunk" }).click();
  await expect(menu.getByRole("heading", { name: "Xyberpunk" })).toBeVisible();
});
