import { typeKeys } from "./support/keys.ts";
import { standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const openItem = async ({ page }, owner, name) => {
  const id = await page.evaluate(
    async ([owner, name]) =>
      (await canvas.scene.tokens.getName(owner).actor.items.getName(name).sheet.render({ force: true })).id,
    [owner, name],
  );
  return page.locator(`[id="${id}"]`);
};

test("a slow network, a closed window and a turned page lose nothing that was typed", async ({
  table,
  gm,
}) => {
  await standOff(gm);
  const { page } = gm;
  const { keyboard } = page;
  const ada = async () => (await gm.actor("Ada")).system;
  const close = (window) => window.getByRole("button", { name: "Close window" });

  await test.step("the HUD follows an item", async () => {
    await gm.select("Ada");
    const rounds = page.locator("#flatline-hud .fl-meter b").first();
    await expect(rounds).toHaveText("8");
    await page.evaluate(() =>
      game.actors.getName("Ada").items.getName("Heavy Pistol").update({ "system.loaded": 3 }),
    );
    await expect(rounds).toHaveText("3");
  });

  table.setDelay(200);
  const sheet = await gm.openSheet("Ada");
  await test.step("rows are added, removed and filled in ahead of the server", async () => {
    await sheet.getByRole("button", { name: "Edit", exact: true }).click();
    await sheet.getByRole("button", { name: "Skills" }).click();
    const list = sheet.locator(".fl-group--list");
    for (const [row, name] of ["Juggling", "Origami"].entries()) {
      await list.getByRole("button", { name: "Add" }).click();
      await list.getByRole("textbox").nth(row).click();
      await typeKeys(page, `${name}\tD\t${row + 3}\t`);
    }
    await list.getByRole("button", { name: "Remove this row" }).first().click();
    await expect(list.getByRole("textbox")).toHaveValue("Origami");
    await list.getByRole("spinbutton").fill("7");
    await keyboard.press("Enter");
    await expect
      .poll(async () => (await ada()).customSkills)
      .toEqual([{ name: "Origami", stat: "dex", level: 7 }]);
  });

  await test.step("open notes are saved by turning the page", async () => {
    await sheet.getByRole("button", { name: "Life" }).click();
    await sheet.locator("prose-mirror").getByRole("button", { name: "Edit" }).click();
    await keyboard.type("Owes Brick");
    await gm.startCombat({ Ada: 20, Goon: 10 });
    await expect(sheet).toContainText("Your turn");
    await keyboard.type(" a favour");
    await sheet.getByRole("button", { name: "Gear" }).click();
    await expect.poll(async () => (await ada()).notes).toBe("Owes Brick a favour");
    await close(sheet).click();
  });

  await test.step("an open description outlives another edit, and closing saves the field in hand", async () => {
    const item = await openItem(gm, "Ada", "Heavy Pistol");
    await item.locator("prose-mirror").getByRole("button", { name: "Edit" }).click();
    await keyboard.press("Control+a");
    await keyboard.type("Pearl grips");
    await item.getByLabel("Damage").fill("4d6");
    await typeKeys(page, "\t9\t");
    await expect(item.getByLabel("ROF")).toHaveAccessibleDescription(/more than 2\. “9” was not saved/);
    await keyboard.type("2");
    await gm.closeWindows();
    await expect
      .poll(async () => (await gm.actor("Ada")).items.find(({ name }) => name === "Heavy Pistol").system)
      .toMatchObject({
        description: expect.stringContaining("Pearl grips"),
        damage: "4d6",
        rof: 2,
        hands: 2,
      });
  });

  await test.step("two quick house rules both count, and Tab passes the window's Close button", async () => {
    await gm.openTab("Settings");
    await page.getByRole("button", { name: "House rules" }).click();
    const rules = page.locator("#flatline-house-rules");
    await close(rules).focus();
    await keyboard.press("Tab");
    await expect(close(rules)).not.toBeFocused();
    await rules.getByRole("checkbox").first().focus();
    await typeKeys(page, " \t ");
    await expect
      .poll(() => page.evaluate(() => game.settings.get("flatline", "houseRules").red))
      .toMatchObject({ aimAction: false, tiedDodgeHits: false });
  });
});
