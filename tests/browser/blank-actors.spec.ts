import { RULESETS } from "../../src/rules/rulesets.ts";
import { typeKeys } from "./support/keys.ts";
import { expect, test, type Seat } from "./support/table.ts";

test.use({ settings: { "flatline.rulesets": RULESETS.map(({ id }) => id) } });

/** Makes an actor in the sidebar and drags it to the map. Its sheet is left closed. */
async function createActor(gm: Seat, name: string, type: string, square: [number, number]) {
  const { page } = gm;
  await page.getByRole("button", { name: "Create Actor" }).click();
  await gm.dialog.getByLabel("Name").fill(name);
  await gm.dialog.getByLabel("Type").selectOption(type);
  await gm.dialog.getByLabel("Name").press("Enter");
  await close(page.locator(".application.flatline.fl-window"));
  const [stage, { x, y }] = [page.locator(".stage"), await gm.pointAt(square)];
  const box = await stage.boundingBox();
  const entry = page.locator("#actors .directory-item", { hasText: name });
  await entry.dragTo(stage, { targetPosition: { x: x - box.x, y: y - box.y } });
  return page.locator("#board").getByRole("button", { name: new RegExp(`^${name}`) });
}

const close = (window) => window.getByRole("button", { name: "Close window" }).click();

async function type(window, label, keys) {
  await window.getByLabel(label, { exact: true }).selectText();
  await typeKeys(window.page(), `${keys}\t`);
}

/** What a new user types for a fighter and a weapon, and the HP that the attack leaves a blank enemy with. */
const FIGHTS = [
  {
    ruleset: "red",
    hero: "character",
    enemy: "mook",
    stats: { REF: 8 },
    add: "Weapons",
    weapon: { Damage: "3d6" },
    dice: "d10:7 d6:4,4,4",
    hp: 28,
  },
  {
    ruleset: "xyberpunk",
    hero: "xyberCharacter",
    enemy: "xyberNpc",
    stats: { REF: 9 },
    tab: "Gear",
    add: "Firearms",
    weapon: { Magazine: 8, Loaded: 8 },
    dice: "d10:7,3 d6:6,6 d10:1",
    hp: 30,
  },
  {
    ruleset: "combat-flow",
    hero: "flowCharacter",
    enemy: "flowNpc",
    stats: { "Maximum HP": 25 },
    add: "Weapons",
    weapon: { Damage: "2d6", Hands: 0 },
    dice: "d8:8,8,1,1 d6:3,3",
    hp: 24,
  },
  {
    ruleset: "redmenace",
    hero: "menaceCharacter",
    enemy: "menaceNpc",
    stats: { Melee: 3 },
    dice: "d20:8",
    hp: 2,
  },
  {
    ruleset: "steel-and-chaos",
    hero: "steelCharacter",
    enemy: "steelNpc",
    stats: {},
    add: "Guns",
    weapon: { Damage: "2d6" },
    dice: "d20:15 d6:3,3",
    hp: 8,
  },
];

for (const { ruleset, hero, enemy, stats, tab, add, weapon, dice, hp } of FIGHTS) {
  test(`${ruleset}: from a blank actor to a finished attack, by mouse and keyboard alone`, async ({ gm }) => {
    await gm.openTab("Actors");
    const attacker = await createActor(gm, "Ada", hero, [17, 3]);
    const target = await createActor(gm, "Goon", enemy, [18, 3]);
    await target.click({ button: "right" });
    await attacker.dblclick();
    const sheet = gm.page.locator(".application.flatline", { has: gm.page.locator(".fl-banner") });
    const edit = sheet.locator("[data-action=toggleEditing]");
    await edit.click();
    for (const [label, keys] of Object.entries(stats)) await type(sheet, label, keys);
    if (add) {
      if (tab) await sheet.getByRole("button", { name: tab, exact: true }).click();
      await sheet.getByRole("button", { name: `Add to ${add}` }).dblclick();
      const item = gm.page.locator(".application.flatline", { has: gm.page.locator("[data-path=key]") });
      for (const [label, keys] of Object.entries(weapon)) await type(item, label, keys);
      await expect(item.locator(".fl-problem")).toHaveCount(0);
      await close(item);
      expect((await gm.actor("Ada")).items).toHaveLength(1);
      if (tab) await sheet.getByRole("button", { name: "Fight", exact: true }).click();
    }
    await edit.click();

    await gm.scriptDice(dice);
    await gm.openTab("Chat");
    await sheet.locator(".fl-button--attack").first().click();
    await expect(gm.lastCard.getByRole("button", { name: "Undo" })).toBeVisible();
    const name = await target.getAttribute("aria-label");
    await expect.poll(async () => (await gm.actor(name)).system.hp.value).toBe(hp);
    expect(await gm.diceLeft()).toBe(0);
  });
}
