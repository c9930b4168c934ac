import { RULESETS } from "../../src/rules/rulesets.ts";
import { expect, test } from "./support/table.ts";

test.use({ settings: { "flatline.welcomed": false } });

const windowOf = ({ page }) => page.locator("#flatline-welcome");
const button = (seat, name) => windowOf(seat).getByRole("button", { name, exact: true });
const setting = ({ page }, key) => page.evaluate((key) => game.settings.get("flatline", key), key);

test("a new world welcomes its GM once, and saves the rulesets and preset that they pick", async ({
  player1,
  gm,
}) => {
  await button(gm, "Xyberpunk").click();
  await windowOf(gm).locator("[data-ruleset=red] [data-preset=core]").click();
  await expect(windowOf(gm).locator("[data-preset=core]")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => setting(player1, "rulesets")).toEqual(["red", "xyberpunk"]);
  expect((await setting(gm, "houseRules")).red).toMatchObject(RULESETS[0].presets.core);

  await expect(windowOf(player1)).toHaveCount(0);
  await player1.openTab("Settings");
  await expect(player1.page.getByRole("button", { name: /Welcome|Self-check/ })).toHaveCount(0);
  await gm.reload();
  await gm.openTab("Settings");
  await expect(windowOf(gm)).toHaveCount(0);
});

test.describe("with every ruleset on", () => {
  test.use({ generation: 14, settings: { "flatline.rulesets": RULESETS.map(({ id }) => id) } });

  test("each sample fight is on the map and in the tracker, ready to begin", async ({ gm }) => {
    await gm.openTab("Settings");
    for (const { id } of RULESETS) {
      await gm.page.getByRole("button", { name: "Welcome", exact: true }).click();
      await windowOf(gm).locator(`[data-action=importFight][data-ruleset="${id}"]`).click();
      await expect(windowOf(gm)).toHaveCount(0);
      const fight = await gm.page.evaluate(async () => {
        await game.combat.startCombat();
        const sides = canvas.scene.tokens.map((token) => token.actor.toFighter(token).side);
        const { ruleset, round, fighters } = game.combat;
        return { id: ruleset.id, round, sides: [...new Set(sides)], allIn: fighters.length === sides.length };
      });
      expect(fight).toEqual({ id, round: 1, sides: ["friendly", "hostile"], allIn: true });
    }

    const sizes = () => gm.page.evaluate(() => [game.actors.size, game.scenes.size]);
    const once = await sizes();
    for (const deletesScene of [false, true]) {
      if (deletesScene) await gm.page.evaluate(() => canvas.scene.delete());
      await gm.page.getByRole("button", { name: "Welcome", exact: true }).click();
      await button(gm, "Import a Cyberpunk RED fight").click();
      await expect(windowOf(gm)).toHaveCount(0);
      expect(await gm.page.evaluate(() => canvas.scene.name)).toBe("Sample fight: Cyberpunk RED");
      expect(await sizes(), "a second import makes no second actor").toEqual(once);
    }
  });
});

test("an import that fails halfway says why, and leaves nothing behind", async ({ gm }) => {
  await gm.page.evaluate(() => void Hooks.on("preCreateCombat", () => false));
  await button(gm, "Import a Cyberpunk RED fight").click();
  await expect(gm.notifications).toContainText("could not be imported. Foundry did not create");
  expect(await gm.page.evaluate(() => [game.actors.size, game.scenes.size])).toEqual([0, 1]);
});
