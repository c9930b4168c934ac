import { expect, test } from "./support/table.ts";

const button = (within, name) => within.getByRole("button", { name }).first();
const panelOf = (seat) => seat.page.locator("#flatline-run");
const order = (seat) => seat.page.evaluate(() => game.combat.turns.map(({ name }) => name));
const hpOf = async (seat, name) => (await seat.actor(name)).system.hp.value;

/** Counts what a task takes in one seat, up to the moment its result has been applied. */
async function within(most, task, seat, steps) {
  await test.step(task, async () => {
    const count = await seat.interactionsIn(steps);
    test.info().annotations.push({ type: task, description: `${count} of at most ${most}` });
    expect(count).toBeLessThanOrEqual(most);
  });
}

test.describe("the ready fight", () => {
  test.use({ fight: "red-run" });

  test("a runner takes the turret from a Demon, while a second player shoots", async ({
    gm,
    player1,
    player2,
  }) => {
    test.slow();
    await gm.startCombat({ "Wren Halloway": 20, "Juno Vask": 15, "Watchman 1": 10, "Watchman 2": 5 });
    const sheet = await player1.openSheet("Wren Halloway");
    const panel = panelOf(player1);
    const next = () => gm.page.evaluate(async () => void (await game.combat.nextTurn()));
    await button(sheet, "Deck").click();

    await gm.scriptDice("d10:2");
    await within(2, "Jack in, Pathfinder", player1, async () => {
      await button(sheet, "Jack In").click();
      await button(panel, /Pathfinder/).click();
      await expect(panel).toContainText("Yard gun");
    });
    await expect(sheet.locator(".fl-turn")).toContainText("NET Actions 1 of 3");
    await expect(panel).not.toContainText(/DV|Manifests/);
    await expect(player1.page.locator(".chat-log")).not.toContainText(/DV|Manifests/);
    await expect
      .poll(() => order(gm))
      .toEqual(["Imp", "Wren Halloway", "Juno Vask", "Watchman 1", "Watchman 2"]);
    await player1.page.evaluate(() => game.actors.getName("Wren Halloway").sheet.close());

    await gm.scriptDice("d10:5");
    await within(1, "Backdoor", player1, async () => {
      await button(panel, /Backdoor/).click();
      await expect(panel.locator(".fl-here")).toContainText("Open");
    });
    await button(panel, /Move: Floor 2/).click();
    await expect(panel.locator(".fl-here")).toContainText("Held by Imp");
    await button(panel, "End Turn").click();

    await button(player2.tracker, "Watch the Run").click();
    await expect(panelOf(player2)).toContainText("Yard gun");
    await expect(panelOf(player2).locator("[data-offer]")).toHaveCount(0);
    await player2.closeWindows();
    await player2.target("Watchman 2");
    await gm.scriptDice("d10:9 d6:5,5,5");
    const before = await hpOf(gm, "Watchman 2");
    await button(
      (await player2.openSheet("Juno Vask")).locator(".fl-row", { hasText: "Heavy Pistol" }),
      /Fire/,
    ).click();
    await expect.poll(() => hpOf(gm, "Watchman 2")).toBeLessThan(before);

    // The Imp fires the turret at Juno, who is asked to dodge, and only then Zaps with its second NET Action.
    await next();
    await next();
    await gm.scriptDice("d10:2,9 d10:2,9");
    await next();
    await button(player2.lastCard, /Dodge/).click();
    await expect(gm.lastCard).toContainText("Imp Zaps Wren Halloway");
    await next();

    await gm.scriptDice("d10:8");
    await button(panel, /^Control/).click();
    await player1.target("Watchman 1");
    await gm.scriptDice("d10:9 d6:4,4,4,4,4");
    const unhurt = await hpOf(gm, "Watchman 1");
    await button(panel, "Assault Rifle").click();
    await expect.poll(() => hpOf(gm, "Watchman 1")).toBeLessThan(unhurt);

    await gm.scriptDice("d10:9,2 d6:2,3");
    await within(1, "Meet a Hellhound, be hit", player1, async () => {
      await button(panel, /Move: Floor 3: Hellhound/).click();
      await expect.poll(() => hpOf(gm, "Wren Halloway")).toBe(35);
      await expect.poll(() => order(gm)).toContain("Hellhound");
    });
    await button(gm.cards.filter({ hasText: "strikes first" }), "Undo").click();
    await expect.poll(() => order(gm)).not.toContain("Hellhound");
    expect(await hpOf(gm, "Wren Halloway")).toBe(40);

    await gm.scriptDice("d10:8");
    await button(panel, /Move: Floor 3: Control Node/).click();
    await button(panel, /^Control/).click();
    await expect(panel).toContainText("Floodlight");
    const imp = await gm.page.evaluate(async () => (await game.combat.turns[0].delete()).actorId);
    await expect.poll(() => gm.page.evaluate((id) => game.actors.has(id), imp)).toBe(false);
    await gm.page.evaluate(async () => void (await game.combat.delete()));
    await expect
      .poll(() => gm.page.evaluate(() => game.actors.some(({ type }) => type === "netCombatant")))
      .toBe(false);
    await button(panel.locator(".fl-unit", { hasText: "Gate" }), "Open").click();
    await expect(button(player2.page.locator("#board"), "Close door")).toBeAttached();
    await button(gm.cards.filter({ hasText: "Gate opens" }), "Undo").click();
    await expect(button(player2.page.locator("#board"), "Locked door")).toBeAttached();
    await button(panel, "Switch Off").click();
    await expect(player2.page.locator("#board .light")).toBeHidden();

    await gm.scriptDice("d10:2,9");
    await button(panel, /Move: Floor 3: Hellhound/).click();
    await expect(panel).toContainText("Hunting Wren Halloway");
    await gm.scriptDice("d10:9,2 d6:4,4,4 d10:9,2 d6:4,4,4");
    await within(2, "Kill it, two Sword hits", player1, async () => {
      const sword = button(panel.locator(".fl-unit", { hasText: "Hellhound" }), /Sword/);
      await sword.click();
      await expect(player1.lastCard).toContainText("Sword against Hellhound");
      await sword.click();
      await expect(player1.lastCard).toContainText("Hellhound derezzed");
    });

    await player1.closeWindows();
    await player1.drag("Wren Halloway", [6, 12]);
    await expect(player1.lastCard).toContainText("Out of reach of the access point");
  });
});

