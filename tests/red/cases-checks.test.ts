import { describe, expect, test } from "vitest";
import { abilityBonus } from "../../src/rules/red/derive/awareness.ts";
import { bases, combat, faces, PRESETS, red, verdict } from "./support.ts";

describe.each(PRESETS)("checks, wounds and initiative under %s", (preset) => {
  const core = preset === "core";

  test.each([
    [10, 29, "10 10", "Success 30 vs 29"],
    [14, 13, "1 1", "Success 14 vs 13"],
    [14, 13, "1 10", "Failure 5 vs 13"],
    [10, 24, "10 1", "Failure 21 vs 24"],
  ])("1. the extra die does not chain: base %i, DV %i, %s", (base, dv, dice, result) => {
    const game = red({ A: { skills: bases({ Stealth: base }) } }, { preset });
    expect(verdict(game.do("check", dice, { skill: "Stealth", dv }))).toBe(result);
  });

  test.each([
    [0, "5", "Miss 15 vs 15", 6],
    [1, "5 1 1 1", "Hit 16 vs 15", 5],
    [1, "9 1 1 1", "Hit 20 vs 15", 5],
  ])(
    "2. a tie with the DV misses, and Luck changes only the total: %i Luck, %s",
    (luck, dice, result, pool) => {
      const game = red({ A: { skills: bases({ Handgun: 10 }), gear: ["Heavy Pistol"] }, B: {} }, { preset });
      expect(verdict(game.attack("Heavy Pistol", dice, { range: 10, luck }))).toBe(result);
      expect(game.report("A").luck).toBe(pool);
    },
  );

  test("3. the defender wins an opposed tie", () => {
    const skills = bases({ Athletics: 9 });
    const result = red({ A: { skills }, B: { skills } }, { preset }).do("check", "5 5", {
      skill: "Athletics",
      against: "Athletics",
      targets: ["B"],
    });
    expect(verdict(result)).toBe("Failure 14 vs 14");
  });

  test("4. hit points and their thresholds", () => {
    const report = (spec) => red({ A: spec }, { preset }).report("A");
    const stats = { body: 6, will: 3 };
    expect(report({ stats }).maxHp).toBe(35);
    expect([18, 17, 1, 0].map((hp) => report({ stats, hp }).woundState)).toEqual([
      "lightly",
      "seriously",
      "seriously",
      "mortally",
    ]);
    expect([40, 20, 19].map((hp) => report({ hp }).woundState)).toEqual(["unhurt", "lightly", "seriously"]);
    expect(report({ stats: { will: 7 }, gear: ["Implanted Linear Frame Sigma"] })).toMatchObject({
      hp: 60,
      maxHp: 60,
    });
  });

  test("4d. a Pain Editor hides only the Seriously Wounded penalty, and penalties do not add", () => {
    const penalty = (hp, gear) =>
      red({ A: { hp, gear } }, { preset }).do("check", "5", { skill: "Stealth" }).totals[0] - 11;
    const mortal = core ? -4 : -2;
    expect([
      penalty(10, ["Pain Editor"]),
      penalty(0, ["Pain Editor"]),
      penalty(10, []),
      penalty(0, []),
    ]).toEqual([0, mortal, -2, mortal]);
  });

  test("5. initiative ignores wounds, and a rerolled tie orders only the tied", () => {
    const Ada = { stats: { ref: 8 }, hp: 10, gear: ["Heavy Armorjack (Body)", "Kerenzikov"] };
    const game = red({ Ada, Bo: { stats: { ref: 7 } }, Cy: { stats: { ref: 4 } } }, { preset });
    expect(game.step({ tracker: "initiative", dice: faces("5 6 10 3 10 9 4") }).totals).toEqual([
      13, 13, 17, 27, 11,
    ]);
    expect(game.arena.fight.order).toEqual(["Cy", "Ada", "Bo"]);
  });

  test("6. a Solo's rank and its allocation", () => {
    const solo = (awareness) =>
      red({ A: { stats: { ref: 7 }, awareness, gear: ["Heavy Pistol"] } }, { preset });
    const initiative = (game) => game.step({ tracker: "initiative", dice: [5] }).totals[0];
    expect(initiative(solo({ initiativeReaction: 4 }))).toBe(16);
    const split = { precisionAttack: 3, initiativeReaction: 1 };
    expect(initiative(solo(split))).toBe(core ? 13 : 16);
    expect(verdict(solo(split).do("attack", "2", { item: "Heavy Pistol" }))).toBe("Miss 10 vs 13");

    const six = solo({ ...split, damageDeflection: 2 }).fighter("A");
    expect(
      ["damageDeflection", "initiativeReaction", "precisionAttack"].map((each) => abilityBonus(six, each)),
    ).toEqual([1, 1, 1]);
    expect(solo(split).refusal("allocate", { fumbleRecovery: 4, spotWeakness: 1 })).toBe(
      "That is 5 points, and the rank is 4.",
    );
  });

  describe("7. one Action", () => {
    const [pistol, machete, big] = ["Heavy Pistol", "Medium Melee Weapon", "Very Heavy Pistol"];
    const armed = (...gear) => combat({ A: { gear }, B: {} }, { preset });
    const miss = (game, item, more) => game.attack(item, item === machete ? "2 9" : "2", more);
    const again = (game, item) => game.refusal("attack", { item, targets: ["B"] });

    test.each([[machete], [pistol]])(
      "holds a Heavy Pistol shot and then a %s, and no third attack",
      (second) => {
        const game = armed(pistol, machete);
        miss(game, pistol);
        miss(game, second);
        expect(again(game, machete)).toBe("A has made both attacks this Turn.");
      },
    );

    test.each([
      [`${big} 2`, big],
      [machete, machete],
    ])("does not hold a Very Heavy Pistol and then %s", (item, gear) => {
      const game = armed(big, gear);
      miss(game, big);
      expect(again(game, item)).toBe("A has used their Action.");
    });

    test("does not hold an Aimed Shot and a second shot", () => {
      const game = armed(pistol);
      miss(game, pistol, { aim: "head" });
      expect(again(game, pistol)).toBe("A has used their Action.");
    });

    test("moves 12 m at MOVE 6, and 24 m with Run", () => {
      const game = armed();
      expect(game.budget().movement).toEqual({ walk: 12, run: 24 });
      game.do("run");
      expect(game.budget().movement).toEqual({ walk: 24, run: 24 });
    });
  });
});
