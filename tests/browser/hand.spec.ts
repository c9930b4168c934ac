import { armorOn, HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const press = (where, name) => where.getByRole("button", { name, exact: true }).click();

test.describe("with everything held", () => {
  test.use({ settings: { "flatline.hold": "all" } });

  test("a shot takes one more click, and a typed one is amended and applied across reloads", async ({
    gm,
    player1,
  }) => {
    await standOff(gm);
    await gm.scriptDice(HIT);
    await player1.select("Ada");
    const fire = () => player1.page.locator("#flatline-hud [data-offer=attack]").first().click();
    expect(await player1.interactionsIn(() => player1.target("Goon").then(fire))).toBe(2);
    await expect(gm.lastCard).toContainText(/40 → 36.*Held/s);
    await expect(player1.notifications.filter({ hasText: "The GM is looking" })).toBeVisible();
    await expect(player1.cards).toHaveCount(0);
    expect(await armorOn(gm, "Goon")).toMatchObject({ hp: 40, sp: 11 });
    expect(await gm.interactionsIn(() => press(gm.lastCard, "Apply"))).toBe(1);
    await expect(player1.lastCard).toContainText("15 damage");
    await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 36, sp: 10 });

    await player1.openTab("Settings");
    await player1.page.getByLabel("I roll physical dice").check();
    await player1.openTab("Chat");
    await gm.page.waitForFunction(() => game.users.some((user) => user.getFlag("flatline", "ownDice")));
    await fire();
    const type = async (roll, faces) => {
      await player1.lastCard.getByLabel(roll).fill(faces);
      await player1.page.keyboard.press("Enter");
    };
    await type("1d10", "11");
    await expect(player1.notifications.filter({ hasText: "A d10 has no face 11" })).toBeVisible();
    await type("1d10", "7");
    await expect(player1.lastCard).toContainText(/Hit\s+19 vs 13/);
    await Promise.all([gm.reload(), player1.reload()]);
    await type("3d6", "4, 4 4");
    await expect(gm.lastCard).toContainText(/typed in.*36 → 34.*Held/s);
    await expect(player1.cards).toHaveCount(1);

    await gm.reload();
    await press(gm.lastCard, "Amend");
    await gm.dialog.getByLabel("Damage, die 1").fill("66");
    await gm.dialog.getByLabel("Goon: Injury").selectOption({ label: "Broken Ribs" });
    await press(gm.dialog, "Amend");
    await expect(gm.notifications.filter({ hasText: "A d6 has no face 66" })).toBeVisible();
    await expect(gm.page.locator("dialog.application")).toHaveCount(1);
    await expect(gm.dialog.getByLabel("Damage, die 1")).toBeFocused();
    await gm.dialog.getByLabel("Damage, die 1").fill("6");
    await press(gm.dialog, "Amend");
    await expect(gm.lastCard).toContainText(/36 → 27.*Held/s);
    expect((await armorOn(gm, "Goon")).hp).toBe(36);
    await press(gm.lastCard, "Apply");
    await expect(player1.lastCard).toContainText(/Amended by the GM.*14 damage.*Broken Ribs/s);
    await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 27, sp: 9 });
  });
});

test("links in a text roll a check and ask for one, whose DV stays secret", async ({ gm, player1 }) => {
  await standOff(gm);
  await gm.place({ type: "character", name: "Bo", square: [14, 5], owner: "player2" });
  await gm.openTab("Journal");
  await press(gm.page, "Create Journal Entry");
  await gm.dialog.getByLabel("Name").fill("The wall");
  await gm.page.keyboard.press("Enter");
  const journal = gm.page.locator(".journal-sheet");
  await press(journal, "Edit");
  await gm.page.keyboard.type("@Ask[Perception|dv=17|secret]");
  await press(journal, "Save");
  await gm.openTab("Chat");
  await gm.page.evaluate(() =>
    ChatMessage.create({ content: "<p>@Check[Athletics|dv=13]{Climb} or @Ask[Perception|dv=17|secret]</p>" }),
  );
  await expect(player1.lastCard.getByRole("button", { name: "Perception" })).toBeDisabled();
  await expect(player1.lastCard).not.toContainText("17");
  await gm.scriptDice("d10:9 d10:3");
  await press(player1.cards.first(), "Climb");
  await expect(player1.lastCard).toContainText(/Athletics.*vs 13/s);

  await player1.openTab("Settings");
  await player1.page.getByLabel("Foundry's dice").selectOption("manual");
  await player1.openTab("Chat");
  await journal.getByRole("button", { name: "Perception" }).click();
  await press(gm.dialog, "Ask");
  await expect(player1.lastCard).toContainText("Waiting for Bo");
  await player1.lastCard.getByText("With Luck").click();
  await press(player1.lastCard, "Roll +2");
  await player1.lastCard.getByLabel("1d10").fill("4");
  await press(player1.lastCard, "Confirm");
  await expect(gm.lastCard).toContainText("vs 17");
  await press(gm.lastCard, "Roll");
  await expect(player1.lastCard).toContainText(/Ada.*Failure.*Bo.*Failure/s);
  await expect(player1.lastCard).not.toContainText("17");
  expect((await gm.actor("Ada")).system.luckSpent).toBe(2);
});

test("one Shift-click answers every shot of a volley", async ({ gm }) => {
  await gm.place({ pack: "red-crew", actor: "Juno Vask", square: [14, 3], owner: "player1" });
  for (const row of [2, 4])
    await gm.place({ pack: "red-opposition", actor: "Rust Rat", name: `Rat ${row}`, square: [17, row] });
  await gm.scriptDice("d10:2,9,2,9,2,9,2,9");
  await gm.select("Rat 2");
  await gm.token("Rat 4").click({ modifiers: ["Shift"] });
  await gm.target("Juno Vask");
  await press(gm.page, "Volley");
  await expect(gm.lastCard).toContainText("all 4 times");
  await gm.lastCard
    .getByRole("button", { name: "Dodge", exact: true })
    .last()
    .click({ modifiers: ["Shift"] });
  await expect(gm.lastCard).toContainText("0 of 4 hit");
  expect(await gm.diceLeft()).toBe(0);
});
