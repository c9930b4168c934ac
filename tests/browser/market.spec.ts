import { equip, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const goods = (within, name) => within.getByRole("group", { name, exact: true });
const row = (within, name) => within.locator(".fl-row", { hasText: name });

function setMoney(gm, token, money) {
  return gm.page.evaluate(
    async ([token, money]) =>
      void (await canvas.scene.tokens.getName(token).actor.update({ system: { money } })),
    [token, money],
  );
}

function expectToHold(gm, name, money, items) {
  const held = async () => {
    const actor = await gm.actor(name);
    return { money: actor.system.money, items: actor.items.map((item) => item.name).sort() };
  };
  return expect.poll(held).toEqual({ money, items });
}

async function typeAmount(box, typed) {
  await box.click();
  await box.page().keyboard.type(`${typed}\n`);
}

test("a player loots, buys chrome and keeps the books in a few interactions", async ({ gm, player1 }) => {
  test.slow();
  await standOff(gm);
  await equip(gm, "Goon", ["SMG"]);
  await setMoney(gm, "Goon", 700);
  await gm.startCombat({ Ada: 20, Goon: 10 });
  await gm.page.evaluate(async () => {
    await canvas.scene.tokens.getName("Goon").actor.update({ system: { hp: { value: 0 } } });
    await game.combat.delete();
  });

  await test.step("a gun and cash are looted from the closing card", async () => {
    const loot = player1.page.locator("#flatline-search");
    const count = await player1.interactionsIn(async () => {
      await button(player1.cards, "Loot").click();
      await button(goods(loot, "SMG"), "Take").click();
      await expect(goods(loot, "SMG")).toBeHidden();
      await button(goods(loot, "700 eb"), "Take").click();
      await expectToHold(gm, "Ada", 700, ["Heavy Pistol", "SMG"]);
    });
    expect(count).toBeLessThanOrEqual(3);
    await expectToHold(gm, "Goon", 0, ["Light Armorjack (Body)"]);
    await player1.closeWindows();
  });

  const shop = player1.page.locator("#flatline-shop");
  let sheet;
  await test.step("a Cybereye and an option are bought and installed", async () => {
    await gm.scriptDice("d6:3,4,2");
    const count = await player1.interactionsIn(async () => {
      sheet = await player1.openSheet("Ada");
      await button(sheet, "Shop").click();
      await shop.getByRole("radio", { name: "Cybereye" }).check();
      await button(goods(shop, "Cybereye"), "Install").click();
      await button(goods(shop, "Targeting Scope"), "Install").click();
      await expect(shop.getByRole("status")).toContainText(/100\s+Humanity\s+51\s*\/ 56/);
    });
    expect(count).toBeLessThanOrEqual(5);
  });

  await test.step("the GM waives the price of what Ada cannot afford", async () => {
    await shop.getByRole("radio", { name: "Everything" }).check();
    await shop.getByRole("searchbox").fill("rifle assault");
    const buy = button(goods(shop, "Assault Rifle"), "Buy");
    await expect(buy).toHaveAccessibleDescription("Ada needs 500 eb and has 100.");
    await buy.press("Enter");
    await player1.dialog.locator("[data-action=yes]").click();
    await gm.lastCard.locator("[data-card=allow]").click();
    await expect(shop.getByRole("status")).toContainText("−400");
    await shop.locator("[data-action=close]").click();
  });

  await test.step("the tree shows the option in its eye, and takes both out", async () => {
    await button(sheet, "Chrome").click();
    const eye = sheet.locator(".fl-tree > li", { hasText: "1 of 3 slots" });
    await expect(eye.locator("li")).toContainText("Targeting Scope");
    await button(row(eye, "Cybereye"), "Uninstall").click();
    await expect(player1.dialog).toBeVisible();
    // The second half of a slow double click leaves the dialog on top.
    await button(sheet, "Chrome").hover();
    await player1.page.mouse.down({ clickCount: 2 });
    await player1.page.mouse.up({ clickCount: 2 });
    const layerOf = (window) => window.evaluate((element) => Number(element.style.zIndex));
    expect(await layerOf(player1.dialog)).toBeGreaterThan(await layerOf(sheet));
    await button(player1.dialog, "Uninstall").click();
    await expect(sheet.locator(".fl-humanity")).toContainText("/ 60");
    await expect(button(row(sheet, "Targeting Scope"), /^Install 500 eb/)).toBeVisible();
  });

  await test.step("a box adds what is typed, with its reason, and refuses what is not an amount", async () => {
    await button(sheet, "Ledger").click();
    const box = sheet.getByRole("textbox", { name: "Eurobucks" });
    await typeAmount(box, "+1,000 <b>Gig</b>");
    await expect(box).toHaveValue("600");
    await expect(sheet.getByRole("row", { name: "<b>Gig</b> +1,000 600" })).toBeVisible();
    await typeAmount(box, "1.5k");
    await expect(player1.notifications.last()).toContainText("“1.5k” is not an amount");
    await button(gm.lastCard, "Undo").click();
    await expect(box).toHaveValue("-400");
    await expect(sheet).not.toContainText("Gig");
  });
});

test("a GM's own shop buys and sells, and things move between sheets", async ({ gm, player1 }) => {
  test.slow();
  await standOff(gm);
  await setMoney(gm, "Ada", 500);
  await gm.place({ type: "container", name: "Vic", square: [15, 5] });
  await equip(gm, "Goon", ["SMG"]);

  await test.step("the GM drags a gun into a container, and prices it", async () => {
    const [goon, vic] = [await gm.openSheet("Goon"), await gm.openSheet("Vic")];
    await gm.page.evaluate(() => canvas.scene.tokens.getName("Vic").actor.sheet.setPosition({ left: 560 }));
    await row(goon, "SMG").locator("img").dragTo(vic.locator(".fl-scroll"));
    await expectToHold(gm, "Goon", 0, ["Light Armorjack (Body)"]);
    await vic.getByLabel("Used as").selectOption("shop");
    await row(vic, "SMG").getByLabel("Cost").fill("250");
    await typeAmount(vic.getByRole("textbox", { name: "Eurobucks" }), "+40");
    await expectToHold(gm, "Vic", 40, ["SMG"]);
  });

  await player1.target("Vic");
  const sheet = await player1.openSheet("Ada");
  await test.step("a player buys it there, and sells another", async () => {
    const shop = player1.page.locator("#flatline-shop");
    await button(sheet, "Shop at Vic").click();
    await button(goods(shop, "SMG"), "Buy").click();
    await expect(goods(shop, "SMG")).toBeHidden();
    await button(shop, "Selling").click();
    await button(goods(shop, "Heavy Pistol"), "Sell").click();
    await expectToHold(gm, "Ada", 350, ["SMG"]);
    await expectToHold(gm, "Vic", 190, ["Heavy Pistol"]);
    await shop.locator("[data-action=close]").click();
  });

  await test.step("they give some cash and the gun to someone whose sheet they cannot open", async () => {
    const give = player1.page.locator("#flatline-give");
    await button(sheet, "Gear").click();
    await player1.target("Goon");
    await button(sheet, "Give…").click();
    await button(goods(give, "SMG"), "Give").click();
    await expect(goods(give, "SMG")).toBeHidden();
    await button(goods(give, "350 eb"), "Give").click();
    await player1.dialog.getByLabel("Eurobucks").fill("-50");
    await player1.page.keyboard.press("Enter");
    await expect(player1.notifications.last()).toContainText("“Eurobucks” must be a whole number");
    await expect(player1.dialog.getByLabel("Eurobucks")).toHaveValue("-50");
    await player1.dialog.getByLabel("Eurobucks").fill("50");
    await player1.page.keyboard.press("Enter");
    await expectToHold(gm, "Ada", 300, []);
    await expectToHold(gm, "Goon", 50, ["Light Armorjack (Body)", "SMG"]);
  });
});

test("Item Piles is told where money and prices are, and what cannot change hands", async ({ gm }) => {
  const told = await gm.page.evaluate(() => {
    const calls = [];
    game.itempiles = { API: { addSystemIntegration: (settings) => calls.push(settings) } };
    Hooks.callAll("item-piles-ready");
    const [{ ITEM_TRANSFORMER: transform, ...settings }] = calls;
    return { ...settings, looted: transform({ system: { carried: "held", loaded: 3 } }) };
  });
  expect(told).toMatchObject({
    ACTOR_CLASS_TYPE: "container",
    CURRENCIES: [{ data: { path: "system.money" } }],
    looted: { system: { carried: "stowed", loaded: 3 } },
  });
  const barred = told.ITEM_FILTERS.find(({ path }) => path === "type").filters.split(",");
  expect(barred).toEqual(expect.arrayContaining(["injury", "hazard", "cyberware"]));
  expect(barred).not.toContain("weapon");
  expect(told.UNSTACKABLE_ITEM_TYPES).toContain("weapon");
  expect(told.UNSTACKABLE_ITEM_TYPES).not.toContain("ammo");
});
