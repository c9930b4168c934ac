import type { Locator } from "@playwright/test";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { languageOf } from "../../tools/build/languages.ts";
import { readLanguage } from "../../tools/build/sources.ts";
import { pseudo, PSEUDO_LOCALE, pseudoLanguage } from "../support/pseudo-locale.ts";
import { armorOn, equip } from "./support/stand-off.ts";
import { expect, test as base, type Seat } from "./support/table.ts";

/** The GM, who is also the Referee, reads a generated language that lacks the word for Undo. */
const test = base.extend({
  gm: async ({ gm, built }, use) => {
    const language = languageOf(PSEUDO_LOCALE);
    const json = pseudoLanguage(readLanguage());
    delete json.FLATLINE.card.undo;
    built.system.manifest.languages.push(language);
    await gm.page.route(`**/${language.path}`, (route) => route.fulfill({ json }));
    await gm.page.evaluate((lang) => localStorage.setItem("core.language", lang), PSEUDO_LOCALE);
    await gm.reload();
    await use(gm);
    built.system.manifest.languages.pop();
  },
});

/** Words that run out of their box, or are cut off by it with no ellipsis. */
async function expectRoom(area: Locator, what: string) {
  await expect(area.locator(".fl-root").first()).toBeVisible();
  const cramped = await area.evaluate((element) =>
    [...element.querySelectorAll(".fl-root, .fl-root :not(input, select, textarea)")]
      .filter((node) => {
        const { clipPath, textOverflow } = getComputedStyle(node);
        const overflows = node.clientWidth > 1 && node.scrollWidth > node.clientWidth + 2;
        return overflows && clipPath === "none" && textOverflow !== "ellipsis";
      })
      .filter((node, _, all) => !all.some((other) => other !== node && node.contains(other)))
      .map(
        (node) =>
          `${node.localName}.${node.className}: ${node.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}`,
      ),
  );
  expect.soft(cramped, what).toEqual([]);
}

test("a fight in another language, with every item renamed, gives the same results", async ({
  gm,
  player1,
}) => {
  const system = { stats: { ref: 8, int: 5 }, skills: { shoulderArms: 6, handgun: 0, perception: 4 } };
  await gm.place({ type: "character", name: "Ada", square: [14, 3], owner: "player1", system });
  await gm.place({ type: "mook", name: "Goon", square: [16, 3] });
  await equip(gm, "Ada", ["Heavy Pistol"]);
  await equip(gm, "Goon", ["Light Armorjack (Body)"]);
  const gun = async () => (await gm.actor("Ada")).items.find(({ type }) => type === "weapon").system;

  await test.step("a skill typed in the GM's language is saved as its id", async () => {
    const id = await gm.page.evaluate(async () => {
      for (const { actor } of canvas.scene.tokens.contents)
        for (const item of actor.items.contents)
          await item.update({ name: [...item.name].reverse().join("") });
      const { sheet } = game.actors.getName("Ada").items.find(({ type }) => type === "weapon");
      await sheet.render({ force: true });
      return sheet.id;
    });
    const sheet = gm.page.locator(`[id="${id}"]`);
    const skill = sheet.getByLabel(pseudo("Skill"), { exact: true });
    await expect(skill).toHaveValue(pseudo("Handgun"));
    await skill.fill(pseudo("Shoulder Arms"));
    await skill.press("Tab");
    await expect.poll(gun).toMatchObject({ skill: "shoulderArms" });
    await expect(skill).toHaveValue(pseudo("Shoulder Arms"));
    await expectRoom(sheet, "the weapon");
    await gm.closeWindows();
  });

  await test.step("the shot hits only with that skill, and each user reads the card in their language", async () => {
    await gm.scriptDice("d10:2 d6:4,4,4");
    await gm.target("Goon");
    const sheet = await gm.openSheet("Ada");
    await sheet
      .locator(".fl-row", { hasText: "lotsiP yvaeH" })
      .locator("[data-offer=attack]")
      .first()
      .click();
    await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 39, sp: 10 });
    await expect(gm.lastCard).toContainText(pseudo("Shoulder Arms"));
    await expect(player1.lastCard).toContainText("Shoulder Arms");
    await expectRoom(gm.lastCard, "the card");
    await gm.lastCard.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => armorOn(gm, "Goon")).toMatchObject({ hp: 40, sp: 11 });
  });

  await test.step("a macro names a skill in either language, and a weapon by its key", async () => {
    await gm.scriptDice("d10:3,4,2");
    for (const [skill, total] of [
      ["Perception", "12"],
      [pseudo("Perception"), "13"],
    ]) {
      await gm.page.evaluate((skill) => game.actors.getName("Ada").rollSkill(skill), skill);
      await expect(player1.lastCard).toContainText(new RegExp(`Perception.*${total}`, "s"));
    }
    await gm.page.evaluate(async () => {
      const ada = game.actors.getName("Ada");
      await ada.items.find(({ type }) => type === "weapon").update({ "system.skill": "Handgun" });
      await ada.attack("heavy-pistol");
    });
    await expect(player1.lastCard).toContainText(/Miss.*10 vs 13/is);
    expect(await gun()).toMatchObject({ skill: "Handgun", loaded: 7 });
  });
});

/** Opens the sheet of the packs' fullest document of a type. */
async function openFullest({ page }: Seat, type: string) {
  const id = await page.evaluate(async (type) => {
    const packs = game.packs.filter((pack) => pack.index.some((entry) => entry.type === type));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const sources = documents.filter((each) => each.type === type).map((each) => each.toObject());
    const [source = { type, name: type }] = sources.sort(
      (a, b) => JSON.stringify(b).length - JSON.stringify(a).length,
    );
    const { sheet } = await (type in CONFIG.Actor.dataModels ? Actor : Item).create(source);
    await sheet.render({ force: true });
    return sheet.id;
  }, type);
  return page.locator(`[id="${id}"]`);
}

async function expectRoomOnEveryTab(sheet: Locator, what: string) {
  const tabs = await sheet.locator(".fl-tabs button").all();
  if (tabs.length === 0) return expectRoom(sheet, what);
  for (const [i, tab] of tabs.entries()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
    await expectRoom(sheet, `${what}, tab ${i + 1}`);
  }
}

async function expectRoomOnSheets(gm, types: string[]) {
  for (const type of types) {
    const sheet = await openFullest(gm, type);
    await expectRoomOnEveryTab(sheet, type);
    for (const edit of await sheet.locator("[data-action=toggleEditing]").all()) {
      await edit.click();
      await expect(edit).toHaveAttribute("aria-pressed", "true");
      await expectRoomOnEveryTab(sheet, `${type} in edit mode`);
    }
    await gm.closeWindows();
  }
}

test.describe(() => {
  test.use({ settings: { "flatline.rulesets": RULESETS.map(({ id }) => id) } });
  const characters = RULESETS.map(({ actors }) => Object.keys(actors)[0]);
  const others = RULESETS.flatMap(({ actors, items }) => Object.keys({ ...actors, ...items }).slice(1));

  test("characters' sheets have room for longer words", ({ gm }) => expectRoomOnSheets(gm, characters));
  test("so have all the other sheets @sweep", ({ gm }) => expectRoomOnSheets(gm, others));
});
