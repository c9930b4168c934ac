import { CAMPAIGN, idOf } from "../import/campaign.ts";
import { armorOn } from "./support/stand-off.ts";
import { expect, test, type Seat } from "./support/table.ts";

async function choose(gm: Seat, campaign) {
  await gm.closeWindows();
  await gm.openTab("Actors");
  await gm.page.getByRole("button", { name: "Import and place" }).click();
  const window = gm.page.locator("#flatline-import");
  const buffer = Buffer.from(JSON.stringify(campaign));
  await window
    .locator("input[type=file]")
    .setInputFiles({ name: "low-tide.json", mimeType: "application/json", buffer });
  return {
    window,
    report: window.getByRole("region", { name: "Report" }),
    go: window.getByRole("button", { name: "Import", exact: true }),
  };
}

const sizes = ({ page }: Seat) => page.evaluate(() => [game.actors.size, game.items.size, game.folders.size]);

test("a four-player campaign goes from its file to a first attack, and a second import doubles nothing", async ({
  gm,
  player1,
}) => {
  for (const { page } of [gm, player1])
    await page.route("**/worlds/**", (route) => route.fulfill({ path: "tools/practice/public/pulse.svg" }));

  await test.step("an import that stops halfway is finished by the next", async () => {
    const { window, report, go } = await choose(gm, CAMPAIGN);
    await expect(report).toContainText("4 characters: Marrow, Suture, Latch, Gravel");
    await expect(report).toContainText("no user of their name: Player 3, Player 4");
    await gm.page.evaluate(
      () => void Hooks.on("preCreateActor", ({ name }) => name !== "Latch" || !!globalThis.mayGoOn),
    );
    await go.click();
    await expect(window.getByRole("alert")).toContainText("saved only 11 of 12");
    await gm.page.evaluate(() => (globalThis.mayGoOn = true));
    await go.click();
    await expect(window.getByRole("status")).toHaveText("12 documents imported");
    expect(await sizes(gm)).toEqual([9, 3, 6]);
    await expect(gm.page.locator("#actors .folder .folder")).toContainText(["Docker"]);
    await gm.closeWindows();
  });

  await test.step("an old scene's tokens find their actors, and a player shoots", async () => {
    const tokens = [
      { name: "Marrow", actorId: idOf("Marrow"), actorLink: true, disposition: 1, column: 14 },
      { name: "Docker", actorId: idOf("Docker"), column: 16 },
    ];
    await gm.page.evaluate(async (tokens) => {
      const { size } = canvas.scene.grid;
      const placed = tokens.map(({ column, ...token }) => ({ ...token, x: column * size, y: 3 * size }));
      await canvas.scene.createEmbeddedDocuments("Token", placed);
    }, tokens);
    const sheet = await player1.openSheet("Marrow");
    await gm.scriptDice("d10:5 d6:5,5,4");
    await player1.target("Docker");
    await sheet
      .locator(".fl-row", { hasText: "Heavy Pistol" })
      .getByRole("button", { name: /Fire/ })
      .first()
      .click();
    await expect.poll(() => armorOn(gm, "Docker")).toMatchObject({ hp: 23, sp: 6 });
    await expect(gm.lastCard).toContainText("17");
  });

  const marrow = () =>
    gm.page.evaluate((id) => {
      const { system, items, img, prototypeToken } = game.actors.get(id);
      const { loaded } = items.getName("Heavy Pistol").system;
      return { money: system.money, loaded, items: items.size, art: [img, prototypeToken.texture.src] };
    }, idOf("Marrow"));
  const art = ["worlds/low-tide/Marrow.webp", "worlds/low-tide/Marrow-token.png"];
  const richer = structuredClone(CAMPAIGN);
  richer.actors[0].system.wealth.value = 900;

  await test.step("importing again skips", async () => {
    const { report, go } = await choose(gm, richer);
    await go.click();
    await expect(report).toContainText("Skipped, as the world already has them: Marrow");
    await expect(gm.page.locator("#flatline-import").getByRole("status")).toContainText(/\d+ skipped/);
    expect(await marrow()).toEqual({ money: 340, loaded: 7, items: 6, art });
  });

  await test.step("or updates", async () => {
    const { window, report, go } = await choose(gm, richer);
    await window.getByRole("button", { name: "Update all" }).click();
    await go.click();
    await expect(report).toContainText(/Updated from the file: Marrow.*Crane Control/);
    expect(await marrow()).toEqual({ money: 900, loaded: 8, items: 6, art });
    expect(await sizes(gm)).toEqual([9, 3, 6]);
  });
});
