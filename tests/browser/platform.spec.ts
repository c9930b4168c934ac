import { armorOn, HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

async function placeReadyNpc(gm) {
  await gm.openTab("Actors");
  await gm.page.getByRole("button", { name: "Import and place" }).click();
  const window = gm.page.locator("#flatline-import");
  await window.getByRole("button", { name: "Ready NPCs" }).click();
  await window.getByRole("button", { name: "One more" }).first().click();
  await window.getByRole("button", { name: "Place on the scene (1)" }).click();
  await expect(window).toBeHidden();
  return gm.page.evaluate(() => canvas.scene.tokens.contents.at(-1).toObject());
}

test("deleting the current combatant starts the next one's turn, and the next round after the last", async ({
  gm,
}) => {
  const names = ["First", "Second", "Third", "Last"];
  for (const [i, name] of names.entries()) await gm.place({ type: "menaceNpc", name, square: [14, 2 * i] });
  await gm.startCombat({ First: 20, Second: 15, Third: 10, Last: 5 });
  const ap = async (name) => (await gm.actor(name)).system.ap;
  await expect.poll(() => ap("First")).toBe(2);

  await gm.page.evaluate(() => game.combat.combatant.delete());
  await expect.poll(() => ap("Second")).toBe(2);
  await gm.page.evaluate(() => game.combat.update({ turn: 2 }));
  await expect.poll(() => ap("Last")).toBe(2);
  await gm.page.evaluate(() => game.combat.combatant.delete());
  await expect.poll(() => ap("Second")).toBeGreaterThan(2);
});

test.describe("in V14", () => {
  test.use({ generation: 14 });

  test("only the walls of the shooter's level block, and a detached sheet still works", async ({ gm }) => {
    await standOff(gm);
    await gm.target("Goon");
    const sheet = await gm.openSheet("Ada");
    const isBlockedByWallOn = async (levels) => {
      await gm.page.evaluate(async (levels) => {
        await canvas.scene.walls.contents[0]?.delete();
        await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [1550, 0, 1550, 900], levels }]);
        await game.actors.getName("Ada").sheet.render();
      }, levels);
      return sheet.locator("[data-offer=attack]").first().isDisabled();
    };
    expect(await isBlockedByWallOn([])).toBe(true);
    expect(await isBlockedByWallOn(["defaultLevel0000"])).toBe(true);
    expect(await isBlockedByWallOn(["upstairs00000000"])).toBe(false);

    // Another window has its own DOM classes, and so has a frame.
    await sheet.evaluate(async (element) => {
      const frame = document.body.appendChild(document.createElement("iframe"));
      frame.style.cssText = "position: fixed; inset: 0; width: 600px; height: 900px; z-index: 999";
      frame.contentDocument.body.append(element);
      await game.actors.getName("Ada").sheet.render();
    });
    const detached = gm.page.frameLocator("iframe");
    await detached.locator("[data-path='hp.value']").fill("33");
    await gm.page.keyboard.press("Tab");
    await expect.poll(() => armorOn(gm, "Ada")).toMatchObject({ hp: 33 });
    await gm.scriptDice(HIT);
    await detached.locator("[data-offer=attack]").first().click();
    await expect(gm.lastCard).toContainText("40 → 36");
  });

  test("new tokens land on the right level, and inside a scene's padding", async ({ gm }) => {
    const upstairs = { level: "upstairs00000000", elevation: 8 };
    await gm.page.evaluate(async ({ level, elevation }) => {
      await canvas.scene.update({ padding: 0.25 });
      Object.assign(canvas.level, { id: level, elevation: { base: elevation } });
      // The view is on the corner of the padding, where no token belongs.
      canvas.canvasCoordinatesFromClient = () => ({ x: 0, y: 0 });
    }, upstairs);
    expect(await placeReadyNpc(gm)).toMatchObject({ x: 500, y: 400, ...upstairs });

    await gm.place({ pack: "xyberpunk-fighters", actor: "Ines Tarrow", square: [15, 12], token: upstairs });
    await gm.page.evaluate(() => game.combat.delete());
    await gm.startCombat({ "Ines Tarrow": 9 });
    const marker = await gm.page.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Ines Tarrow");
      await actor.act("attack", {
        item: "5.56mm Assault Rifle",
        choices: { mode: "suppression" },
        point: { x: 31, y: 9 },
      });
      return canvas.scene.tokens.getName("5.56mm Assault Rifle").toObject();
    });
    expect(marker).toMatchObject(upstairs);
  });
});
