import type { Locator } from "@playwright/test";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { AWKWARD, inspect, loadAxe } from "./support/inspect.ts";
import { expect, test, type Seat } from "./support/table.ts";

/** The least width that a window can be dragged to. */
const NARROW = 340;

test.use({ settings: { "flatline.rulesets": RULESETS.map(({ id }) => id) } });
test.beforeEach(({ gm }) => loadAxe(gm.page));

/** Opens a narrow sheet for the packs' fullest document of a type, or a blank one, with every name made awkward. */
async function openFullest({ page }: Seat, kind: "Actor" | "Item", type: string) {
  const id = await page.evaluate(
    async ({ kind, type, name, width }) => {
      const packs = game.packs.filter(
        (pack) => pack.documentName === kind && pack.index.some((entry) => entry.type === type),
      );
      const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const size = (source) => JSON.stringify(source).length;
      const sources = documents.filter((each) => each.type === type).map((each) => each.toObject());
      const [source = { type }] = sources.sort((a, b) => size(b) - size(a));
      for (const each of [source, ...(source.items ?? [])]) each.name = name;
      const { sheet } = await (kind === "Actor" ? Actor : Item).create(source);
      await sheet.render({ force: true });
      sheet.setPosition({ width });
      return sheet.id;
    },
    { kind, type, name: AWKWARD, width: NARROW },
  );
  return page.locator(`[id="${id}"]`);
}

async function narrowed(window: Locator) {
  await window.evaluate(
    ({ id }, width) => void foundry.applications.instances.get(id).setPosition({ width }),
    NARROW,
  );
  return window;
}

async function inspectEveryTab(sheet: Locator, what: string) {
  const tabs = await sheet.locator(".fl-tabs button").all();
  if (tabs.length === 0) return inspect(sheet, what);
  for (const tab of tabs) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
    await inspect(sheet, `${what}, ${await tab.textContent()}`);
  }
}

for (const { id, actors, items } of RULESETS) {
  test(`every ${id} sheet is sound when narrow, with awkward names, in both themes @sweep`, async ({
    gm,
  }) => {
    for (const type of Object.keys(actors)) {
      const sheet = await openFullest(gm, "Actor", type);
      await expect(sheet.getByRole("heading", { level: 2 })).toHaveText(AWKWARD);
      await inspectEveryTab(sheet, type);
      for (const edit of await sheet.locator("[data-action=toggleEditing]").all()) {
        await edit.click();
        await expect(edit).toHaveAttribute("aria-pressed", "true");
        await inspectEveryTab(sheet, `${type} in edit mode`);
      }
      await gm.closeWindows();
    }
    for (const [i, type] of Object.keys(items).entries()) {
      const sheet = await openFullest(gm, "Item", type);
      await expect(sheet.locator("input.fl-name")).toHaveValue(AWKWARD);
      // Item sheets share one template, so one of them shows the colours of all.
      await inspect(sheet, type, { colours: i === 0 });
      await gm.closeWindows();
    }
  });
}

test("the tracker's panels are sound with awkward names", async ({ gm }) => {
  for (const [i, pack] of ["steel-and-chaos-characters", "redmenace-characters"].entries()) {
    const name = `${i} ${AWKWARD}`;
    const actor = await gm.page.evaluate(
      (pack) => game.packs.get(`flatline.${pack}`).index.contents[0].name,
      pack,
    );
    await gm.place({ pack, actor, name, square: [14, 3 * i], owner: "player1" });
    await gm.startCombat({ [name]: 10 });
    await gm.page.evaluate(() => game.combat.nextTurn().then(() => {}));
    await inspect(gm.tracker, `${pack} panel`);
    await gm.page.evaluate(() => game.combat.delete().then(() => {}));
  }
});

test("the settings windows are sound when narrow", async ({ gm }) => {
  await gm.openTab("Settings");
  for (const name of ["House rules", "Welcome", "Self-check"]) {
    await gm.page.getByRole("button", { name, exact: true }).click();
    const window = gm.page.locator(".application.flatline.fl-window");
    await inspect(await narrowed(window), name);
    await gm.closeWindows();
  }
});

test("the Import and forecast windows are sound when narrow, with awkward names", async ({ gm }) => {
  await gm.place({ pack: "red-crew", actor: "Juno Vask", name: AWKWARD, square: [14, 8], owner: "player1" });
  await gm.place({ pack: "red-opposition", actor: "Rust Rat", square: [14, 3] });
  await gm.startCombat([AWKWARD, "Rust Rat"]);
  await gm.tracker.getByRole("button", { name: "Forecast" }).click();
  const forecast = await narrowed(gm.page.locator("#flatline-forecast"));
  await forecast.getByLabel("Fights", { exact: true }).fill("100");
  await forecast.getByRole("button", { name: "Run" }).click();
  await expect(forecast).toContainText("From 100 fights");
  await inspect(forecast, "forecast");
  await gm.closeWindows();

  await gm.openTab("Actors");
  await gm.page.getByRole("button", { name: "Import and place" }).click();
  const window = await narrowed(gm.page.locator("#flatline-import"));
  await window
    .locator("textarea")
    .fill(`Name,HP,Role,Weapon,Gear,REF\n"${AWKWARD.replace('"', '""')}",30,Solo 4,SMG,Rope,fast`);
  await window
    .locator("input[type=file]")
    .setInputFiles({ name: AWKWARD, mimeType: "", buffer: Buffer.of(0) });
  await expect(window).toContainText("not plain text");
  await expect(window).toContainText("not a whole number");
  await inspect(window, "import preview");
  await window.locator(".fl-tabs button").last().click();
  await expect(window.locator("textarea")).toBeHidden();
  await inspect(window, "ready NPCs");
});

