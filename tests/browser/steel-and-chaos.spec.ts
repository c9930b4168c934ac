import { expect, GENERATIONS, test, type Seat } from "./support/table.ts";

const pack = "steel-and-chaos-characters";
const settings = { "flatline.rulesets": ["steel-and-chaos"] };

const panel = (seat: Seat) => seat.tracker.locator(".flatline-tracker");
const button = (where, name) => where.getByRole("button", { name });
const armorOf = async (seat: Seat, name: string) =>
  (await seat.actor(name)).items.find(({ type }) => type === "steelArmor").system.body.value;

/** A soldier and a raider, two actions each, with the timer running and the raider ahead by 12 to 9. */
async function openDeclarations(gm: Seat) {
  const system = { actions: 2 };
  await gm.place({ pack, actor: "Militia Soldier", name: "Reyl", square: [16, 9], owner: "player1", system });
  await gm.place({ pack, actor: "Two-Gun Raider", name: "Raider", square: [16, 4], system });
  await gm.startCombat({ Reyl: 9, Raider: 12 });
  await button(panel(gm), "Start timer").click();
}

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation, settings });

    test("a whole round: an early call, a borrowed dodge, two passes and the extra attack", async ({
      gm,
      player1,
    }) => {
      await openDeclarations(gm);
      await button(panel(player1), "Declare").click();
      await player1.dialog.getByLabel("What do you do?").fill("Hose <b>him</b> down");
      await player1.dialog.getByLabel("The same attack all round").selectOption("Pulse Rifle: Burst");
      await button(player1.dialog, "Declare").click();
      await expect(gm.lastCard).toContainText("Initiative 9 → 15");
      await expect(panel(gm)).toContainText("Hose <b>him</b> down");
      await button(gm.tracker, "Next turn").click();

      await player1.target("Raider");
      await gm.target("Reyl");
      const [soldier, raider] = [await player1.openSheet("Reyl"), await gm.openSheet("Raider")];
      const burst = async (dice: string, result: string) => {
        await expect(soldier.locator(".fl-turn--mine")).toBeVisible();
        await gm.scriptDice(dice);
        await button(soldier, /^Burst/).click();
        await expect(player1.lastCard).toContainText(result);
        await button(player1.tracker, "End turn").click();
      };
      const shootBack = async (dice: string, answer: RegExp, result: string) => {
        await expect(raider.locator(".fl-turn--mine")).toBeVisible();
        await gm.scriptDice(dice);
        await button(raider, /^Single/)
          .first()
          .click();
        await button(player1.lastCard, answer).click();
        await expect(player1.lastCard).toContainText(result);
        await button(gm.tracker, "Next turn").click();
      };

      await burst("d20:10 d6:1,1,1,1,1,2", "7 M.D.");
      await shootBack("d20:12 d6:4,5", /^Take it/, "40 → 31");
      await expect(panel(player1)).toContainText("Pass 2");
      await burst("d20:2", "Miss");
      await shootBack("d20:9,13", /^Dodge.*borrows/, "Dodged");
      await expect(panel(player1)).toContainText("Extra attacks");
      await burst("d20:10 d6:1,1,1,1,1,1", "6 M.D.");

      await expect(panel(player1)).toContainText("Take positions");
      await expect(player1.tracker).toContainText("Round 2");
      await expect(soldier.locator(".fl-turn")).toContainText("Actions 1");
      expect([await armorOf(gm, "Raider"), await armorOf(gm, "Reyl")]).toEqual([5, 31]);
    });
  });
}

test.describe(() => {
  test.use({ settings });

  test("the timer ticks for a player, survives reloads, and a late call can be excused and undone", async ({
    gm,
    player1,
  }) => {
    await openDeclarations(gm);
    const timer = panel(player1).getByRole("timer");
    await expect(timer).toHaveText(/^0:(0[1-9]|[1-5]\d)$/);
    await gm.page.evaluate(() => game.combat.setFlag("flatline", "state", { bankedTime: 360_000 }));
    await Promise.all([gm.reload(), player1.reload()]);
    await expect(timer).toHaveText(/^[6-8]:\d\d$/);
    await expect(button(panel(player1), "Pause timer")).toHaveCount(0);
    await button(panel(gm), "Pause timer").click();
    await expect(panel(player1)).toContainText("Paused");

    await button(panel(player1), "Declare").click();
    await button(player1.dialog, "Declare").click();
    await expect(player1.lastCard).toContainText("Actions 2 → 1");
    await button(panel(gm), "Excuse").click();
    await expect(panel(player1)).toContainText("Late, excused");
    await button(gm.lastCard, "Undo").click();
    await expect(button(panel(gm), "Excuse")).toBeVisible();
    expect((await gm.actor("Reyl")).system.round.used).toBe(1);
  });

  test("a shot that the tier forbids says why, until the tier is raised on the sheet", async ({ gm }) => {
    await gm.place({ pack, actor: "Stranded Civilian", name: "Ida", square: [16, 9] });
    await gm.place({ pack, actor: "Stranded Civilian", name: "Looter", square: [16, 4] });
    await gm.target("Looter");
    const sheet = await gm.openSheet("Ida");
    await button(sheet, /^Aimed —/).click({ force: true });
    await expect(gm.notifications).toContainText("Aimed is not possible with Pistol at the tier No Skill.");

    await button(sheet, "Training").click();
    await button(sheet, "Edit").click();
    await sheet.getByRole("row", { name: "Handgun" }).getByLabel("Tier").selectOption("Major Affinity");
    await button(sheet, "Edit").click();
    await button(sheet, "Fight").click();
    await button(sheet, /^Aimed \+2/).click({ modifiers: ["Shift"] });
    await gm.dialog.getByLabel("Range").fill("60");
    await gm.scriptDice("d20:3 d6:1,2,3");
    await button(gm.dialog, "Aimed").click();
    await expect(gm.lastCard).toContainText("Range given as 60 ft");
    await expect(gm.lastCard).toContainText("Hit 5 vs 5");
    await expect(gm.lastCard).toContainText("S.D.C. 12 → 6");
  });
});