test("a GM builds, generates and wires an architecture, and Welcome brings the ready run", async ({ gm }) => {
  test.slow();
  await gm.place({ type: "architecture", name: "Vault", square: [2, 2] });
  await gm.place({ pack: "red-devices", actor: "Turret", square: [3, 5] });
  const sheet = await gm.openSheet("Vault");
  const floors = sheet.locator(".fl-plan");
  await within(14, "Build six floors", gm, async () => {
    for (const kind of ["Password", "File", "Control Node", "Password"])
      await button(sheet, `+ ${kind}`).click();
    await sheet.getByRole("combobox", { name: "Black ICE" }).selectOption({ label: "Hellhound" });
    await button(sheet, "+ File").click();
    await expect(floors).toHaveCount(6);
    await floors.nth(3).getByRole("spinbutton").fill("12");
    await gm.page.keyboard.press("Tab");
  });
  await floors.nth(2).getByRole("combobox", { name: "Link" }).selectOption({ index: 1 });
  await expect(floors.nth(2).locator(".fl-chip")).toHaveCount(1);
  const vault = await gm.actor("Vault");
  expect(vault.system.floors.map(({ kind, dv }) => `${kind} ${dv}`).join()).toBe(
    "password 8,file 8,node 8,password 12,ice 0,file 8",
  );
  expect(vault.items.map(({ name, system }) => [name, system.floor])).toEqual([["Hellhound", "5"]]);
  await gm.closeWindows();

  await gm.place({ type: "architecture", name: "Random", square: [5, 2] });
  const random = await gm.openSheet("Random");
  await within(3, "A random architecture", gm, async () => {
    await random.getByRole("combobox", { name: "Difficulty" }).selectOption("advanced");
    await button(random, "Generate").click();
    await expect.poll(() => random.locator(".fl-plan").count()).toBeGreaterThan(2);
  });
  await gm.closeWindows();

  await gm.openTab("Settings");
  await gm.page.getByRole("button", { name: "Welcome", exact: true }).click();
  await button(gm.page, "Import a Netrun").click();
  await expect(gm.token("Wren Halloway")).toBeVisible();
  const depot = await gm.openSheet("Depot Security");
  await expect(depot.locator(".fl-plan .fl-chip input")).toHaveCount(3);
  await expect(depot).not.toContainText("No longer on the map");
});
