import { describe, expect, test } from "vitest";
import { pointPick } from "../../src/rules/core/helpers/point-pick.ts";
import { refereed } from "../support/memory-world.ts";
import { combat, red } from "./support.ts";

const SKILLS = { Athletics: 10, Handgun: 10, "Shoulder Arms": 10, Autofire: 10 };
const crate = (at) => ({ type: "cover", at, hp: 20 });

describe("a held Action", () => {
  const holding = (gear, choices, others) => {
    const game = combat({ A: { at: [0, 0], gear: [gear], skills: SKILLS }, B: { at: [4, 0] }, ...others });
    game.do("hold", "", { item: gear.name ?? gear, targets: ["B"], trigger: "they move", ...choices });
    game.next();
    return game;
  };

  test.each([
    ["Grenade", {}, "9 1 1 1 1 1 1", [8, 0]],
    [{ name: "Shotgun", ammo: "Shell" }, { mode: "shell" }, "9 1 1 1", [4, 0]],
  ])("with %j is aimed at a point, and catches all who are there", (gear, choices, dice, point) => {
    const game = holding(gear, choices, { C: { at: [6, 2] } });
    expect(game.offers("A", "B").find(({ action }) => action === "fireHeld").targets).toEqual([]);
    expect(game.step({ actor: "A", action: "fireHeld" }).remedy).toBe("point");
    game.do("fireHeld", dice, { point });
    expect(["B", "C"].map((name) => game.report(name).hp < 40)).toEqual([true, true]);
    expect(game.actions()).not.toContain("fireHeld");
  });

  test("of Suppressive Fire covers everyone in sight", () => {
    const game = holding("Assault Rifle", { mode: "suppressive" }, { C: { at: [6, 6] } });
    expect(game.do("fireHeld", "9 2 2", { answers: [["B", "C"]] }).asked[0].options).toEqual(["B", "C"]);
    expect(["B", "C"].map((name) => game.fighter(name).statuses)).toEqual([["suppressed"], ["suppressed"]]);
  });

  test("is kept when the GM refuses a shot past cover", () => {
    const game = holding("Very Heavy Pistol", {}, { B: { at: [12, 0] }, Crate: crate([8, 0]) });
    const answers = [["askGm"], ["holdFire"]];
    const order = { actor: "A", action: "fireHeld", targets: ["B"], choices: {} };
    game.arena.run({ order }, null, () => answers.shift());
    expect([answers, game.actions()]).toEqual([[], expect.arrayContaining(["fireHeld"])]);
    game.do("fireHeld", "9 1 1 1 1", { answers: [["cover"]] });
    expect(game.actions()).not.toContain("fireHeld");
  });
});

test("a ram stops at intact cover, and goes through what is destroyed", () => {
  const game = red({
    A: { at: [0, 0], in: "Car", driving: true },
    Car: { type: "vehicle", at: [0, 0], system: { running: true } },
    Crate: crate([4, 0]),
    Van: { type: "vehicle", at: [8, 0] },
  });
  expect(game.refusal("ram", { targets: ["Van"] })).toMatch("Crate is in the way");
  game.do("ram", "4 4 4 4 3 3", { targets: ["Crate"] });
  game.do("ram", "1 1 1 1 1 1", { targets: ["Van"] });
  expect(game.report("Van").hp).toBe(44);
});

describe("a grenade that misses", () => {
  async function missed(picks) {
    const table = refereed({
      ruleset: "red",
      fighters: {
        A: { at: [0, 0], gear: ["Grenade"] },
        Crate: crate([14, 0]),
        Barrel: crate([24, 0]),
        B: { at: [22, 4] },
      },
    });
    const { card } = await table.act({
      actor: "A",
      action: "attack",
      item: "Grenade",
      point: { x: 14, y: 0 },
    });
    await table.answer(card, [], { dice: [2] });
    expect((await table.answer(card, picks, { dice: [1, 1, 1, 1, 1, 1] })).refused).toBeNull();
    return ["Crate", "Barrel", "B"].map((id) => table.fighter(id).system.hp.value);
  }

  test("goes off where the GM places it", async () => {
    expect(await missed(pointPick({ x: 22, y: 0 }))).toEqual([20, 14, 34]);
  });

  test("spares the cover where it was aimed, unless the GM ticks it", async () => {
    expect([await missed([]), await missed("Crate")]).toEqual([
      [20, 20, 40],
      [14, 20, 40],
    ]);
  });
});
