import { HIT, standOff } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

async function shoot(gm, result) {
  await gm.scriptDice(HIT);
  await gm.target("Goon");
  await (await gm.openSheet("Ada")).locator("[data-offer=attack]").first().click();
  await expect(gm.lastCard.locator("[data-state=applied]")).toContainText(result);
}

test("3D dice show a card's faces once, as the sender's, to those who may see the card", async ({
  gm,
  player1,
}) => {
  await standOff(gm);
  await gm.page.evaluate(() => {
    window.shown = [];
    game.dice3d = {
      async showForRoll({ dice: [{ faces, results }] }, user, synchronize, whisper) {
        const to = whisper?.map((id) => game.users.get(id).name) ?? "all";
        window.shown.push([`d${faces}:${results.map(({ result }) => result)}`, user.name, synchronize, to]);
      },
    };
  });
  await gm.scriptDice("d10:5 d6:4,5,6 d10:7");
  await player1.target("Goon");
  await player1.page.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    await ada.attack("Heavy Pistol");
    await game.settings.set("core", "rollMode", "gmroll");
    await ada.rollSkill("perception");
  });
  await gm.cards.first().getByRole("button", { name: "Undo" }).click();
  await expect(gm.cards.first()).toContainText("Undone");

  expect(await gm.page.evaluate(() => window.shown)).toEqual([
    ["d10:5", "Player 1", true, "all"],
    ["d6:4,5,6", "Player 1", true, "all"],
    ["d10:7", "Player 1", true, ["Gamemaster", "Player 1"]],
  ]);
});

test("ruler colours, the HUD and 3D dice fail alone, in play or at start-up", async ({ table, gm }) => {
  table.allowError(/failed, and play goes on without it.*Sabotage/);
  const failed = () => [...new Set(table.errors.map((error) => /\| (.*) failed/.exec(error)?.[1]))].sort();
  await standOff(gm);
  await gm.startCombat({ Ada: 20, Goon: 10 });

  await gm.page.evaluate(() => {
    const sabotage = () => {
      throw new Error("Sabotage");
    };
    game.dice3d = { showForRoll: sabotage };
    const { prototype: ruler } = CONFIG.Token.rulerClass;
    const style = ruler._getSegmentStyle;
    ruler._getSegmentStyle = function () {
      return style.call(this, Object.defineProperty({}, "measurement", { get: sabotage }));
    };
    const { prototype: application } = foundry.applications.api.ApplicationV2;
    const prepare = application._prepareContext;
    application._prepareContext = function (options) {
      return this.id === "flatline-hud" ? sabotage() : prepare.call(this, options);
    };
  });
  await gm.drag("Ada", [14, 4], { drop: false });
  await expect(gm.page.locator(".ruler")).toContainText("2 m");
  await gm.page.mouse.up();
  await shoot(gm, "40 → 36");
  expect(failed()).toEqual(["3D dice", "Ruler colours", "The action HUD"]);

  // The table's hooks are in place before the system loads, so this listener runs ahead of Flatline's.
  await gm.page.addInitScript(() => {
    const sabotage = () => {
      throw new Error("Sabotage");
    };
    const onInit = () => {
      const { rulerClass } = CONFIG.Token;
      Object.defineProperty(CONFIG.Token, "rulerClass", { get: () => rulerClass, set: sabotage });
      const { register } = game.settings;
      game.settings.register = (...args) => (args[1] === "hud" ? sabotage() : register(...args));
    };
    Object.defineProperty(window, "Hooks", {
      configurable: true,
      set(value) {
        Object.defineProperty(window, "Hooks", { value });
        value.once("init", onInit);
      },
    });
  });
  expect(table.unexpectedErrors()).toEqual([]);
  table.errors.length = 0;
  await gm.reload();
  await shoot(gm, "36 → 31");
  expect(failed()).toEqual(["Ruler colours", "The action HUD"]);
});
