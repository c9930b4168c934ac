import {
  cardIn,
  dataFormat,
  SAVED_SETTINGS,
  SAVED_WORLD,
  savedWorld,
  watchWrites,
} from "./support/saved-world.ts";
import { expect, test } from "./support/table.ts";

/** What Foundry itself rewrites. */
const BOOKKEEPING = ["_stats", "timestamp", "active"];

const without = (document) =>
  JSON.parse(JSON.stringify(document, (key, value) => (BOOKKEEPING.includes(key) ? undefined : value)));

async function expectWhole(gm, documents) {
  for (const [collection, sources] of Object.entries(documents)) {
    const loaded = await gm.page.evaluate(
      ([collection, ids]) => ids.map((id) => game[collection].get(id)?.toObject()),
      [collection, sources.map(({ _id }) => _id)],
    );
    expect(loaded, collection).toMatchObject(sources.map(without));
  }
}

// They were saved under V13. Moving a world to V14 is Foundry's own migration, which the table does not imitate.
test.use({ generation: 13, settings: SAVED_SETTINGS });

test("a world of data format 1 opens with every stored value, and its cards still work", async ({
  table,
}) => {
  table.restore(SAVED_WORLD);
  const gm = await table.seat("gm");
  await expect.poll(() => dataFormat(gm)).toBe(2);

  await expectWhole(gm, SAVED_WORLD);
  expect(await gm.page.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([
    1,
    "Juno Vask",
  ]);

  const hidden = await gm.page.evaluate(() =>
    [...game.actors, ...game.items].flatMap(({ name, system, stored }) =>
      Object.keys(stored).flatMap((key) =>
        JSON.stringify(system[key]) === JSON.stringify(stored[key]) ? [] : `${name}: ${key}`,
      ),
    ),
  );
  expect(hidden, "stored values that a published one hides").toEqual([]);

  for (const state of ["undone", "applied", "asking", "waiting"])
    await expect(cardIn(gm, state)).toHaveCount(1);

  const hpOf = async (name) => (await gm.actor(name)).system.hp.value;
  expect(await hpOf("Rust Rat")).toBeLessThan(25);
  await cardIn(gm, "applied").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => hpOf("Rust Rat")).toBe(25);

  // A hit to the head for 4: the saved house rules take BTM 2 off first and then double.
  await gm.scriptDice("d10:9 d10:1 d6:2,2 d10:1");
  await cardIn(gm, "waiting").getByRole("button", { name: "Don’t defend" }).click();
  await expect.poll(() => hpOf("Marlo Quill")).toBe(36);
});

test.describe("a world of data format 2", () => {
  const { settings, documents } = savedWorld(2);
  test.use({ settings });

  test("opens with every stored value, and its run, its held card and its purchases still work", async ({
    table,
  }) => {
    table.restore(documents);
    const gm = await table.seat("gm");
    await expectWhole(gm, documents);
    await expect(gm.tracker.getByRole("button", { name: "Watch the Run" }).first()).toBeVisible();

    const goon = async () => (await gm.actor("Goon")).system.hp.value;
    expect(await goon()).toBe(36);
    await cardIn(gm, "held").getByRole("button", { name: "Apply" }).click();
    await expect.poll(goon).toBe(31);

    const money = async () => (await gm.actor("Ada")).system.money;
    expect(await money()).toBe(800);
    await gm.cards.filter({ hasText: "The yard job" }).getByRole("button", { name: "Undo" }).click();
    await expect.poll(money).toBe(300);
  });
});

test.describe("a world that a later release saved", () => {
  test.use({ settings: { ...SAVED_SETTINGS, "flatline.dataFormat": 3, "flatline.welcomed": false } });

  test("gets a warning, and no writes", async ({ table, gm }) => {
    table.restore(SAVED_WORLD);
    const writes = watchWrites(gm);
    await gm.reload();
    await expect(gm.notifications).toHaveText([/saved by a later release/]);

    const refusal = await gm.page.evaluate(async () => {
      const juno = game.actors.getName("Juno Vask");
      await juno.update({ "system.hp.value": 1 });
      await juno.items.contents[0].delete();
      await juno.importFromJSON(JSON.stringify(game.actors.getName("Juno Vask")));
      await Actor.create({ name: "Newcomer", type: "mook" });
      return (await juno.applyDamage(5)).refusal;
    });
    expect(refusal.reason.key).toBe("migration.newerWorld");
    await cardIn(gm, "applied").getByRole("button", { name: "Undo" }).click();
    await expect(gm.notifications).toHaveCount(7);
    expect(writes).toEqual([]);
  });
});
