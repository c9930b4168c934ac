import { fightIds, readFight } from "../../tools/practice/server/fight.ts";
import { expect, GENERATIONS, test } from "./support/table.ts";

test.use({ fight: "red" });

test("every ready fight opens from the picker on its first sheet", async ({ table }) => {
  const gm = await table.seat("gm", { firstSheet: true });
  for (const id of fightIds()) {
    const { hint, tokens, sheet } = readFight(id);
    await Promise.all([gm.page.waitForEvent("load"), gm.page.getByLabel("Ready fight").selectOption(id)]);
    await gm.ready();
    await expect(gm.page.locator("#hint")).toContainText(hint);
    await expect(gm.page.locator(".token")).toHaveCount(tokens.flatMap(({ squares }) => squares).length);
    await expect(gm.page.locator(".application.sheet")).toHaveCount(sheet ? 1 : 0);
  }
});

test("a player moves only their own token, and not through a wall", async ({ gm, player1 }) => {
  const squareOf = (name: string) =>
    gm.page.evaluate((name) => {
      const { x, y } = canvas.scene.tokens.getName(name);
      return [x / 100, y / 100];
    }, name);

  await player1.drag("Rust Rat 1", [4, 6]);
  await player1.drag("Juno Vask", [8, 5], { drop: false });
  await expect(player1.page.locator(".ruler")).toHaveText("10 m");
  await player1.page.mouse.up();
  await expect.poll(() => squareOf("Juno Vask")).toEqual([8, 5]);
  expect(await squareOf("Rust Rat 1")).toEqual([4, 5]);

  await player1.drag("Juno Vask", [8, 1]);
  await expect(player1.notifications).toHaveText("A wall is in the way.");
  await player1.page.getByRole("button", { name: "Open door" }).click();
  await expect(player1.page.getByRole("button", { name: "Open door" })).toHaveCount(0);
  await player1.drag("Juno Vask", [8, 1]);
  await expect.poll(() => squareOf("Juno Vask")).toEqual([8, 1]);

  const hurtRat = player1.page.evaluate(() =>
    canvas.scene.tokens.getName("Rust Rat 1").actor.update({ "system.hp.value": 1 }),
  );
  await expect(hurtRat).rejects.toThrow("Player 1 lacks permission to update Actor");
});

test("the map takes targets, drops and bar edits, which last until a reset", async ({ gm }) => {
  const targets = () => gm.page.evaluate(() => [...game.user.targets].map(({ name }) => name));
  const count = await gm.interactionsIn(async () => {
    await gm.target("Rust Rat 1");
    await gm.token("Rust Rat 2").hover();
    await gm.page.keyboard.press("Shift+T");
  });
  expect([count, await targets()]).toEqual([2, ["Rust Rat 1", "Rust Rat 2"]]);

  await gm.openTab("Packs");
  await gm.page.getByLabel("Search the compendiums").fill("Needle");
  await gm.page.locator('[data-pack="flatline.red-crew"] .directory-item').dragTo(gm.page.locator(".stage"));
  await expect(gm.token("Needle")).toBeVisible();

  const hp = async (name: string) => (await gm.actor(name)).system.hp.value;
  const unhurt = await hp("Rust Rat 2");
  await gm.select("Rust Rat 1");
  await gm.page.getByLabel("Token bar").fill("-5");
  await gm.page.keyboard.press("Enter");
  await expect.poll(() => hp("Rust Rat 1")).toBe(unhurt - 5);
  await gm.reload();
  expect([await hp("Rust Rat 1"), await hp("Rust Rat 2")]).toEqual([unhurt - 5, unhurt]);

  await Promise.all([gm.page.waitForEvent("load"), gm.page.getByRole("button", { name: "Reset" }).click()]);
  await gm.ready();
  expect(await hp("Rust Rat 1")).toBe(unhurt);
  await expect(gm.token("Needle")).toHaveCount(0);
});

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("the table is as awkward as Foundry", async ({ table, gm }) => {
      table.allowError(/validation errors/);
      const seen = await gm.page.evaluate(async () => {
        const failure = (call: () => unknown) => {
          try {
            return call();
          } catch (error) {
            return String(error);
          }
        };
        const rat = game.actors.getName("Rust Rat");
        await rat.update({ system: { "stats.ref": "-3", madeUp: 1, "totals.1.total": 3 } });
        const message = await ChatMessage.create({ content: '<b onclick="x()">Hi</b><svg></svg>' });
        const turns: string[] = [];
        for (const event of ["EndTurn", "EndRound", "StartRound", "StartTurn"]) {
          game.combat[`_on${event}`] = async () => turns.push(event);
        }
        for (const [round, turn] of [
          [1, 0],
          [1, 1],
          [1, 0],
        ])
          await game.combat.update({ round, turn });
        return {
          stored: rat.toObject().system,
          invalid: (await rat.update({ name: "" })) === undefined,
          content: message.content,
          turns,
          missing: failure(() => foundry.utils.Semaphore),
          rollMode: failure(() => game.settings.get("core", "rollMode")),
        };
      });

      expect(seen.stored.stats.ref).toBe(0);
      expect(seen.stored).not.toHaveProperty("madeUp");
      expect(seen.stored.totals).toMatchObject([{ name: "" }, { name: "", total: 3 }]);
      expect(seen).toMatchObject({
        invalid: true,
        content: "<b>Hi</b>",
        turns: ["StartRound", "StartTurn", "EndTurn", "StartTurn"],
        missing: "Error: The practice table does not implement foundry.utils.Semaphore.",
        rollMode: generation === 13 ? "publicroll" : expect.stringContaining("not a registered game setting"),
      });
    });
  });
}
