import { expect, test } from "./support/table.ts";

test.use({ settings: { "flatline.rulesets": ["redmenace"] } });

const pack = "redmenace-characters";
const move = (sheet, name) =>
  sheet.locator(".fl-menace-move").filter({ has: sheet.page().getByRole("button", { name, exact: true }) });
const click = (scope, name) => scope.getByRole("button", { name }).click();
const hp = async (seat, name) => (await seat.actor(name)).system.hp.value;
const ap = async (seat, name) => (await seat.actor(name)).system.ap;
const nextTurn = (seat) =>
  seat.tracker
    .getByRole("button", { name: /Next Turn|End Turn/i })
    .first()
    .click();

test("a whole round: a Move by dragging, an attack, a paid Parry, Massive Damage and Undo", async ({
  gm,
  player1,
}) => {
  await gm.place({ pack, actor: "Isaura Quill", square: [16, 8], owner: "player1" });
  await gm.place({ pack, actor: "Pit Enforcer", square: [16, 4], system: { hp: { value: 2 } } });
  await gm.startCombat({ "Isaura Quill": 15, "Pit Enforcer": 9 });
  await expect.poll(() => ap(gm, "Isaura Quill")).toBe(2);

  await player1.drag("Isaura Quill", [16, 5]);
  await expect(player1.lastCard).toContainText("Isaura Quill uses Move");
  const sheet = await player1.openSheet("Isaura Quill");
  await player1.target("Pit Enforcer");
  await gm.scriptDice("d20:10");
  await click(sheet, "Attack (Melee)");
  await expect(player1.lastCard).toContainText("Takes 1 damage");
  await expect(gm.lastCard).toContainText("HP 2 → 1");
  await expect(player1.lastCard).not.toContainText("HP 2 → 1");
  await expect(sheet.getByRole("button", { name: "Guard" })).toHaveAttribute("aria-disabled", "true");

  await gm.page.evaluate(() => canvas.scene.tokens.getName("Isaura Quill").actor.update({ "system.ap": 2 }));
  await nextTurn(gm);
  await expect.poll(() => ap(gm, "Pit Enforcer")).toBe(2);
  const enforcer = await gm.openSheet("Pit Enforcer");
  await gm.target("Isaura Quill");
  await gm.scriptDice("d20:12,13,8 d6:4");
  await click(enforcer, "Attack (Melee)");
  await click(player1.lastCard, "Parry (1 AP)");
  await expect(player1.lastCard).toContainText("16 vs 15");
  await click(player1.lastCard, "Strike back (1 AP)");
  await expect(gm.lastCard).toContainText("Which move does Pit Enforcer lose?");
  await expect(player1.lastCard).not.toContainText("Berserk");
  await click(gm.lastCard, "Berserk");
  await expect(move(enforcer, "Berserk")).toContainText("Lost");
  expect([await hp(gm, "Isaura Quill"), await hp(gm, "Pit Enforcer"), await ap(gm, "Isaura Quill")]).toEqual([
    4, 2, 0,
  ]);

  await click(gm.lastCard, "Undo");
  await expect(move(enforcer, "Berserk")).not.toContainText("Lost");
  await expect.poll(() => hp(gm, "Pit Enforcer")).toBe(1);
  await nextTurn(gm);
  await expect(sheet.locator(".fl-menace-ap--mine .fl-vital__figure")).toHaveText(/^3/);
});

