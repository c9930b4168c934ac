import { expect, test } from "./support/table.ts";
import { armorOn, HIT, standOff } from "./support/stand-off.ts";

test("a macro is warned of a choice that its action does not know, and a sheet's dialog is not", async ({
  gm,
}) => {
  await standOff(gm);
  const warnings = gm.page.getByText("is not one of its choices");
  await gm.target("Goon");
  const sheet = await gm.openSheet("Ada");
  await gm.scriptDice(HIT);
  await sheet
    .locator("[data-offer=attack]")
    .first()
    .click({ modifiers: ["Shift"] });
  await gm.page.locator("dialog [data-action=yes]").click();
  await expect(gm.lastCard.locator("[data-state=applied]")).toBeVisible();
  await expect(warnings).toHaveCount(0);

  await gm.scriptDice(HIT);
  await gm.page.evaluate(() => {
    const ada = game.actors.getName("Ada");
    return ada.attack(
      ada.items.find(({ type }) => type === "weapon"),
      { choices: { aimed: "head" } },
    );
  });
  await expect(warnings).toContainText("The action “attack” ignores “aimed”");
  expect(await armorOn(gm, "Goon")).toMatchObject({ hp: 31, sp: 9 });
});
