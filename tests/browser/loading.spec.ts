import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { gzippedKb, scriptsFetched } from "../../tools/bench/fetched.ts";
import { armorOn, HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const OTHERS = "xyberpunk|combat-flow|redmenace|steel-and-chaos";

const sourcesOf = (folder, files) =>
  files
    .map((file) => join(folder, `${file}.map`))
    .filter((map) => existsSync(map))
    .flatMap((map) => JSON.parse(readFileSync(map, "utf8")).sources);

const packsFetched = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /\/packs\/(.+)\.json/.exec(name)?.[1] ?? []),
  );

const shoot = ({ page }) =>
  page.evaluate(() => {
    const [ada, goon] = ["Ada", "Goon"].map((name) => canvas.scene.tokens.getName(name).actor);
    return ada.attack("Heavy Pistol", { targets: [goon] });
  });

test("a RED-only world starts on 100 KB, and another ruleset loads when it is used, after a failure too", async ({
  table,
  built: { system },
  gm,
}) => {
  await expect.poll(() => packsFetched(gm), "RED loads unasked").toContain("red-tables");
  await standOff(gm);
  await gm.scriptDice(HIT);
  await shoot(gm);
  await gm.openSheet("Ada");
  await gm.closeWindows();

  const { beforeReady, later } = await scriptsFetched(gm.page);
  const [first, then] = [beforeReady, later].map((files) => sourcesOf(system.folder, files));
  const rulesOf = (ids) => new RegExp(`src/rules/(${ids})/(index\\.ts|mechanics|features|offers)`);
  expect(first).toContainEqual(expect.stringMatching(/src\/main\.ts$/));
  expect(gzippedKb(system.folder, beforeReady)).toBeLessThanOrEqual(100);
  expect(first.filter((source) => rulesOf(`red|${OTHERS}`).test(source))).toEqual([]);
  expect(then).toContainEqual(expect.stringMatching(rulesOf("red")));
  expect(then.filter((source) => rulesOf(OTHERS).test(source))).toEqual([]);
  expect((await packsFetched(gm)).filter((name) => !name.startsWith("red-"))).toEqual([]);

  await gm.place({ type: "xyberNpc", name: "Punk", square: [10, 3] });
  const hurt = () => gm.page.evaluate(() => game.actors.getName("Punk").applyDamage(1));
  table.allowError(/ERR_FAILED/);
  for (const [address, message] of [
    ["**/packs/xyberpunk-*", /could not read the compendium “Xyberpunk/],
    ["**/chunks/*", /Part of Flatline could not be fetched/],
  ]) {
    await gm.reload();
    await expect.poll(() => packsFetched(gm)).toContain("red-tables");
    await gm.page.waitForLoadState("networkidle");
    await gm.page.route(address, (route) => route.abort());
    expect(await hurt()).toHaveProperty("refusal");
    await expect(gm.notifications.filter({ hasText: message }).first()).toBeVisible();
    await expect(gm.notifications.filter({ hasText: "The rules of Xyberpunk could not" })).toBeVisible();

    await gm.page.unroute(address);
    expect(await hurt()).toEqual({ card: expect.any(String) });
  }
});

test("a module's table overrides the system's, and the world's overrides both", async ({ gm }) => {
  await standOff(gm);
  const pistolTable = await gm.page.evaluate(async () => {
    const tables = await game.packs.get("flatline.red-tables").getDocuments();
    return tables.find(({ system }) => system.key === "pistol").toObject();
  });
  const withDv = (dv) => ({ ...pistolTable, system: { key: "pistol", bands: [{ metres: 50, dv }] } });
  const modulePacks = {
    harder: [withDv(29)],
    spells: [{ _id: pistolTable._id, name: "Zap", type: "magic.spell" }],
  };
  for (const [name, json] of Object.entries(modulePacks))
    await gm.page.route(`**/packs/${name}.json`, (route) => route.fulfill({ json }));
  await gm.page.addInitScript((modulePacks) => {
    const install = () => {
      const { constructor: Pack, metadata } = game.packs.get("flatline.red-tables");
      for (const [name, [{ _id, type }]] of Object.entries(modulePacks)) {
        const pack = new Pack({ ...metadata, name });
        Object.assign(pack.metadata, { packageType: "module", packageName: "homebrew" });
        pack.index.set(_id, { _id, type });
        game.packs.set(pack.collection, pack);
      }
    };
    // The system sets this global in `init`, which is a test's only way in before `ready`.
    Object.defineProperty(globalThis, "flatline", { set: () => Hooks.once("setup", install) });
  }, modulePacks);
  await gm.reload();

  await gm.scriptDice(`d10:5 ${HIT}`);
  await shoot(gm);
  await expect(gm.lastCard).toContainText("17 vs 29");
  expect(await packsFetched(gm)).not.toContain("spells");

  await gm.page.evaluate((data) => Item.create(data), withDv(2));
  await shoot(gm);
  await expect(gm.lastCard).toContainText("17 vs 2");
  expect(await armorOn(gm, "Goon")).toMatchObject({ hp: 36 });
});

test.describe("on a host that serves the system from another origin, with a query on its script", () => {
  test.use({ fight: "red" });

  test("the system runs once, and the forecast's worker starts", async ({ built: { system }, gm }) => {
    const setHeaders = (response) => response.setHeader("Access-Control-Allow-Origin", "*");
    const cdn = createServer(sirv(system.folder, { setHeaders })).listen(0, "127.0.0.1");
    await once(cdn, "listening");
    try {
      const entry = `http://127.0.0.1:${cdn.address().port}/flatline.mjs?v=2`;
      await gm.page.route("**/systems/flatline/flatline.mjs", (route) =>
        route.fulfill({ contentType: "text/javascript", body: `import "${entry}";` }),
      );
      await gm.reload();

      await gm.tracker.getByRole("button", { name: "Forecast" }).click();
      const window = gm.page.locator("#flatline-forecast");
      await window.getByLabel("Fights", { exact: true }).fill("20");
      const announcements = await gm.page.evaluate(async () => {
        let heard = 0;
        Hooks.on("flatline.outcome", () => heard++);
        await canvas.scene.tokens.getName("Bruiser").actor.applyDamage(1);
        return heard;
      });
      expect.soft(announcements).toBe(1);

      await window.getByRole("button", { name: "Run" }).click();
      await expect(window.locator("[data-chart=wins]")).toContainText("From 20 fights");
    } finally {
      cdn.closeAllConnections();
      cdn.close();
    }
  });
});
