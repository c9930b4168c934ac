import { armorOn, equip } from "./support/stand-off.ts";
import { expect, GENERATIONS, test } from "./support/table.ts";

const fire = (sheet) =>
  sheet.locator(".fl-row", { hasText: "Heavy Pistol" }).locator("[data-offer=attack]").first();
const statusesOf = async (seat, name) => (await seat.actor(name)).statuses;

/** Two players' shooters at base 14, either of whom may dodge, and two unlinked goons of one prototype. */
async function twoAgainstTwo(gm) {
  const system = { stats: { ref: 8 }, skills: { handgun: 6, evasion: 6 } };
  await gm.place({ type: "character", name: "Ada", square: [14, 3], owner: "player1", system });
  await gm.place({ type: "character", name: "Bo", square: [14, 5], owner: "player2", system });
  await gm.place({ type: "mook", name: "Goon", square: [16, 3] });
  for (const name of ["Ada", "Bo"]) await equip(gm, name, ["Heavy Pistol", "Light Armorjack (Body)"]);
  await gm.page.evaluate(async () => {
    const prototype = game.actors.getName("Goon");
    await prototype.createEmbeddedDocuments("Item", game.actors.getName("Ada").toObject().items);
    const twin = await prototype.getTokenDocument({
      name: "Twin",
      x: 16 * canvas.scene.grid.size,
      y: 5 * canvas.scene.grid.size,
      actorLink: false,
    });
    await canvas.scene.createEmbeddedDocuments("Token", [twin.toObject()]);
  });
}

for (const generation of GENERATIONS) {
  test.describe(`Foundry V${generation}`, () => {
    test.use({ generation });

    test("a GM and two players shoot, dodge, ablate, wound, crit and undo", async ({
      gm,
      player1,
      player2,
      table,
    }) => {
      test.slow();
      await twoAgainstTwo(gm);
      const [ada, bo] = [await player1.openSheet("Ada"), await player2.openSheet("Bo")];
      for (const player of [player1, player2]) await player.target("Goon");

      await test.step("two quick shots of 12 and 11 against SP 11 leave 38 HP and SP 9", async () => {
        await gm.scriptDice("d10:5 d6:4,4,4 d10:5 d6:4,4,3");
        table.setDelay(100);
        await Promise.all([fire(ada).click(), fire(bo).click()]);
        await expect.poll(() => armorOn(player2, "Goon")).toMatchObject({ hp: 38, sp: 9 });
        table.setDelay(0);
        expect(await armorOn(gm, "Twin")).toMatchObject({ hp: 40, sp: 11 });
      });

      await test.step("a Critical Injury takes the goon to Seriously Wounded, and one click undoes it", async () => {
        await gm.scriptDice("d10:5 d6:5,5,5 d10:5 d6:6,6,5,4,4");
        await fire(ada).click();
        await expect(gm.lastCard).toContainText("38 → 32");
        await fire(bo).click();
        await expect(player1.lastCard).toContainText(/Critical Injury: Broken Leg.*Seriously Wounded/s);
        await expect(player1.lastCard).not.toContainText("32 → 18");
        await expect.poll(() => armorOn(gm, "Goon")).toEqual({ hp: 18, sp: 7, woundState: "seriously" });
        await expect.poll(() => statusesOf(player1, "Goon")).toEqual(["seriouslyWounded"]);

        await gm.lastCard.getByRole("button", { name: "Undo" }).click();
        await expect.poll(() => armorOn(gm, "Goon")).toEqual({ hp: 32, sp: 8, woundState: "lightly" });
        expect((await gm.actor("Goon")).items.map(({ type }) => type)).not.toContain("injury");
        expect((await gm.actor("Bo")).items.find(({ type }) => type === "weapon").system.loaded).toBe(7);
      });

      await test.step("only the defender is asked to dodge, the question outlives a reload, and damage lands once", async () => {
        await gm.scriptDice("d10:9,2 d6:5,5,5");
        await gm.target("Bo");
        await fire(await gm.openSheet("Twin")).click();
        const dodge = (seat) => seat.lastCard.getByRole("button", { name: "Dodge", exact: true });
        await expect(dodge(player2)).toBeVisible();
        await expect(dodge(player1)).toHaveCount(0);
        expect(await gm.diceLeft()).toBe(5);
        await player2.reload();
        await dodge(player2).click();
        await expect(player2.lastCard).toContainText(/Hit\s+15 vs 14.*40 → 36/s);
        await expect(dodge(gm)).toHaveCount(0);
        expect(await armorOn(gm, "Bo")).toMatchObject({ hp: 36, sp: 10 });
      });

      await test.step("the goons keep their own wounds through a reload", async () => {
        await gm.reload();
        expect([(await armorOn(gm, "Goon")).hp, (await armorOn(gm, "Twin")).hp]).toEqual([32, 40]);
      });
    });
  });
}

test("players see a token's name and never its actor's", async ({ gm, player1 }) => {
  await gm.place({
    pack: "red-opposition",
    actor: "Rust Rat",
    name: "Assassin",
    square: [14, 3],
    token: { name: "Waiter" },
  });
  await gm.place({ type: "character", name: "Ada", square: [16, 3], owner: "player1" });
  await gm.scriptDice("d10:9 d6:1,1,1");
  await gm.target("Ada");
  await fire(await gm.openSheet("Waiter")).click();
  await expect(player1.lastCard).toContainText(/Waiter.*40 → 37/s);
  expect(await player1.lastCard.evaluate((card) => card.outerHTML)).not.toContain("Assassin");
});

test("an implant's bonus survives saving the sheet twice, and an export and import", async ({ gm }) => {
  await gm.place({ type: "character", name: "Ada", square: [14, 3], linked: true });
  await equip(gm, "Ada", ["Grafted Muscle and Bone Lace"]);
  const sheet = await gm.openSheet("Ada");
  await sheet.getByRole("button", { name: "Edit" }).first().click();
  for (const cool of [7, 8]) {
    await sheet.getByLabel("COOL").fill(String(cool));
    await sheet.getByLabel("COOL").press("Enter");
    await expect.poll(async () => (await gm.actor("Ada")).system.stats.cool).toBe(cool);
  }
  const bodies = await gm.page.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    const copy = await Actor.create({ ...JSON.parse(JSON.stringify(ada.toObject())), _id: undefined });
    return [ada, copy].map((actor) => [actor.toObject().system.stats.body, actor.stats.body]);
  });
  expect(bodies).toEqual([
    [6, 8],
    [6, 8],
  ]);
});
