import { typeKeys } from "./support/keys.ts";
import { equip, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const button = (area, name) => area.getByRole("button", { name, exact: typeof name === "string" });

test("a RED sheet fits a small screen, and its skills roll what they show", async ({ gm }) => {
  const { page } = gm;
  await standOff(gm);
  await equip(gm, "Ada", ["Assault Rifle", "Shotgun", "SMG", "Heavy Melee Weapon", "Broken Leg"]);
  await page.evaluate(() => game.actors.getName("Ada").update({ "system.hp.value": 10 }));
  await gm.startCombat({ Ada: 20, Goon: 10 });
  await gm.target("Goon");
  await page.setViewportSize({ width: 1366, height: 680 });
  const sheet = await gm.openSheet("Ada");

  await test.step("five weapons and the actions are in sight", async () => {
    for (const name of ["Grab", "Run", "Hold Action"])
      await expect(button(sheet, name)).toBeInViewport({ ratio: 1 });
    expect((await sheet.textContent()).match(/Seriously Wounded/g)).toHaveLength(1);
    await expect(sheet).toContainText("Handgun 10 (usually 12)");
    await expect(sheet).toContainText("−4 MOVE (1 at least)");
  });

  await test.step("an Active Effect is added, switched off and removed", async () => {
    const ref = () => page.evaluate(() => game.actors.getName("Ada").system.stats.ref);
    await button(sheet, "Add an Active Effect").click();
    await page.getByLabel("Attribute key").fill("system.stats.ref");
    await page.getByLabel("Effect value").fill("2");
    await page.keyboard.press("Enter");
    await expect.poll(ref).toBe(8);
    await expect(sheet.locator(".fl-effects")).toContainText("+2 REF");
    await button(sheet, "New effect").click();
    await page.getByLabel("Effect value").fill("two");
    await page.keyboard.press("Enter");
    await expect(sheet.locator(".fl-effects")).toContainText("needs a number");
    await expect(sheet).toContainText("Handgun 10 (usually 12)");
    await sheet.getByRole("switch", { name: "New effect" }).click();
    await expect.poll(ref).toBe(6);
    await button(sheet, "Delete New effect").click();
    await button(gm.dialog, "Delete").click();
    await expect(sheet.getByRole("switch")).toHaveCount(0);
  });

  await test.step("a skill is found, starred and rolled against the target", async () => {
    await button(sheet, "Skills").click();
    await gm.scriptDice("d10:5,7,2");
    await button(sheet, "COOL 6").click();
    await expect(gm.lastCard).toContainText(/COOL.*9/s);
    await sheet.getByRole("searchbox").pressSequentially("steal");
    await expect(sheet.locator(".fl-skill")).toHaveCount(1);
    await sheet.getByRole("checkbox", { name: "Favourite: Stealth" }).check();
    await expect(button(sheet, "Stealth 6")).toHaveAccessibleDescription(/Seriously Wounded −2/);
    await button(sheet, "vs Goon").click();
    await expect(gm.lastCard).toContainText("Stealth against Goon");
    await expect(gm.lastCard).toContainText("13 vs 8");
  });

  await test.step("the HUD has the favourite, and finds the rest", async () => {
    await gm.closeWindows();
    const hud = page.locator("#flatline-hud");
    await expect(hud.locator(".fl-skill")).toHaveText([/Stealth/]);
    await button(hud, "Skills").click();
    await hud.getByRole("searchbox").pressSequentially("control");
    await expect(hud.locator(".fl-skill")).toHaveCount(4);
  });
});

test("bad values are flagged where they are typed, and drops are stacked or refused", async ({ gm }) => {
  const { page } = gm;
  await standOff(gm);
  const retype = async (window, label, keys) => {
    const field = window.getByLabel(label, { exact: true });
    await field.selectText();
    await typeKeys(page, `${keys}\t`);
    return field;
  };
  const openNew = async (type, system = {}) => {
    await gm.closeWindows();
    await page.evaluate(
      async (data) => void (await (await Item.create(data)).sheet.render({ force: true })),
      { name: "Thing", type, system },
    );
    return page.locator(".application.flatline.fl-window");
  };

  const gun = await openNew("weapon", { magazine: { standard: 5 } });
  await expect(await retype(gun, "Damage", "four d6")).toHaveAccessibleDescription(/cannot be rolled/);
  await expect(await retype(gun, "Loaded", "50")).toHaveAccessibleDescription(/holds 5/);
  await expect(await retype(gun, "Skill", "Handguns")).toHaveAccessibleDescription(/Did you mean Handgun\?/);
  await retype(gun, "Standard", "50");
  await expect(gun.locator(".fl-problem")).toHaveCount(2);
  await expect(await openNew("drug", { effects: [{ kind: "attack", value: 1 }] })).toContainText(
    "last 0 seconds",
  );
  await expect((await openNew("rangeTable")).getByLabel("Key")).toHaveAccessibleDescription(/never used/);
  await gm.closeWindows();

  await page.evaluate(() =>
    game.actors.getName("Ada").update({ system: { role: "solo", awareness: { spotWeakness: 10 } } }),
  );
  const sheet = await gm.openSheet("Ada");
  await expect(await retype(sheet, "HP", "41")).toHaveAccessibleDescription(/more than the maximum/);
  await expect(await retype(sheet, "HP", "40")).toHaveAccessibleDescription("");
  await button(sheet, "Edit").click();
  await expect(await retype(sheet, "INT", "68")).toHaveAccessibleDescription(/above 20/);
  await retype(sheet, "Threat Detection", "9");
  await expect(sheet).toContainText("19 points are spent, but rank 4");

  await gm.openTab("Packs");
  const drop = async (key) => {
    const name = await page.evaluate(async (key) => {
      const packs = game.packs.filter(
        ({ documentName, collection }) => documentName === "Item" && collection.includes(".red-"),
      );
      return (await Promise.all(packs.map((pack) => pack.getDocuments())))
        .flat()
        .find(({ system }) => system.key === key).name;
    }, key);
    await page.getByLabel("Search the compendiums").fill(name);
    await page.locator("#compendium").getByText(name, { exact: true }).dragTo(sheet.locator(".fl-portrait"));
  };
  await drop("rifle-basic");
  await drop("rifle-basic");
  await drop("pistol");
  await expect(gm.notifications.filter({ hasText: "has no place for" })).toBeVisible();
  const { items } = await gm.actor("Ada");
  expect(items.map(({ type, system }) => [type, system.quantity])).toEqual([
    ["weapon", undefined],
    ["ammo", 20],
  ]);

  await retype(sheet, "Name", "Zed");
  await expect(gm.token("Zed")).toBeVisible();
});
