import { RULESETS } from "../../src/rules/rulesets.ts";
import { expect, GENERATIONS, test } from "./support/table.ts";

const PLATFORM_CHECKS = 7;
const CHECKS = PLATFORM_CHECKS + 2 * RULESETS.length;

const census = ({ page }) =>
  page.evaluate(() => ({
    documents: ["actors", "items", "scenes", "combats", "messages"].map((name) =>
      game[name].contents.map(({ id }) => id),
    ),
    windows: [...foundry.applications.instances.values()]
      .filter(({ hasFrame }) => hasFrame)
      .map(({ id }) => id),
  }));

/** Runs the self-check, sees that it leaves the world as it was, and gives its report. */
async function selfCheck(gm, before) {
  await gm.openTab("Settings");
  await gm.page.getByRole("button", { name: "Self-check" }).click();
  const window = gm.page.locator("#flatline-self-check");
  await expect(window).toBeVisible();
  await window.getByRole("button", { name: "Run the checks" }).click();
  await window.getByRole("button", { name: "Copy the report" }).click({ timeout: 150_000 });
  expect(await census(gm)).toEqual({ ...before, windows: ["flatline-self-check"] });
  return { window, report: await gm.page.evaluate(() => navigator.clipboard.readText()) };
}

test.describe.configure({ timeout: 180_000 });

for (const generation of GENERATIONS) {
  test.describe(`the self-check under V${generation}`, () => {
    test.use({ generation });

    test("passes for every ruleset, and leaves nothing behind", async ({ gm }) => {
      const { window, report } = await selfCheck(gm, await census(gm));
      expect(report).not.toContain("FAIL");
      expect(report).toContain(`on Foundry ${generation}.`);
      expect(report.match(/^PASS /gm)).toHaveLength(CHECKS);
      await expect(window).toContainText(`All ${CHECKS} checks passed`);
    });
  });
}

test("checks that fail halfway are named with their cause, and clean up after an interrupted run too", async ({
  gm,
}) => {
  const blank = await census(gm);
  await gm.openTab("Settings");
  await gm.page.getByRole("button", { name: "Self-check" }).click();
  // The run stalls for ever with its scene, actor, combat and first card in the world.
  await gm.page.evaluate(
    () => void (Combat.implementation.prototype.startCombat = () => new Promise(() => undefined)),
  );
  await gm.page.getByRole("button", { name: "Run the checks" }).click();
  await expect(gm.cards).toHaveCount(1);
  await gm.reload();
  await gm.page.evaluate(() => {
    Hooks.on("preCreateItem", () => false);
    Hooks.on("flatline.preRequest", ({ wish }) => wish.kind !== "undo");
  });
  const { window, report } = await selfCheck(gm, blank);
  expect(report).toContain("PASS Compendiums.");
  expect(report).toMatch(/^PASS Earlier runs\. \d+ documents/m);
  expect(report).toMatch(/^FAIL Cyberpunk RED: sheets\. Foundry did not create “\w+”/m);
  expect(report).toContain("FAIL Cyberpunk RED: attack and Undo. A module stopped this action.");
  expect(report).not.toContain("127.0.0.1");
  await expect(window).toContainText(`${CHECKS - PLATFORM_CHECKS} of ${CHECKS} checks failed`);
});
