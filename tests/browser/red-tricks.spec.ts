import { armorOn, equip } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

/** Clicks a sheet's button, fills in its dialog if given fields, and waits for the card. */
function presser(gm, sheet) {
  return async (name, dice, expected, fields) => {
    const before = await gm.page.evaluate(() => game.messages.size);
    if (dice) await gm.scriptDice(dice);
    await sheet.getByRole("button", { name }).first().click();
    if (fields) {
      for (const [label, value] of Object.entries(fields)) {
        const field = gm.dialog.getByLabel(label).first();
        await (value.label ? field.selectOption(value) : field.fill(value));
      }
      await gm.dialog.locator("[data-action=yes]").click();
    }
    await expect(gm.cards.nth(before)).toContainText(expected);
    await expect(gm.page.locator("[data-state=applying]")).toHaveCount(0);
  };
}

const stored = (gm) =>
  gm.page.evaluate(() =>
    canvas.scene.tokens.map(({ name, actor }) => ({
      name,
      system: actor.toObject().system,
      items: actor.items.map((item) => [item.name, item.toObject().system]).sort(),
      statuses: [...actor.statuses].sort(),
    })),
  );

async function undoEverything(gm) {
  const undo = gm.page.locator("[data-card=undo]");
  for (let left = await undo.count(); left > 0; left--) {
    await undo.last().click();
    await expect(undo).toHaveCount(left - 1);
  }
}

test("a Facedown, a drug, smoke, a human shield and a ram all play from the sheet, and undo exactly", async ({
  gm,
}) => {
  const skills = { brawling: 8, athletics: 8, driveLandVehicle: 6 };
  await gm.place({ type: "character", name: "Ada", square: [10, 5], owner: "player1", system: { skills } });
  await gm.place({ type: "mook", name: "Goon", square: [11, 5] });
  await gm.place({ type: "mook", name: "Gunner", square: [14, 5] });
  await gm.place({ pack: "red-vehicles", actor: "Compact Groundcar", name: "Car", square: [10, 6] });
  await equip(gm, "Ada", ["Synthcoke", "Grenade (Smoke)"]);
  await equip(gm, "Gunner", ["Heavy Pistol"]);
  const start = await stored(gm);
  const sheet = await gm.openSheet("Ada");
  const press = presser(gm, sheet);
  await sheet.getByRole("button", { name: "More" }).click();

  await gm.target("Goon");
  await press("Facedown", "d10:9 d10:2", "Fight on at −2");
  await gm.lastCard.getByRole("button", { name: "Fight on at −2" }).click();
  await press(/^Grab$/, "d10:9 d10:2", "Goon");
  await press("Human Shield", null, "Goon");
  await gm.scriptDice("d10:9 d6:2,2,2");
  await gm.page.evaluate(() => {
    const [gunner, ada] = ["Gunner", "Ada"].map((name) => canvas.scene.tokens.getName(name).actor);
    return gunner.attack("Heavy Pistol", { targets: [ada], range: 5 });
  });
  expect([(await armorOn(gm, "Goon")).hp, (await armorOn(gm, "Ada")).hp]).toEqual([34, 40]);
  await press("Let go", null, "The grapple ends");

  await gm.scriptDice("d10:9");
  await sheet.locator(".fl-row", { hasText: "Smoke" }).getByRole("button", { name: "Throw" }).click();
  await gm.clickSquare([15, 10]);
  await gm.lastCard.getByRole("button", { name: "Confirm" }).click();
  await expect(gm.token("Smoke")).toBeVisible();

  await gm.target("Car");
  await press("Get in", null, "Car");
  await press(/^Start/, null, "Car");
  await gm.target("Goon");
  await press("Ram", "d10:2 d6:2,2,2,2,2,2", "Whiplash");
  expect((await armorOn(gm, "Car")).hp).toBe(38);

  await sheet.getByRole("button", { name: "Gear", exact: true }).click();
  await press("Dose", null, "Synthcoke");
  expect(await gm.page.evaluate(() => game.actors.getName("Ada").stats.ref)).toBe(7);

  await undoEverything(gm);
  expect(await stored(gm)).toEqual(start);
});

test("turns are tracked: the ruler, a held shot, suppression, and a fire that burns once a turn", async ({
  gm,
}) => {
  await gm.place({
    type: "character",
    name: "Ada",
    square: [10, 2],
    owner: "player1",
    system: { skills: { handgun: 6, autofire: 6 } },
  });
  await gm.place({ type: "mook", name: "Goon", square: [12, 9] });
  await equip(gm, "Ada", ["SMG"]);
  await gm.startCombat({ Ada: 15, Goon: 9 });
  const sheet = await gm.openSheet("Ada");
  const press = presser(gm, sheet);

  await gm.drag("Ada", [10, 6]);
  await expect(sheet.locator(".fl-turn")).toContainText("4 m");
  const colours = [];
  for (const row of [8, 9, 15]) {
    await gm.drag("Ada", [10, row], { drop: false });
    colours.push(await gm.page.locator(".ruler").evaluate((ruler) => ruler.style.color));
    await gm.token("Ada").hover({ force: true });
    await gm.page.mouse.up();
  }
  // MOVE 6 with 8 m walked: 4 m more is a move, 6 m a run, and 18 m too far.
  expect(colours).toEqual(["rgb(47, 214, 165)", "rgb(242, 182, 60)", "rgb(240, 80, 110)"]);
  await press("Hazard", null, "Mild Fire", { Hazard: { label: "Mild Fire" } });
  await gm.target("Goon");
  await press("Hold Action", null, "he moves", { "When…": "he moves", Action: { label: "SMG" } });
  await sheet.getByRole("button", { name: "End turn" }).click();
  await expect.poll(async () => (await armorOn(gm, "Ada")).hp).toBe(38);
  await press("Act now", "d10:8 d6:3,3", "40 → 34");

  await gm.page.evaluate(async () => (await game.combat.previousTurn()).nextTurn());
  await gm.page.evaluate(() => game.combat.nextTurn());
  await press("Suppress", "d10:8 d10:2", "Goon");
  await gm.lastCard.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(async () => (await gm.actor("Goon")).statuses).toContain("suppressed");
  expect((await armorOn(gm, "Ada")).hp).toBe(38);

  await gm.page.evaluate(() => game.combat.delete());
  await expect(gm.lastCard).toContainText(/SMG.*11|11.*SMG/s);
});
