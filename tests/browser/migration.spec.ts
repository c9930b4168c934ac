import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bundleSystem } from "../../tools/build/bundle.ts";
import { cardIn, dataFormat, SAVED_SETTINGS, SAVED_WORLD, watchWrites } from "./support/saved-world.ts";
import { expect, test as base, type Seat } from "./support/table.ts";

const STEPS = JSON.stringify(resolve("tests/fixtures/migration-steps.ts"));

const moreSteps = {
  name: "more-steps",
  transform: (code, id) =>
    id.endsWith("/src/migration/steps.ts")
      ? { code: `import { TEST_STEPS } from ${STEPS};\n${code}\nSTEPS.push(...TEST_STEPS);`, map: null }
      : null,
};

/** Serves a build with steps that write to every place where a world keeps data. */
const test = base.extend({
  withSteps: [
    async ({ built: { system } }, use) => {
      const [shipped, folder] = [system.folder, mkdtempSync(join(tmpdir(), "flatline-steps-"))];
      cpSync(shipped, folder, { recursive: true });
      await bundleSystem(folder, [], [moreSteps]);
      system.folder = folder;
      await use();
      system.folder = shipped;
      rmSync(folder, { recursive: true });
    },
    { auto: true },
  ],
});

const RAT = SAVED_WORLD.actors.find(({ name }) => name === "Rust Rat");
const VILLAINS = { name: "villains", label: "Villains", type: "Actor", actors: [RAT] };
const FRESH = { notes: "HP 25", armor: "Lost 0" };

test.use({
  settings: { ...SAVED_SETTINGS, "core.compendiumConfiguration": { "world.villains": { locked: true } } },
});

/** What the steps have written on the Rust Rat, wherever it is kept. */
function marks({ page }: Seat) {
  return page.evaluate(async () => {
    const on = ({ system, items }) => ({
      notes: system.notes,
      armor: items.getName("Leathers (Body)").system.description,
    });
    const pack = game.packs.get("world.villains");
    return {
      token: on(canvas.scene.tokens.getName("Rust Rat").actor),
      actor: on(game.actors.getName("Rust Rat")),
      pack: on((await pack.getDocuments())[0]),
      item: game.items.find(({ type }) => type === "armor").system.description,
      locked: pack.locked,
    };
  });
}

test("a migration that is cut off is finished by the next, and a repeated one writes nothing", async ({
  table,
}) => {
  table.restore({ ...SAVED_WORLD, packs: [VILLAINS] });
  const player = await table.seat("player1");
  const migrated = {
    token: { notes: "HP 17", armor: "Lost 1" },
    actor: FRESH,
    pack: FRESH,
    item: "Lost 0",
    locked: true,
  };

  await test.step("the GM's tab is cut off again and again, and stamps the world only at the end", async () => {
    table.disconnectNext("gm", () => true);
    const gm = await table.seat("gm");
    await expect(gm.page.locator("#disconnected")).toBeVisible();
    await expect(gm.notifications).toContainText("updating this world");
    expect(await marks(player)).toMatchObject({
      token: { notes: "", armor: "Lost 1" },
      actor: { notes: "" },
    });

    table.disconnectNext("gm", ({ pack }) => pack !== undefined);
    await table.seat("gm");
    await expect
      .poll(() => marks(player))
      .toEqual({ ...migrated, pack: { ...FRESH, notes: "" }, locked: false });
    expect(await dataFormat(player)).toBe(1);
    const claims = await player.page.evaluate(() =>
      game.users.contents.flatMap((user) => user.getFlag("flatline", "seat") ?? []),
    );
    expect(claims, "claims to the Referee's seat").toEqual([]);
  });

  const gm = await table.seat("gm");
  await expect.poll(() => dataFormat(gm)).toBe(2);
  await expect(gm.notifications).toContainText("has updated this world");
  expect(await marks(gm)).toEqual(migrated);
  const dockRat = await gm.page.evaluate(() => canvas.scene.tokens.getName("Dock Rat").toObject());
  expect(dockRat.delta.system, "a token goes on inheriting what suits it").toBeUndefined();

  await test.step("a second run only stamps, and the Referee sits after it", async () => {
    await gm.page.evaluate(() => game.settings.set("flatline", "dataFormat", 1));
    const writes = watchWrites(gm);
    await gm.reload();
    await expect.poll(() => writes).toEqual(["flatline.dataFormat", "update User"]);
  });

  await test.step("an old card is undone exactly", async () => {
    await cardIn(gm, "applied").getByRole("button", { name: "Undo" }).click();
    await expect(cardIn(gm, "undone")).toHaveCount(2);
    const { system, items } = await gm.actor("Rust Rat");
    const armor = items.find(({ name }) => name === "Leathers (Body)");
    expect([system.hp.value, armor.system.ablation.body]).toEqual([25, 0]);
  });

  await test.step("old data that arrives later is migrated as it comes", async () => {
    const blank = await gm.page.evaluate(
      async () => (await Actor.create({ name: "Blank", type: "mook" })).id,
    );
    await gm.openTab("Actors");
    const button = gm.page.getByRole("button", { name: "Import Data into Blank", exact: true });
    const [picker] = await Promise.all([gm.page.waitForEvent("filechooser"), button.click()]);
    await picker.setFiles({
      name: "rat.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(RAT)),
    });
    await expect(button).toHaveCount(0);
    const arrived = await gm.page.evaluate(
      async ([old, id]) =>
        [await Actor.create(old), game.actors.get(id)].map(({ system, items }) => ({
          notes: system.notes,
          armor: items.getName("Leathers (Body)").system.description,
        })),
      [RAT, blank],
    );
    expect(arrived).toEqual([FRESH, FRESH]);
  });
});
