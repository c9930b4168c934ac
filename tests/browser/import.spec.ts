import { CORE, ROSTER } from "../import/samples.ts";
import { fixture } from "../import/fixture.ts";
import { expect, test, type Seat } from "./support/table.ts";

const FIGHT = `Ganger x6: HP 25, SP 4/7, REF 6, Handgun 10, Evasion 8, PQ Heavy Pistol 3d6

Mother Rust
HP 50, SP 11/13, REF 8, BODY 8
Skills: Shoulder Arms 15, Evasion 13, Combat Awareness 4
Weapons: Assault Rifle 5d6`;

async function openImport(gm: Seat) {
  await gm.openTab("Actors");
  await gm.page.getByRole("button", { name: "Import and place" }).click();
  const window = gm.page.locator("#flatline-import");
  await expect(window.locator("textarea")).toBeFocused();
  return window;
}

function tokensOn({ page }: Seat) {
  return page.evaluate(() =>
    canvas.scene.tokens.map(({ name, x, y, actorLink, disposition, inCombat, actor }) => {
      const loaded = actor.items.find(({ type }) => type === "weapon")?.ammunition;
      return { name, square: `${x},${y}`, actorLink, disposition, inCombat, loaded };
    }),
  );
}

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

test.describe("in V14", () => {
  test.use({ generation: 14 });

  test("six mooks and a boss go from pasted text to the tracker in at most 6 interactions", async ({
    gm,
  }) => {
    const count = await gm.interactionsIn(async () => {
      const window = await openImport(gm);
      await gm.page.keyboard.insertText(FIGHT);
      await expect(window.getByRole("status")).toHaveText("Actors: 2 · To check: 0");
      await window.getByRole("button", { name: "Import", exact: true }).click();
      await window.getByRole("button", { name: "Place on the scene (7)" }).click();
      await expect(window).toBeHidden();
    });

    expect(count).toBe(5);
    const tokens = await tokensOn(gm);
    const names = [...[1, 2, 3, 4, 5, 6].map((number) => `Ganger ${number}`), "Mother Rust"];
    expect(tokens).toMatchObject(
      names.map((name, i) => ({
        name,
        actorLink: false,
        disposition: -1,
        inCombat: true,
        loaded: i < 6 ? 8 : 25,
      })),
    );
    expect(new Set(tokens.map(({ square }) => square)).size).toBe(7);
    for (const name of names) await expect(gm.tracker).toContainText(name);
    await expect(await gm.openSheet("Mother Rust")).toContainText("Shoulder Arms 15");
  });
});

test("a long paste is read as a file, and stays out of the text box", async ({ gm }) => {
  const window = await openImport(gm);
  const long = `Talker: HP 20\nNotes: ${"and so on\n".repeat(11_000)}`;
  await gm.page.evaluate((long) => navigator.clipboard.writeText(long), long);
  await gm.page.keyboard.press("ControlOrMeta+V");
  await expect(window.getByRole("status")).toHaveText("Actors: 1 · To check: 0");
  await expect(window).toContainText("Long paste 1");
  await expect(window.locator("textarea")).toHaveValue("");
});

test("files are previewed as text, a bad one holds up no other, and an empty gun is loaded", async ({
  gm,
}) => {
  const actor = JSON.stringify({ ...CORE, name: "<img src=x>" }).replace('"value":9', '"value":0');
  const window = await openImport(gm);
  await window
    .locator("input[type=file]")
    .setInputFiles([
      file("roster.csv", Buffer.from(`\ufeff${ROSTER}`, "utf16le")),
      file("book.xlsx", Buffer.from("PK\x03\x04\0")),
      file("actor.json", Buffer.from(actor)),
    ]);
  await expect(window.getByRole("alert")).toContainText("book.xlsx: This is not plain text");
  await expect(window).toContainText('"Lullaby" is no known program');
  await window.getByLabel("Name", { exact: true }).first().fill("Wharf Rat");
  await window.getByLabel("Tokens of Pier Rat").fill("2");
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(0);

  await window.getByRole("button", { name: "Import", exact: true }).dblclick();
  await expect(window.getByText("<img src=x>")).toBeVisible();
  await window.getByRole("button", { name: "Place on the scene (4)" }).click();
  await expect(window).toBeHidden();

  expect(await gm.page.evaluate(() => game.actors.size)).toBe(3);
  expect(await tokensOn(gm)).toMatchObject([
    { name: "Wharf Rat 1" },
    { name: "Wharf Rat 2" },
    { name: "Zoë “Tick” Dubé" },
    { name: "<img src=x>", loaded: 25 },
  ]);
  expect((await gm.actor("<img src=x>")).statuses).toEqual(["lightlyWounded"]);
});

