import { expect, test } from "./support/table.ts";

test.use({ fight: "combat-flow" });

const button = (within, name) => within.getByRole("button", { name }).first();
const onItem = (sheet, item, action) =>
  sheet.locator(".fl-row", { hasText: item }).locator(`[data-offer=${action}]`);
const hpOf = (seat, name) => expect.poll(async () => (await seat.actor(name)).system.hp.value);
const itemOf = async (seat, owner, name) =>
  (await seat.actor(owner)).items.find((item) => item.name === name).system;

/** Leaves only these in the tracker, and begins. */
async function begin(gm, initiatives) {
  await gm.page.evaluate(async (names) => {
    const others = game.combat.combatants.filter(({ name }) => !names.includes(name));
    await game.combat.deleteEmbeddedDocuments(
      "Combatant",
      others.map(({ id }) => id),
    );
  }, Object.keys(initiatives));
  await gm.startCombat(initiatives);
}

test("a GM and a player fight a whole round, with a Block, a Parry and its counter", async ({
  gm,
  player1,
}) => {
  await begin(gm, { Gunfighter: 15, "Enforcer 1": 9 });
  await player1.target("Enforcer 1");
  const mine = await player1.openSheet("Gunfighter");
  await expect(onItem(mine, "Revolver", "attack")).toContainText("78% to hit");

  // The Enforcer is too slow to evade a shot, so it blocks unasked with its sword and cyberarm.
  await gm.scriptDice("d10:8,6,4 d8:3,3,3,3 d6:6,5,1,4");
  await onItem(mine, "Revolver", "attack").click();
  await expect(player1.lastCard).toContainText("Block fails 14 vs 18");
  await expect(gm.lastCard).toContainText("25 → 15");
  await expect(player1.lastCard).not.toContainText("25 → 15");
  expect((await itemOf(gm, "Enforcer 1", "Sword")).durability.value).toBe(2);
  await expect(onItem(mine, "Revolver", "attack")).toHaveAttribute("aria-disabled", "true");
  await button(mine, "Take cover").click();
  await expect(mine.locator(".fl-tags")).toContainText("In Cover");
  await button(player1.tracker, "End turn").click();

  await gm.drag("Enforcer 1", [4, 8]);
  await gm.target("Gunfighter");
  const theirs = await gm.openSheet("Enforcer 1");
  await gm.scriptDice("d8:8,8,8,8,4,4,3,3 d10:5,5,5,9,9,9 d6:4");
  await onItem(theirs, "Sword", "attack").click();
  await expect(player1.lastCard).toContainText("Disadvantage: the target is in cover");
  await expect(player1.lastCard.locator("[data-pick]")).toHaveText([
    /Evade/,
    /Block/,
    /Parry/,
    "Take the hit",
  ]);
  await button(player1.lastCard, "Parry").click();
  await expect(player1.lastCard).toContainText("Parried 15 vs 14");
  await button(player1.lastCard, "Knife").click();
  await hpOf(gm, "Enforcer 1").toBe(12);
  await hpOf(gm, "Gunfighter").toBe(21);
  await expect(mine.locator(".fl-turn")).toContainText("Reaction Used");

  await button(gm.tracker, "Next turn").click();
  await expect(mine.locator(".fl-turn")).toContainText(
    /Your turn\s+Action Ready\s+Bonus Ready\s+Reaction Ready/,
  );
  expect(await gm.diceLeft()).toBe(0);
});

test.describe("on V14", () => {
  test.use({ generation: 14 });

  test("First Aid is interrupted by a miss, comes back with Undo, and heals as turn 3 starts", async ({
    gm,
    player2,
  }) => {
    await begin(gm, { Medic: 15, "Enforcer 1": 9 });
    await player2.target("Gunfighter");
    const sheet = await player2.openSheet("Medic");
    const progress = sheet.locator(".fl-flow-treatment");
    await button(sheet, "First Aid").click();
    await expect(progress).toContainText("Needs one more Action");
    await expect.poll(async () => (await gm.actor("Medic")).statuses).toEqual(["treating"]);
    await button(player2.tracker, "End turn").click();

    await gm.target("Medic");
    await gm.scriptDice("d8:1,2,3 d10:1,2,3");
    await onItem(await gm.openSheet("Enforcer 1"), "Revolver", "attack").click();
    await expect(player2.lastCard).toContainText("Medic’s First Aid fails: they were attacked.");
    await expect(progress).toBeHidden();
    await button(gm.lastCard, "Undo").click();
    await expect(progress).toBeVisible();
    await button(gm.tracker, "Next turn").click();

    await button(progress, "Continue").click();
    await expect(progress).toContainText("Heals as your next turn starts");
    await button(player2.tracker, "End turn").click();
    await expect(sheet.locator(".fl-turn")).toContainText("Not your turn");
    await button(gm.tracker, "Next turn").click();
    await expect(player2.lastCard).toContainText("Healed 6");
    await hpOf(gm, "Gunfighter").toBe(27);
    await expect.poll(async () => (await gm.actor("Medic")).statuses).toEqual([]);
  });
});

test("a grenade lands where it is pointed, a Lunge moves the token, and Undo puts it back", async ({
  gm,
}) => {
  const place = () =>
    gm.page.evaluate(() => ["x", "y"].map((axis) => canvas.scene.tokens.getName("Gunfighter")[axis]));
  const [x, y] = await place();
  const sheet = await gm.openSheet("Gunfighter");
  await gm.scriptDice("d10:5,5,5,9,9,9 d8:1,1 d6:2,2,2,2");
  await onItem(sheet, "Grenade", "throw").click();
  await expect(gm.notifications).toContainText("Pick the point");
  await gm.clickSquare([4, 11]);

  await expect(gm.lastCard.locator(".fl-question")).toHaveCount(2);
  await button(gm.lastCard.locator(".fl-question", { hasText: "Medic" }), "Evade").click();
  await button(gm.lastCard, "Lunge").click();
  await button(gm.lastCard, /^East/).click();
  await hpOf(gm, "Medic").toBe(24);
  await expect.poll(place).toEqual([x + 100, y]);

  await button(gm.lastCard, "Undo").click();
  await expect.poll(place).toEqual([x, y]);
  await hpOf(gm, "Medic").toBe(30);
  expect((await itemOf(gm, "Gunfighter", "Grenade")).quantity).toBe(2);
});

test("the help says what is ours, and HP, dice and gear can be edited", async ({ gm }) => {
  const sheet = await gm.openSheet("Gunfighter");
  await button(sheet, "Help").click();
  await expect(sheet).toContainText("The dice, HP and gear are our rulings");
  await expect(sheet.locator(".fl-flow-help li")).toHaveCount(13 + 4);

  await button(sheet, /^Fight/).click();
  await button(sheet, "Edit").click();
  await sheet.getByLabel("Maximum HP").fill("40");
  await sheet.getByLabel("Maximum HP").press("Enter");
  await expect(sheet.locator(".fl-vital--hp")).toContainText("/ 40");
  await button(sheet, /^Revolver/).click();
  await gm.page.getByLabel("Trait", { exact: true }).selectOption("TECH");
  await gm.closeWindows();

  const again = await gm.openSheet("Gunfighter");
  await button(again, "Edit").click();
  await expect(onItem(again, "Revolver", "attack")).toContainText("3d6");
});
