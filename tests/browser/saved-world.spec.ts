import { readFileSync } from "node:fs";
import { expect, test } from "./support/table.ts";

// A world as the first release stored it, with every Actor and Item type. Never regenerate it: if this test
// fails, a change has broken people's campaigns, and needs a migration.
const saved = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));

const COLLECTIONS = {
  Item: "items",
  Actor: "actors",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
};

/** What Foundry itself rewrites when a document is put into a world. */
const BOOKKEEPING = ["_stats", "timestamp", "active"];

const without = (document) =>
  JSON.parse(JSON.stringify(document, (key, value) => (BOOKKEEPING.includes(key) ? undefined : value)));

// It was saved under V13. Moving a world to V14 is Foundry's own migration, which the table does not imitate.
test.use({ generation: 13, settings: saved.settings });

test("a world of data format 1 opens with every stored value, and its cards still work", async ({ gm }) => {
  await gm.page.evaluate(async (documents) => {
    for (const [name, sources] of Object.entries(documents)) {
      await CONFIG[name].documentClass.createDocuments(sources, { keepId: true });
    }
    await game.scenes.getName("Saved fight").activate();
  }, saved.documents);
  await gm.reload();

  for (const [name, collection] of Object.entries(COLLECTIONS)) {
    const sources = saved.documents[name];
    const loaded = await gm.page.evaluate(
      ([collection, ids]) => ids.map((id) => game[collection].get(id)?.toObject()),
      [collection, sources.map(({ _id }) => _id)],
    );
    expect(loaded, name).toMatchObject(sources.map(without));
  }
  expect(await gm.page.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([
    1,
    "Juno Vask",
  ]);

  const cardIn = (state) => gm.cards.filter({ has: gm.page.locator(`[data-state=${state}]`) });
  for (const state of ["undone", "applied", "asking", "waiting"]) await expect(cardIn(state)).toHaveCount(1);

  const hpOf = async (name) => (await gm.actor(name)).system.hp.value;
  expect(await hpOf("Rust Rat")).toBeLessThan(25);
  await cardIn("applied").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => hpOf("Rust Rat")).toBe(25);

  // A hit to the head for 4: the saved house rules take BTM 2 off first and then double.
  await gm.scriptDice("d10:9 d10:1 d6:2,2 d10:1");
  await cardIn("waiting").getByRole("button", { name: "Don’t defend" }).click();
  await expect.poll(() => hpOf("Marlo Quill")).toBe(36);
});
