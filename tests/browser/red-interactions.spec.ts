import { armorOn, equip } from "./support/stand-off.ts";
import { expect, test } from "./support/table.ts";

const GOONS = { Goon: [14, 13], Second: [16, 13], Third: [15, 14], Fourth: [16, 14] };

const row = (sheet, item) => sheet.locator(".fl-row", { hasText: item });
const button = (within, name) => within.getByRole("button", { name }).first();
const hpOf = async (seat, name) => (await armorOn(seat, name)).hp;

/** Counts what a task takes in one seat, up to the moment its result has been applied. */
async function within(most, task, seat, steps) {
  await test.step(task, async () => {
    const count = await seat.interactionsIn(steps);
    test.info().annotations.push({ type: task, description: `${count} of at most ${most}` });
    expect(count).toBeLessThanOrEqual(most);
  });
}

test("each everyday task takes only a few interactions", async ({ gm, player1 }) => {
  test.slow();
  const skills = { handgun: 10, autofire: 6, athletics: 6, brawling: 6 };
  await gm.place({
    type: "character",
    name: "Ada",
    square: [14, 3],
    owner: "player1",
    system: { stats: { ref: 8 }, skills },
  });
  await equip(gm, "Ada", ["Heavy Pistol", "SMG", "Grenade (Armor-Piercing)"]);
  for (const [name, square] of Object.entries(GOONS)) await gm.place({ type: "mook", name, square });
  await gm.place({ type: "mook", name: "Close", square: [14, 4] });
  await equip(gm, "Close", ["Heavy Pistol"]);
  const sheet = await player1.openSheet("Ada");

  await gm.scriptDice("d10:5 d6:1,1,1");
  await within(2, "Pistol shot at 20 m", player1, async () => {
    await player1.target("Goon");
    await button(row(sheet, "Heavy Pistol"), /Fire.*DV 20/).click();
    await expect.poll(() => hpOf(gm, "Goon")).toBe(37);
  });

  await gm.scriptDice("d10:8 d6:1,2");
  await within(3, "Autofire", player1, async () => {
    await player1.target("Second");
    await button(row(sheet, "SMG"), "Autofire").click();
    await expect.poll(() => hpOf(gm, "Second")).toBe(34);
  });

  await gm.scriptDice("d10:5 d6:1,1,1,1,1,1");
  await within(3, "Grenade on four", player1, async () => {
    await button(row(sheet, "Grenade"), "Throw").click();
    await player1.clickSquare([15, 13]);
    await button(player1.lastCard, "Confirm").click();
    await expect
      .poll(() => Promise.all(Object.keys(GOONS).map((name) => hpOf(gm, name))))
      .toEqual([31, 28, 34, 34]);
  });

  await gm.scriptDice("d10:5 d6:6,6,1,4,4");
  await within(3, "Head shot", player1, async () => {
    await player1.target("Close");
    await button(row(sheet, "Heavy Pistol"), "Head").click();
  });
  await within(0, "Critical Injury", gm, async () => {
    await expect.poll(() => hpOf(gm, "Close")).toBe(9);
    await expect(gm.lastCard).toContainText("Critical Injury: Whiplash");
  });
  await within(1, "Undo a shot that crit", gm, async () => {
    await button(gm.lastCard, "Undo").click();
    await expect.poll(() => hpOf(gm, "Close")).toBe(40);
    await expect.poll(async () => (await gm.actor("Close")).items).toHaveLength(1);
  });

  await player1.target("Goon");
  await gm.scriptDice("d10:9,2");
  await within(3, "Grab, then Choke", player1, async () => {
    await player1.target("Close");
    await button(sheet, /^Grab$/).click();
    await button(sheet, "Choke").click();
    await expect.poll(() => hpOf(gm, "Close")).toBe(34);
  });
  await button(sheet, "Let go").click();
  await expect(gm.lastCard).toContainText("The grapple ends");

  await gm.scriptDice("d10:2,9");
  await gm.target("Ada");
  await button(row(await gm.openSheet("Close"), "Heavy Pistol"), "Fire").click();
  await within(1, "A player's dodge", player1, async () => {
    await player1.lastCard.getByRole("button", { name: "Dodge", exact: true }).click();
    await expect(player1.lastCard).toContainText(/Miss\s+8 vs 17/);
  });

  await gm.closeWindows();
  const shooter = await gm.openSheet("Close");
  await gm.openTab("Packs");
  await gm.scriptDice("d10:9 d6:3,3,3");
  await within(4, "Place cover, shoot it", gm, async () => {
    await gm.page.getByText("RED Cover").click();
    await gm.page.getByText("Car Door", { exact: true }).hover();
    const { x, y } = await gm.pointAt([17, 4]);
    await gm.page.mouse.down();
    await gm.page.mouse.move(x, y, { steps: 4 });
    await gm.page.mouse.up();
    await gm.target("Car Door");
    await button(row(shooter, "Heavy Pistol"), "Fire").click();
    await expect.poll(() => hpOf(gm, "Car Door")).toBe(16);
  });
});

test("initiative for eleven is one card, and a Death Save one click", async ({ gm, player1 }) => {
  test.slow();
  await gm.place({
    type: "character",
    name: "Ada",
    square: [14, 3],
    owner: "player1",
    system: { stats: { ref: 20 }, hp: { value: 0 } },
  });
  const goons = Array.from({ length: 10 }, (_, i) => `Goon ${i + 1}`);
  for (const [i, name] of goons.entries())
    await gm.place({ type: "mook", name, square: [14, 4 + i], system: { initiative: i } });
  await gm.startCombat(["Ada", ...goons]);

  await gm.scriptDice(`d10:${Array(11).fill(5)} d10:3`);
  await within(3, "Initiative for eleven tokens", gm, async () => {
    await button(gm.tracker, "Roll all").click();
    await expect(player1.lastCard).toContainText(/25 · Ada.*14 · Goon 10.*5 · Goon 1/s);
    await expect(gm.cards).toHaveCount(1);
  });

  await button(gm.tracker, "Begin").click();
  await within(1, "Death Save", player1, async () => {
    await button(player1.lastCard, "Roll the Death Save").click();
    await expect(player1.lastCard).toContainText(/Alive\s+3 vs BODY 6/);
    await expect.poll(async () => (await gm.actor("Ada")).system.deathSaves).toBe(1);
  });
});
