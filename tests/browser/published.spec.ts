import { RULESETS } from "../../src/rules/rulesets.ts";
import { typeKeys } from "./support/keys.ts";
import { equip, standOff } from "./support/stand-off.ts";
import { expect, test, type Seat } from "./support/table.ts";

test.use({ settings: { "flatline.rulesets": RULESETS.map(({ id }) => id) } });

/** A pool as its token's bar shows it. */
function pool({ page }: Seat, name: string, path = "hp") {
  return page.evaluate(
    ([name, path]) => {
      const { value, max } = canvas.scene.tokens.getName(name).actor.system[path];
      return `${value}/${max}`;
    },
    [name, path],
  );
}

function update({ page }: Seat, name: string, changes: object) {
  return page.evaluate(
    ([name, changes]) =>
      game.actors
        .getName(name)
        .update(changes)
        .then(() => null),
    [name, changes],
  );
}

test("RED publishes what it derives, and HP follow their maximum", async ({ table, gm }) => {
  await standOff(gm);

  await test.step("an unlinked token follows its actor, and keeps a wound of its own", async () => {
    await update(gm, "Goon", { "system.maxHp": 20 });
    await expect.poll(() => pool(gm, "Goon")).toBe("20/20");
    await gm.page.evaluate(() => canvas.scene.tokens.getName("Goon").actor.update({ "system.hp.value": 12 }));
    await update(gm, "Goon", { "system.maxHp": 30 });
    expect(await pool(gm, "Goon")).toBe("12/30");
    await update(gm, "Goon", { "system.maxHp": 10 });
    await expect.poll(() => pool(gm, "Goon")).toBe("10/10");
  });

  await test.step("typed STATs and cyberware move a full pool", async () => {
    const sheet = await gm.openSheet("Ada");
    await sheet.locator("[data-action=toggleEditing]").click();
    for (const stat of ["body", "will"]) {
      await sheet.locator(`[name="system.stats.${stat}"]`).selectText();
      await typeKeys(gm.page, "8\t");
    }
    await expect.poll(() => pool(gm, "Ada")).toBe("50/50");
    await gm.closeWindows();
    await gm.page.evaluate(async () => {
      const system = { installed: true, effects: [{ kind: "statAtLeast", value: 12, on: "body" }] };
      await game.actors
        .getName("Ada")
        .createEmbeddedDocuments("Item", [{ name: "Frame", type: "cyberware", system }]);
    });
    await expect.poll(() => pool(gm, "Ada")).toBe("60/60");
    await gm.page.evaluate(() => game.actors.getName("Ada").items.getName("Frame").delete());
    await expect.poll(() => pool(gm, "Ada")).toBe("50/50");
  });

  await test.step("a full pool follows two changes that are on their way together", async () => {
    const stronger = { name: "Stronger", changes: [{ key: "system.stats.body", mode: 2, value: "2" }] };
    table.setDelay(150);
    await gm.page.evaluate(async (effect) => {
      const add = () => game.actors.getName("Ada").createEmbeddedDocuments("ActiveEffect", [{ ...effect }]);
      await Promise.all([add(), add()]);
    }, stronger);
    await expect.poll(() => pool(gm, "Ada")).toBe("60/60");
    await gm.page.evaluate(
      async () =>
        void (await Promise.all(
          game.actors
            .getName("Ada")
            .effects.filter(({ name }) => name === "Stronger")
            .map((effect) => effect.delete()),
        )),
    );
    await expect.poll(() => pool(gm, "Ada")).toBe("50/50");
    table.setDelay(0);
  });

  await test.step("roll data has the published values, and none of them is saved", async () => {
    await equip(gm, "Ada", ["Medium Armorjack (Body)"]);
    await update(gm, "Ada", { "system.hp.value": 24 });
    const [data, stored] = await gm.page.evaluate(async () => {
      const ada = game.actors.getName("Ada");
      await ada.items.find(({ type }) => type === "armor").ablate(3);
      return [JSON.parse(JSON.stringify(ada.getRollData())), ada.toObject().system];
    });
    expect(data).toMatchObject({ woundState: "seriously", penalty: -2, sp: { head: 0, body: 9 } });
    expect(data).toMatchObject({ ref: 4, move: 4, effectiveStats: { ref: 4 }, stats: { ref: 6 } });
    expect(Object.keys(stored)).not.toContain("woundState");
  });
});

test("in every ruleset, negative damage heals and a pool follows its maximum", async ({ gm }) => {
  for (const [row, { id, actors }] of RULESETS.entries()) {
    await gm.place({ type: Object.keys(actors)[0], name: id, square: [12, row] });
    const gained = await gm.page.evaluate(async (name) => {
      const actor = game.actors.getName(name);
      const hurt = actor.system.hp.max - 1;
      await actor.update({ "system.hp.value": hurt });
      await actor.applyDamage(-1);
      return actor.system.hp.value - hurt;
    }, id);
    expect(gained, id).toBe(1);
  }

  await update(gm, "combat-flow", { "system.hp.max": 55 });
  expect(await pool(gm, "combat-flow")).toBe("55/55");
  await update(gm, "steel-and-chaos", { "system.hp.max": 9, "system.sdc.max": 33 });
  expect([await pool(gm, "steel-and-chaos"), await pool(gm, "steel-and-chaos", "sdc")]).toEqual([
    "9/9",
    "33/33",
  ]);

  await test.step("a Steel and Chaos NPC's token has hit points of its own, which its bar takes below 0", async () => {
    await gm.place({ type: "steelNpc", name: "Bandit", square: [14, 1] });
    const own = await gm.page.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Bandit");
      await actor.modifyTokenAttribute("hp", -17, true, true);
      return [actor.system.hp.value, actor.woundState, game.actors.getName("Bandit").system.hp.value];
    });
    expect(own).toEqual([-3, "coma", 14]);
  });
});