test("the HUD, dialogs and every state of a card are sound with awkward names", async ({ gm }) => {
  const [shooter, target] = [`A ${AWKWARD}`, `B ${AWKWARD}`];
  const dodges = { defence: "ask", stats: { ref: 8 } };
  const uuid = await gm.place({ pack: "red-opposition", actor: "Rust Rat", name: shooter, square: [14, 3] });
  await gm.place({ pack: "red-crew", actor: "Juno Vask", name: target, square: [14, 8], system: dodges });
  await gm.page.evaluate(
    async ({ uuid, name }) =>
      void (await (await fromUuid(uuid)).items.getName("Heavy Pistol").update({ name })),
    { uuid, name: AWKWARD },
  );
  await gm.startCombat({ [shooter]: 15, [target]: 9 });
  await gm.target(target);
  await gm.select(shooter);
  const hud = gm.page.locator("#flatline-hud");
  await hud.getByRole("button", { name: "More" }).click();
  await inspect(hud, "HUD");

  await hud
    .locator(".fl-row", { hasText: AWKWARD })
    .locator("[data-offer=attack]")
    .first()
    .click({ modifiers: ["Shift"] });
  await gm.dialog.locator("[name=modifier]").fill("2");
  await gm.dialog.locator("[name=modifierLabel]").fill(AWKWARD);
  await inspect(gm.dialog, "attack dialog");
  await gm.scriptDice("d10:9,2 d6:5,5,4");
  await gm.dialog.locator("[data-action=yes]").click();
  await expect(gm.lastCard).toContainText(`Declared: ${AWKWARD} +2`);
  await inspect(gm.lastCard, "card with a question");

  await gm.lastCard.getByRole("button", { name: /^Dodge/ }).click();
  await expect(gm.lastCard).toContainText("Hit");
  await gm.lastCard.getByText("Show the working").click();
  await inspect(gm.lastCard, "finished card");
  await gm.lastCard.getByRole("button", { name: "Undo" }).click();
  await expect(gm.lastCard).toContainText("Undone");
  await inspect(gm.lastCard, "undone card");

  await gm.target(shooter);
  await gm.select(target);
  await expect(hud.getByRole("heading", { level: 2 })).toHaveText(target);
  await hud.locator("[data-offer=attack]").first().click({ force: true });
  await expect(gm.dialog).toContainText(`It is not ${target}’s turn.`);
  await inspect(gm.dialog, "question dialog");
});

test("a whole attack works by keyboard", async ({ gm }) => {
  const { keyboard } = gm.page;
  const tabTo = async (control: Locator, key = "Tab") => {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 150; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    throw new Error(`The keyboard never reaches ${control}.`);
  };
  const dodges = { defence: "ask", stats: { ref: 8 } };
  await gm.place({ pack: "red-opposition", actor: "Rust Rat", square: [14, 3] });
  await gm.place({ pack: "red-crew", actor: "Juno Vask", square: [14, 8], system: dodges });
  const { system: before } = await gm.actor("Juno Vask");

  await tabTo(gm.token("Juno Vask"));
  await keyboard.press("t");
  await tabTo(gm.token("Rust Rat"), "Shift+Tab");
  await keyboard.press("Enter");
  const shoot = gm.page
    .locator(".fl-sheet .fl-row", { hasText: "Heavy Pistol" })
    .locator("[data-offer=attack]")
    .first();
  await tabTo(shoot);
  await keyboard.press("Shift+Enter");
  await tabTo(gm.dialog.locator("[name=modifier]"), "Shift+Tab");
  await gm.scriptDice("d10:9,2 d6:5,5,4");
  await keyboard.type("2");
  await keyboard.press("Enter");
  await expect(gm.lastCard).toContainText("Modifier +2");
  await expect(shoot).toBeFocused();

  await tabTo(gm.lastCard.getByRole("button", { name: /^Dodge/ }), "Shift+Tab");
  await keyboard.press("Space");
  await expect.poll(async () => (await gm.actor("Juno Vask")).system.hp.value).toBeLessThan(before.hp.value);
  await tabTo(gm.lastCard.getByRole("button", { name: "Undo" }));
  await keyboard.press("Enter");
  await expect.poll(async () => (await gm.actor("Juno Vask")).system.hp.value).toBe(before.hp.value);
});
