import { expect, test } from "./support/table.ts";

const pack = "xyberpunk-fighters";
const settings = { "flatline.rulesets": ["xyberpunk"] };

const button = (within, name) => within.getByRole("button", { name });
const woundsOf = async (seat, name) => 40 - (await seat.actor(name)).system.hp.value;
const turnOf = (seat) => seat.page.evaluate(() => [game.combat.round, game.combat.combatant.name]);

test.describe("Xyberpunk under V13", () => {
  test.use({ generation: 13, settings });

  test("a GM and a player fight a whole round", async ({ gm, player1 }) => {
    await gm.place({ pack, actor: "Marlo Quill", square: [15, 5], owner: "player1" });
    await gm.place({ pack, actor: "Dock Rat", square: [16, 5] });
    await gm.place({ pack, actor: "Door Breaker", square: [15, 10] });
    await gm.startCombat({ "Marlo Quill": 20, "Dock Rat": 10, "Door Breaker": 5 });
    const marlo = await player1.openSheet("Marlo Quill");

    await test.step("the player calls a shot on the body diagram, and stuns", async () => {
      await gm.scriptDice("d10:7 d6:3,3,3 d10:9");
      await player1.target("Door Breaker");
      await marlo.getByRole("radio", { name: "Left leg" }).click();
      await expect(marlo).toContainText("Calling: Left leg");
      await button(marlo, "Single shot").click();
      await expect(player1.lastCard).toContainText("19 vs 17");
      await expect(gm.lastCard).toContainText("6 (Serious)");
      await expect(player1.lastCard).toContainText("Stunned");
      await expect(player1.lastCard).not.toContainText("6 (Serious)");
      await expect(marlo).not.toContainText("Calling");
      await button(player1.tracker, /End turn|Next turn/i).click();
    });

    await test.step("the GM shoots at point blank, and the player's defence falls short", async () => {
      await expect.poll(() => turnOf(gm)).toEqual([1, "Dock Rat"]);
      await gm.scriptDice("d10:9 d10:2 d10:7 d10:1 d10:1");
      const rat = await gm.openSheet("Dock Rat");
      await gm.target("Marlo Quill");
      await button(rat, "Single shot").click();
      await player1.lastCard.getByRole("button", { name: "Defend", exact: true }).click();
      await expect(player1.lastCard).toContainText("Right leg destroyed");
      await expect(marlo.getByRole("radio", { name: "Wound 10: Critical" })).toBeChecked();
      await expect(marlo.getByRole("radio", { name: "Right leg: SP 0, destroyed" })).toBeVisible();
    });

    await test.step("one click undoes it", async () => {
      await button(gm.lastCard, "Undo").click();
      await expect.poll(() => woundsOf(player1, "Marlo Quill")).toBe(0);
    });

    await test.step("the stunned roll to come round, and the new round rolls initiative", async () => {
      await gm.scriptDice("d10:2 d10:1,9,1");
      await button(gm.tracker, "Next turn").click();
      await expect(player1.lastCard).toContainText("Comes round");
      await button(gm.tracker, "Next turn").click();
      await expect.poll(() => turnOf(player1)).toEqual([2, "Dock Rat"]);
      expect(await gm.diceLeft()).toBe(0);
    });
  });
});

test.describe("Xyberpunk under V14", () => {
  test.use({ generation: 14, settings });

  test("a suppressed zone stays on the map, and hits whoever is dragged into it", async ({ gm, player1 }) => {
    await gm.place({ pack, actor: "Ines Tarrow", square: [15, 12], owner: "player1" });
    await gm.place({ pack, actor: "Dock Rat", square: [13, 4] });
    await gm.startCombat({ "Ines Tarrow": 20, "Dock Rat": 10 });
    await button(await player1.openSheet("Ines Tarrow"), "Suppression").click();
    await expect(player1.page.locator(".flatline-outline")).toBeAttached();
    await player1.clickSquare([15, 4]);
    await expect(player1.token("5.56mm Assault Rifle")).toBeVisible();

    await gm.scriptDice("d10:2 d6:1 d10:2 d10:2,2,2 d10:1");
    await button(gm.tracker, "Next turn").click();
    await gm.drag("Dock Rat", [17, 4]);
    await expect(gm.lastCard).toContainText("10 vs 12");
    await expect.poll(() => woundsOf(gm, "Dock Rat")).toBe(2);

    await gm.scriptDice("d10:9,1");
    await button(gm.tracker, "Next turn").click();
    await expect(player1.token("5.56mm Assault Rifle")).toHaveCount(0);
  });

  test("the wound track is set by click or by arrow key, and the token's icon follows", async ({ gm }) => {
    await gm.place({ pack, actor: "Dock Rat", square: [15, 4] });
    const sheet = await gm.openSheet("Dock Rat");
    await sheet.getByRole("radio", { name: "Wound 12: Critical" }).click();
    await expect(sheet.locator(".fl-header")).toContainText("Critical");
    await gm.page.keyboard.press("ArrowRight");
    await expect.poll(async () => (await gm.actor("Dock Rat")).statuses).toEqual(["mortalWound"]);
    await sheet.getByRole("radio", { name: "Clear" }).click();
    await expect.poll(() => woundsOf(gm, "Dock Rat")).toBe(0);
  });
});
