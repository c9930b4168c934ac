import { readFileSync } from "node:fs";
import { expect, test } from "./support/table.ts";

const GAMES = [
  { id: "red", name: "Cyberpunk RED", hero: ["red-crew", "Juno Vask"], ready: "" },
  { id: "xyberpunk", name: "Xyberpunk", hero: ["xyberpunk-fighters", "Marlo Quill"], ready: "Razor Dancer" },
  {
    id: "combat-flow",
    name: "Combat Flow",
    hero: ["combat-flow-characters", "Gunfighter"],
    ready: "Wrecker",
  },
  { id: "redmenace", name: "RedMenace", hero: ["redmenace-characters", "Isaura Quill"], ready: "Conscript" },
  {
    id: "steel-and-chaos",
    name: "Steel and Chaos",
    hero: ["steel-and-chaos-characters", "Militia Soldier"],
    ready: "Picket Walker",
  },
];

const RED_ROSTER =
  "Name,Count,HP,REF,Handgun,Weapons\nPier Thug,3,25,6,10,Heavy Pistol\nSeñora Vex,1,40,8,14,Heavy Pistol";

test.use({ settings: { "flatline.rulesets": GAMES.map(({ id }) => id) } });

for (const { id, name, hero, ready } of GAMES) {
  test(`${name}: a pasted roster is in the tracker in at most 6 interactions, and is forecast`, async ({
    gm,
  }) => {
    const { page } = gm;
    const roster =
      id === "red" ? RED_ROSTER : readFileSync(`tests/import/fixtures/rosters/${id}.csv`, "utf8");
    const window = page.locator("#flatline-import");
    const open = page.getByRole("button", { name: "Import and place" });

    const count = await gm.interactionsIn(async () => {
      await gm.openTab("Actors");
      await open.click();
      await expect(window.locator("textarea")).toBeFocused();
      await page.keyboard.insertText(roster);
      if (id !== "red") await window.getByRole("button", { name, exact: true }).click();
      await expect(window.getByRole("status")).toHaveText("Actors: 2 · To check: 0");
      await window.getByRole("button", { name: "Import", exact: true }).click();
      await window.getByRole("button", { name: "Place on the scene (4)" }).click();
      await expect(window).toBeHidden();
    });
    expect(count).toBeLessThanOrEqual(6);
    await expect(gm.tracker).toContainText("Pier Thug 3");
    expect(await page.evaluate(() => game.combat.ruleset.id)).toBe(id);

    if (ready) {
      // The window now opens on the ruleset of the fight.
      await open.click();
      await window.getByRole("button", { name: "Ready NPCs" }).click();
      await window.getByRole("button", { name: `One more ${ready}` }).click();
      await window.getByRole("button", { name: "Place on the scene (1)" }).click();
      await expect(gm.tracker).toContainText(ready);
    }

    await gm.place({ pack: hero[0], actor: hero[1], square: [2, 2] });
    await page.evaluate(async (hero) => {
      const { id: tokenId, actorId, actor } = canvas.scene.tokens.getName(hero);
      await game.combat.createEmbeddedDocuments("Combatant", [
        { tokenId, actorId, sceneId: canvas.scene.id },
      ]);
      await actor.update({ "system.hp.value": actor.system.hp.value - 1 });
    }, hero[1]);
    await gm.tracker.getByRole("button", { name: "Forecast" }).click();
    const forecast = page.locator("#flatline-forecast");
    await forecast.getByLabel("Fights", { exact: true }).fill("20");
    await forecast.getByRole("button", { name: "Run" }).click();
    await expect(forecast.locator("[data-chart=wins]")).toContainText("From 20 fights");
    await expect(forecast.locator("[data-chart=people]")).toContainText("Señora Vex");
    await gm.closeWindows();

    const sheet = await gm.openSheet("Señora Vex");
    await sheet.getByRole("button", { name: "Guide and rulings" }).click();
    const guide = page.locator(".journal-sheet", { has: page.locator(".window-title", { hasText: name }) });
    await expect(guide.locator("article table").first()).toBeVisible();
    if (id === "red") {
      await expect
        .poll(() =>
          guide
            .locator("article img")
            .first()
            .evaluate((img) => img.naturalWidth),
        )
        .toBeGreaterThan(0);
      await guide.locator(".content-link:not([data-uuid*=guidered0])").first().click();
      await expect(page.locator(".journal-sheet")).toHaveCount(2);
      return;
    }
    await gm.closeWindows();

    await page.evaluate(() => game.combat.startCombat());
    await page.evaluate(() => game.combat.delete());
    await gm.openTab("Chat");
    await expect(gm.cards.last()).toContainText("The fight lasted 1 round.");
    await expect(gm.cards.last()).toContainText(/1 wound|29 of 30|3 of 4|24 of 25/);
  });
}