test("a misread is corrected in the preview, and a second import updates or skips", async ({ gm }) => {
  const actors = () =>
    gm.page.evaluate(() =>
      game.actors.map((actor) => ({
        name: actor.name,
        hp: actor.system.hp.value,
        sp: actor.stoppingPower("head"),
        attacks: actor.items.filter(({ type }) => type === "weapon").map(({ system }) => system.attack),
      })),
    );
  const notes = fixture("notes/chat.md");
  let window = await openImport(gm);
  await window.locator("textarea").fill(notes);
  const card = window.locator(".fl-import__card").first();
  await expect(card.getByRole("group", { name: "What it was read from" })).toContainText(
    "**Hit Points:** 30",
  );
  await expect(card.locator(".fl-import__field--guess")).toHaveText(["LUCK?"]);

  await card.getByLabel("HP", { exact: true }).fill("lots");
  await gm.page.keyboard.press("Tab");
  await expect(card.getByRole("alert")).toContainText('"lots" was not used');
  await card.getByLabel("HP", { exact: true }).fill("33");
  await gm.page.keyboard.press("Tab");
  await gm.page.keyboard.type("4");
  await card.getByRole("group", { name: "Boathook" }).getByLabel("Attack").fill("12");
  await window.getByRole("button", { name: "Import", exact: true }).click();
  await expect(window.getByRole("status")).toHaveText("2 actors imported");
  const hook = { name: "Gaff Hook", hp: 33, sp: 4, attacks: [12, null] };
  expect(await actors()).toMatchObject([hook, { hp: 45 }]);

  await window.locator("textarea").fill(notes.replace("**HP:** 45", "**HP:** 50"));
  await expect(window.getByLabel("already has an actor")).toHaveValue("update");
  await window.getByRole("button", { name: "Import", exact: true }).click();
  await expect(window.getByText("Updated", { exact: true })).toBeVisible();
  expect(await actors()).toMatchObject([hook, { hp: 50, attacks: [14, 13] }]);

  await window.locator("[data-action=close]").click();
  await expect(window).toBeHidden();
  window = await openImport(gm);
  await window.locator("input[type=file]").setInputFiles(file("job.md", Buffer.from(notes)));
  await window.getByLabel("already has an actor").last().selectOption("update");
  await window.getByRole("button", { name: "Import", exact: true }).click();
  await expect(window.getByText("Skipped", { exact: true })).toBeVisible();
  expect(await actors()).toMatchObject([hook, { hp: 45 }]);

  const long = notes.repeat(1000);
  await window.locator("input[type=file]").setInputFiles(file("long.md", Buffer.from(long)));
  await expect(window.getByRole("progressbar")).toBeVisible();
  await window.getByRole("button", { name: "Cancel" }).click();
  await expect(window.getByRole("alert")).toHaveText("long.md: Reading was cancelled.");
  await window.locator("textarea").fill("Latecomer: HP 20");
  await expect(window.getByRole("status")).toContainText("Actors: 3");
});

test("ready NPCs join the same combat in free squares, numbered on, from one world copy", async ({ gm }) => {
  for (const round of [1, 2]) {
    const window = await openImport(gm);
    await window.getByRole("button", { name: "Ready NPCs" }).click();
    await window.getByRole("searchbox").fill("sprayer");
    await expect(window.getByRole("listitem")).toHaveCount(1);
    await expect(window.getByRole("heading", { level: 2 })).toHaveText(
      round === 1 ? "Ready opposition" : "This world",
    );
    await window.getByRole("button", { name: "One more" }).click({ clickCount: 2 });
    await window.getByRole("button", { name: "Place on the scene (2)" }).click();
    await expect(window).toBeHidden();
  }
  const tokens = await tokensOn(gm);
  expect(tokens).toMatchObject(
    [1, 2, 3, 4].map((number) => ({ name: `Rust Rat Sprayer ${number}`, inCombat: true })),
  );
  expect(new Set(tokens.map(({ square }) => square)).size).toBe(4);
  expect(await gm.page.evaluate(() => [game.actors.size, game.combats.size])).toEqual([1, 1]);
});

test("with too little room inside the walls, or no scene, nothing is placed and the window says why", async ({
  gm,
  player1,
}) => {
  await player1.openTab("Actors");
  await expect(player1.page.getByRole("button", { name: "Import and place" })).toHaveCount(0);

  const window = await openImport(gm);
  await gm.page.evaluate(() => {
    const { size } = canvas.scene.grid;
    const middle = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
    const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.scene.dimensions;
    // The middle of the window may be at the map's edge, and the room must lie on the map.
    const snapped = (pixels, from, length) =>
      Math.min(Math.max(Math.floor(pixels / size) * size, from), from + length - 2 * size);
    const [x, y] = [snapped(middle.x, sceneX, sceneWidth), snapped(middle.y, sceneY, sceneHeight)];
    const corners = [
      [x, y],
      [x + 2 * size, y],
      [x + 2 * size, y + 2 * size],
      [x, y + 2 * size],
    ];
    return canvas.scene.createEmbeddedDocuments(
      "Wall",
      corners.map((from, i) => ({ c: [...from, ...corners[(i + 1) % 4]] })),
    );
  });
  await window.locator("textarea").fill(FIGHT);
  await window.getByRole("button", { name: "Import", exact: true }).click();
  await window.getByRole("button", { name: "Place on the scene" }).waitFor();
  await window.locator("textarea").fill(`${FIGHT}\n\nLatecomer: HP 20`);
  await window.getByRole("button", { name: "Import", exact: true }).click();
  await window.getByRole("button", { name: "Place on the scene (8)" }).click();
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(3);
  await expect(window.getByRole("alert")).toContainText("has 4 free squares in reach");
  expect(await tokensOn(gm)).toEqual([]);

  await gm.page.evaluate(() => canvas.scene.update({ active: false }).then(() => {}));
  await window.getByRole("button", { name: "Place on the scene" }).click();
  await expect(window.getByRole("alert")).toContainText("There is no scene");
});