test.describe("on V14", () => {
  test.use({ generation: 14 });

  test("a trap, a turret and a goon are tokens, which the scene's end takes away", async ({
    gm,
    player1,
  }) => {
    await gm.place({ pack, actor: "Nix Ferrule", square: [16, 8], owner: "player1" });
    await gm.place({ pack, actor: "Pit Enforcer", square: [16, 2] });
    await gm.page.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Nix Ferrule");
      await actor.deleteEmbeddedDocuments(
        "Item",
        ["Sunder", "Inflict"].map((name) => actor.items.getName(name).id),
      );
      for (const move of ["goon", "deploy-blaster-turret"]) await actor.act("learn", { choices: { move } });
    });
    await gm.startCombat({ "Nix Ferrule": 15, "Pit Enforcer": 9 });
    await expect.poll(() => ap(gm, "Nix Ferrule")).toBe(2);
    await gm.page.evaluate(() => canvas.scene.tokens.getName("Nix Ferrule").actor.update({ "system.ap": 5 }));

    const sheet = await player1.openSheet("Nix Ferrule");
    await click(move(sheet, "Trapcrafting"), "Use");
    await expect(player1.notifications.last()).toContainText("Pick the location");
    await player1.clickSquare([16, 7]);
    await expect(player1.token("Trapcrafting")).toBeVisible();
    await click(move(sheet, "Deploy Blaster Turret"), "Use");
    await expect(player1.token("Blaster Turret")).toBeVisible();
    await click(move(sheet, "Goon"), "Use");
    await expect(player1.tracker).toContainText("Hired Goon");

    await gm.scriptDice("d20:13,13");
    await nextTurn(gm);
    await expect.poll(() => hp(gm, "Pit Enforcer")).toBe(3);
    await expect.poll(() => ap(gm, "Hired Goon")).toBe(2);
    await nextTurn(gm);
    await expect.poll(() => ap(gm, "Pit Enforcer")).toBe(2);
    await gm.drag("Pit Enforcer", [16, 6]);
    await expect(player1.lastCard).toContainText("Caught in a trap");
    await expect(player1.token("Trapcrafting")).toHaveCount(0);

    await gm.tracker.getByRole("button", { name: "Declare" }).first().click();
    await expect(sheet).toContainText("Desperate Situation");

    await gm.page.evaluate(() => game.combat.delete());
    await expect(player1.token("Hired Goon")).toHaveCount(0);
    await expect(player1.token("Blaster Turret")).toHaveCount(0);
    await expect.poll(() => hp(gm, "Pit Enforcer")).toBe(4);
  });
});

test("an archetype dropped on a blank actor makes a character, whose new move is written on its item sheet", async ({
  gm,
}) => {
  await gm.place({ type: "menaceCharacter", name: "Novice", square: [16, 8], linked: true });
  await gm.place({ pack, actor: "Pit Enforcer", square: [16, 7] });
  const sheet = await gm.openSheet("Novice");
  await gm.openTab("Packs");
  await gm.page.getByText("RedMenace: Archetypes").click();
  await gm.page
    .locator("#sidebar")
    .getByText("Marksman", { exact: true })
    .dragTo(sheet.locator(".fl-header"));
  await expect(move(sheet, "Love Tap")).toBeVisible();
  expect((await gm.actor("Novice")).system).toMatchObject({
    hp: { value: 3, max: 3 },
    range: 3,
    defense: 12,
  });

  await sheet.locator(".fl-header").getByRole("button", { name: "Edit" }).click();
  await click(sheet, "Write a new move");
  const item = gm.page.locator(".fl-window").filter({ has: gm.page.getByLabel("Special rule") });
  await item.getByRole("group", { name: "Effects" }).getByRole("button", { name: "Add" }).click();
  await item.getByLabel("Amount").fill("3");
  await item.getByLabel("Amount").blur();
  await expect.poll(async () => (await gm.actor("Novice")).items.at(-1).system.effects[0]?.amount).toBe(3);
  await item.getByRole("button", { name: /Close/ }).click();
  await sheet.locator(".fl-header").getByRole("button", { name: "Edit" }).click();
  await gm.target("Pit Enforcer");
  await click(move(sheet, "RedMenace move"), "Use");
  await expect.poll(() => hp(gm, "Pit Enforcer")).toBe(1);
});

test("with no tokens, the card asks who is attacked", async ({ gm }) => {
  await gm.page.evaluate(async (pack) => {
    const compendium = game.packs.get(`flatline.${pack}`);
    const combat = await Combat.create({ active: true });
    for (const [name, initiative] of [
      ["Wren Tallis", 15],
      ["Pit Enforcer", 9],
    ]) {
      const source = await compendium.getDocument(compendium.index.getName(name)._id);
      const actor = await Actor.create(game.actors.fromCompendium(source));
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, initiative }]);
    }
    await combat.startCombat();
    await game.actors.getName("Wren Tallis").sheet.render({ force: true });
  }, pack);
  await expect.poll(() => ap(gm, "Wren Tallis")).toBe(2);
  await gm.scriptDice("d20:10");
  await click(move(gm.page.locator(".fl-window"), "Love Tap"), "Use");
  await click(gm.lastCard, "Pit Enforcer");
  await expect.poll(() => hp(gm, "Pit Enforcer")).toBe(3);
  await expect.poll(async () => (await gm.actor("Pit Enforcer")).statuses).toEqual(["pinned"]);
});
