import { readFileSync } from "node:fs";
import { expect, GENERATIONS, test } from "./support/table.ts";
import { armorOn, HIT, standOff } from "./support/stand-off.ts";

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a shot from the sheet loses HP through the Actor and wears armor through item.ablate", async ({
      gm,
    }) => {
      await standOff(gm);
      await gm.page.evaluate(() => {
        window.calls = [];
        for (const [{ prototype }, method] of [
          [CONFIG.Actor.documentClass, "attack"],
          [CONFIG.Actor.documentClass, "commit"],
          [CONFIG.Item.documentClass, "ablate"],
        ]) {
          const real = prototype[method];
          prototype[method] = function (...args) {
            window.calls.push(`${method} ${this.name}`);
            return real.apply(this, args);
          };
        }
      });
      await gm.scriptDice(HIT);
      await gm.target("Goon");
      await (await gm.openSheet("Ada")).locator("[data-offer=attack]").first().dblclick();

      await expect(gm.lastCard.locator("[data-state=applied]")).toBeVisible();
      expect(await gm.page.evaluate(() => window.calls.sort())).toEqual([
        "ablate Light Armorjack (Body)",
        "attack Ada",
        "commit Ada",
        "commit Goon",
      ]);
      expect(await armorOn(gm, "Goon")).toEqual({ hp: 36, sp: 10, woundState: "lightly" });
      await expect(gm.cards).toHaveCount(1);
    });

    test("a private roll reaches the GM and its sender alone", async ({ gm, player1, player2 }) => {
      await standOff(gm);
      const roll = async (mode) => {
        await player1.page.evaluate(
          async ([key, value]) => {
            await game.settings.set("core", key, value);
            await game.actors.getName("Ada").rollSkill("perception");
          },
          generation === 14 ? ["messageMode", mode] : ["rollMode", `${mode}roll`],
        );
      };
      for (const mode of ["gm", "blind", "public"]) await roll(mode);
      await expect(gm.cards).toHaveCount(3);
      await expect(player1.cards).toHaveCount(2);
      await expect(player2.cards).toHaveCount(1);
    });

    test("wound icons follow a token bar, and a GM's effect works without being saved", async ({ gm }) => {
      await standOff(gm);
      const seen = await gm.page.evaluate(async () => {
        const { actor } = canvas.scene.tokens.getName("Goon");
        await actor.modifyTokenAttribute("hp", 19, false, true);
        const change = { key: "system.stats.ref", value: "2" };
        const effect =
          game.release.generation >= 14
            ? { system: { changes: [{ ...change, type: "add" }] } }
            : { changes: [{ ...change, mode: 2 }] };
        await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boost", ...effect }]);
        await actor.heal(0, { quiet: true });
        return { statuses: [...actor.statuses], penalty: actor.penalty, ref: actor.stats.ref };
      });
      expect(seen).toEqual({ statuses: ["seriouslyWounded"], penalty: -2, ref: 8 });

      const sheet = await gm.openSheet("Goon");
      await sheet.getByRole("button", { name: "Edit", exact: true }).click();
      await sheet.getByLabel("DEX", { exact: true }).fill("9");
      await gm.page.keyboard.press("Tab");
      await expect.poll(async () => (await gm.actor("Goon")).system.stats).toMatchObject({ ref: 6, dex: 9 });
    });
  });
}

for (const guide of ["docs/api.md", "tests/fixtures/macros-format-1.md"]) {
  test(`the examples in ${guide} run as they are written`, async ({ gm }) => {
    const examples = [...readFileSync(guide, "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
    await standOff(gm);
    await gm.select("Ada");
    await gm.target("Goon");
    await gm.scriptDice(`${HIT} d10:5 d10:5`);
    const logged = await gm.page.evaluate(async (examples) => {
      const lines = [];
      const console = { log: (...words) => lines.push(words.join(" ")) };
      const AsyncFunction = (async () => {}).constructor;
      for (const code of examples)
        await new AsyncFunction("actor", "console", code)(game.actors.getName("Ada"), console);
      return lines;
    }, examples);

    expect(logged).toEqual(
      expect.arrayContaining(["Goon: 40 → 36", "unhurt 0", "10", "11", "A module stopped this action."]),
    );
    expect(await gm.diceLeft()).toBe(0);
  });
}

test("range is converted on a scene in feet, and a world copy of a table overrides the pack's", async ({
  gm,
}) => {
  await standOff(gm);
  await gm.page.evaluate(() => canvas.scene.update({ grid: { distance: 15, units: "ft" } }));
  await gm.target("Goon");
  const sheet = await gm.openSheet("Ada");
  await expect(sheet).toContainText("Targeting Goon at 9.1 m");
  await expect(sheet.locator("[data-offer=attack]").first()).toContainText("DV 15");

  await gm.page.evaluate(() => {
    const system = { key: "pistol", bands: [{ metres: 50, dv: 19 }] };
    return Item.implementation.create({ name: "Our own", type: "rangeTable", system });
  });
  await gm.scriptDice("d10:5");
  await sheet.locator("[data-offer=attack]").first().click();
  await expect(gm.lastCard).toContainText(/Miss\s+17 vs 19/);

  const dvAfter = async (edit, dv) => {
    await gm.page.evaluate(edit);
    await gm.scriptDice("d10:1,9");
    await sheet.locator("[data-offer=attack]").first().click();
    await expect(gm.lastCard).toContainText(`4 vs ${dv}`);
  };
  await dvAfter(
    () => game.items.getName("Our own").update({ system: { bands: [{ metres: 50, dv: 21 }] } }),
    21,
  );
  await dvAfter(() => game.items.getName("Our own").delete(), 15);
});
