import { armorOn, HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const shoot = (sheet) => sheet.locator("[data-offer=attack]").first().click({ force: true });

const editPistol = (gm, system) =>
  gm.page.evaluate(
    (system) => game.actors.getName("Ada").items.getName("Heavy Pistol").update({ system }),
    system,
  );

const rounds = (seat) =>
  seat.page.evaluate(() => game.actors.getName("Ada").items.getName("Heavy Pistol").ammunition);

test("an empty gun, a broken formula, a missing table and a number out of bounds are each refused by name", async ({
  gm,
  player1,
}) => {
  await standOff(gm);
  await player1.target("Goon");
  const sheet = await player1.openSheet("Ada");
  for (const [system, message] of [
    [{ loaded: 0 }, /Heavy Pistol.*(empty|Reload)/],
    [{ loaded: 8, damage: "3d<b>" }, /“3d<b>”/],
    [{ damage: "3d6", table: "blowpipe" }, /blowpipe/],
  ]) {
    await editPistol(gm, system);
    await expect(sheet.locator("[data-offer=attack]").first()).toHaveAttribute("aria-description", message);
    await shoot(sheet);
    await expect(player1.notifications.filter({ hasText: message })).toBeVisible();
  }
  expect([await rounds(gm), await gm.cards.count()]).toEqual([8, 0]);

  const hp = sheet.getByLabel("HP", { exact: true });
  await hp.fill("-3");
  await hp.press("Tab");
  await expect(player1.notifications.filter({ hasText: "HP cannot be less than 0" })).toBeVisible();
  await expect(hp).toHaveValue("40");
  await hp.selectText();
  await hp.pressSequentially("+5");
  await hp.press("Tab");
  await expect(player1.notifications.filter({ hasText: "Type the new total" })).toBeVisible();
  await expect(hp).toHaveValue("40");
});

test("with no target an attack simply rolls, and with no token it asks for the range", async ({ gm }) => {
  await standOff(gm);
  const sheet = await gm.openSheet("Ada");
  await shoot(sheet);
  await expect(gm.lastCard).toContainText("Heavy Pistol");

  await gm.target("Goon");
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Ada").delete());
  await gm.scriptDice(HIT);
  await shoot(sheet);
  await gm.dialog.getByLabel("Range in metres").fill("5");
  await gm.page.keyboard.press("Enter");
  await expect(gm.lastCard).toContainText("Range given as 5 m");
  await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 36 });
});

test("out of turn, a player asks and the GM allows it in one click", async ({ gm, player1 }) => {
  await standOff(gm);
  await gm.startCombat({ Goon: 15, Ada: 9 });
  await player1.target("Goon");
  await shoot(await player1.openSheet("Ada"));
  await player1.dialog.getByRole("button", { name: "Ask the GM" }).click();
  await gm.scriptDice(HIT);
  await gm.lastCard.getByRole("button", { name: "Allow", exact: true }).click();
  await expect(player1.lastCard).toContainText("The GM allowed it: It is not Ada’s turn.");
  await expect(gm.lastCard).toContainText("40 → 36");
  await expect(player1.lastCard).not.toContainText("40 → 36");
});

test("with no GM an attack is shown as not applied, and a forged card is never acted on", async ({
  table,
  gm,
  player1,
}) => {
  await standOff(gm);
  await player1.target("Goon");
  const sheet = await player1.openSheet("Ada");
  await gm.page.close();
  await expect.poll(() => player1.page.evaluate(() => !game.users.activeGM)).toBe(true);
  await player1.scriptDice(HIT);
  await shoot(sheet);
  await expect(player1.lastCard).toContainText("Not applied");

  await player1.page.evaluate(async () => {
    const message = game.messages.contents.at(-1);
    const kill = {
      kind: "field",
      subject: canvas.scene.tokens.getName("Goon").actor.uuid,
      item: null,
      path: "hp.value",
      before: 40,
      after: 0,
    };
    const forged = { ...message.card, state: "applying", writing: { changes: [kill], then: "applied" } };
    await message.update({ system: { record: JSON.stringify(forged) } });
  });
  const returned = await table.seat("gm");
  await returned.page.evaluate(() => game.actors.getName("Ada").rollSkill("perception"));
  expect([await rounds(returned), await armorOn(returned, "Goon")]).toEqual([
    8,
    { hp: 40, sp: 11, woundState: "unhurt" },
  ]);
});

test("with two GM tabs a shot lands once, and the older tab takes over when the newer closes", async ({
  table,
  gm,
  player1,
}) => {
  await standOff(gm);
  const newer = await table.seat("gm");
  await player1.target("Goon");
  const sheet = await player1.openSheet("Ada");
  await Promise.all([gm.scriptDice("d10:5 d6:4,4,4"), newer.scriptDice(HIT)]);
  await shoot(sheet);
  await expect(player1.lastCard.locator("[data-state=applied]")).toBeVisible();
  expect(await armorOn(gm, "Goon")).toMatchObject({ hp: 36, sp: 10 });

  await newer.page.close();
  await shoot(sheet);
  await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 34, sp: 9 });
  await expect(player1.cards).toHaveCount(2);
});

test("a fight that mixes rulesets is refused by name", async ({ gm }) => {
  await standOff(gm);
  await gm.place({ type: "flowCharacter", name: "Stranger", square: [15, 5] });
  await gm.startCombat({ Ada: 12, Stranger: 3 });
  await expect(
    gm.notifications.filter({ hasText: "Ada plays Cyberpunk RED and Stranger plays Combat Flow" }),
  ).toBeVisible();
  expect(await gm.page.evaluate(() => game.combat.started)).toBe(false);
});
