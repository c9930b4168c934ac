import { describe, expect, test } from "vitest";
import { bases, body, dodger, PRESETS, red, verdict } from "./support.ts";

describe.each(PRESETS)("shooting under %s", (preset) => {
  const core = preset === "core";
  const duel = (totals, gear, B = {}, more = {}) =>
    red({ A: { skills: bases(totals), gear: [gear].flat(), ...more }, B }, { preset });

  test("8. range bands", () => {
    const dv = (item, range, mode) => {
      const game = duel({}, item);
      if (range === "far") return game.refusal("attack", { item, targets: ["B"], ...mode });
      return Number(
        verdict(game.attack(item, "2", { range, ...mode }))
          .split(" ")
          .at(-1),
      );
    };
    expect([6, 6.5, 12, 13, 25, 26, 200].map((metres) => dv("Heavy Pistol", metres))).toEqual([
      13, 15, 15, 20, 20, 25, 30,
    ]);
    expect(dv("Heavy Pistol", "far", { range: 201 })).toBe("That is 201 m away, and this reaches 200 m.");
    expect([dv("Assault Rifle", 26), dv("Assault Rifle", 26, { mode: "autofire" })]).toEqual([13, 20]);
    expect(dv("Assault Rifle", "far", { range: 101, mode: "autofire" })).toMatch(/reaches 100 m/);
    expect([6, 25].map((metres) => dv("Light Melee Weapon", metres, { mode: "thrown" }))).toEqual([16, 15]);
    expect(dv("Light Melee Weapon", "far", { range: 26, mode: "thrown" })).toMatch(/reaches 25 m/);
  });

  test("9. a rifle shot drops its target without an injury, and the Death Save fails", () => {
    const game = duel({ "Shoulder Arms": 14 }, "Assault Rifle", { stats: { body: 4, will: 2 } });
    expect(verdict(game.attack("Assault Rifle", "4 5 5 5 5 5", { range: 24 }))).toBe("Hit 18 vs 15");
    expect(game.report("B")).toMatchObject({ hp: 0, maxHp: 25, woundState: "mortally", injuries: [] });
    game.do("deathSave", "7", { actor: "B" });
    expect(game.report("B").woundState).toBe("dead");
  });

  test("10. a dodge replaces the DV", () => {
    const shot = (dice) =>
      verdict(
        duel({ Handgun: 10 }, "Heavy Pistol", dodger(10)).attack("Heavy Pistol", dice, {
          range: 20,
          dodge: ["B"],
        }),
      );
    expect(shot("3 2 1 1 1")).toBe("Hit 13 vs 12");
    expect(shot(core ? "3 3" : "3 3 1 1 1")).toBe(core ? "Miss 13 vs 13" : "Hit 13 vs 13");
  });

  test("11. who may dodge", () => {
    const step = { item: "Heavy Pistol", targets: ["B"], dodge: ["B"] };
    const against = (B) => duel({}, "Heavy Pistol", B);
    expect(
      against(dodger(12, { gear: ["Medium Armorjack (Head)", "Kevlar (Body)"] })).refusal("attack", step),
    ).toMatch(/needs REF 8/);
    const heavy = dodger(12, {
      stats: { ref: 10 },
      gear: ["Heavy Armorjack (Head)", "Heavy Armorjack (Body)"],
    });
    expect(verdict(against(heavy).do("attack", "2 5", step))).toBe("Miss 8 vs 15");
    expect(verdict(against(dodger(12, { hp: 10 })).do("attack", "2 5", step))).toBe("Miss 8 vs 15");
    expect(against(dodger(12, { injuries: ["Dismembered Leg"] })).refusal("attack", step)).toMatch(
      /leg missing/,
    );
  });

  test("12. Aim builds to +3, and the first shot uses it all", () => {
    const game = red(
      { A: { skills: bases({ Handgun: 10 }), gear: ["Heavy Pistol"] }, B: {} },
      { preset, houseRules: { aimAction: true } },
    );
    expect([1, 2, 3, 4].map(() => game.do("aim") && game.report("A").aim)).toEqual([1, 2, 3, 3]);
    expect(["8 1 1 1", "8"].map((dice) => verdict(game.attack("Heavy Pistol", dice, { range: 20 })))).toEqual(
      ["Hit 21 vs 20", "Miss 18 vs 20"],
    );
    expect(game.report("A").aim).toBe(0);
  });

  test.each([
    [51, "5 1 1 1 1 1", "Hit 16 vs 15"],
    [50, "5", "Miss 15 vs 20"],
  ])("13. stacked modifiers at %i m", (range, dice, result) => {
    const chrome = ["Neural Link", "Interface Plugs", "Targeting Scope", "TeleOptics"];
    const gear = [
      { name: "Sniper Rifle", quality: "excellent" },
      "Smartgun Link",
      "Sniping Scope",
      ...chrome,
    ];
    const game = duel({ "Shoulder Arms": 14 }, gear, {}, { hp: 10, system: { aim: 3 } });
    expect(verdict(game.attack("Sniper Rifle", dice, { range, aim: "head" }))).toBe(result);
  });

  test("14. Autofire multiplies by the margin", () => {
    const game = duel({ Autofire: 14 }, "Assault Rifle");
    expect(game.attack("Assault Rifle", "7 5 5", { mode: "autofire", range: 14 }).text).toMatch(
      /Hit 21 vs 17\nDamage 40 .*×4/,
    );
    expect(game.report("A").weapons[0].loaded).toBe(15);
  });

  test("15. Autofire's cap, its cost on a miss, and its ten rounds", () => {
    const burst = { item: "Heavy SMG", targets: ["B"], mode: "autofire", range: 10 };
    const game = duel({ Autofire: 14 }, "Heavy SMG", { gear: [body(11)] });
    game.do("attack", "9 4 3", burst);
    expect(game.report("B")).toMatchObject({ hp: 30, sp: { body: 10 } });
    expect(verdict(game.do("attack", "3", burst))).toBe("Miss 17 vs 17");
    expect(game.report("A").weapons[0].loaded).toBe(20);
    expect(duel({}, { name: "Heavy SMG", loaded: 9 }).refusal("attack", burst)).toBe(
      "That takes 10 rounds, and Heavy SMG has 9.",
    );
  });

  test("16. Autofire against a dodge, with Spot Weakness", () => {
    const game = duel({ Autofire: 14 }, "Assault Rifle", dodger(12, { gear: [body(11)] }), {
      awareness: { spotWeakness: 2 },
    });
    game.attack("Assault Rifle", "4 4 6 6 4 5", { mode: "autofire", range: 5, dodge: ["B"] });
    expect(game.report("B")).toMatchObject({
      hp: 20,
      sp: { body: 10 },
      injuries: ["Torn Muscle"],
      woundState: "lightly",
    });
  });

  test("17. Suppressive Fire reaches those on foot, in the open and within 25 m", () => {
    const skills = bases({ Concentration: 10 });
    const game = red(
      {
        A: { skills: bases({ Autofire: 12 }), gear: ["Assault Rifle"], at: [0, 0] },
        Near: { skills, at: [10, 0] },
        Hurt: { skills, hp: 10, at: [0, 25] },
        Far: { at: [0, -26] },
        Hidden: { at: [-12, 0] },
        Wall: { from: "Thick Concrete", at: [-10, 0] },
        Rider: { in: "Car", at: [10, 10] },
        Car: { from: "Compact Groundcar", at: [10, 10] },
      },
      { preset },
    );
    expect(game.do("attack", "5 7 8", { item: "Assault Rifle", mode: "suppressive" }).totals).toEqual([
      17, 17, 16,
    ]);
    expect(["Near", "Hurt", "Far", "Hidden", "Rider"].map((name) => game.report(name).conditions)).toEqual([
      [],
      ["suppressed"],
      [],
      [],
      [],
    ]);
  });

  test("18. a shell is one check and one roll for all", () => {
    const room = () =>
      red(
        {
          A: { skills: bases({ "Shoulder Arms": 11 }), gear: ["Shotgun"] },
          B: { gear: [body(7)] },
          C: { gear: [body(11)] },
          D: dodger(12),
        },
        { preset },
      );
    const shell = { mode: "shell", targets: ["B", "C", "D"], dodge: ["D"] };
    const game = room();
    expect(game.attack("Shotgun", "4 3 5 4 2", shell).asked).toEqual([]);
    expect(["B", "C", "D"].map(game.report).map(({ hp, sp }) => [hp, sp.body])).toEqual([
      [36, 6],
      [40, 11],
      [core ? 40 : 29, 0],
    ]);
    expect(verdict(room().attack("Shotgun", "2", shell))).toBe("Miss 13 vs 13");
  });

  test("19. a grenade, cover and a tied dodge", () => {
    const gear = [body(11)];
    const game = red(
      {
        A: { skills: bases({ Athletics: 12 }), gear: ["Grenade"], at: [0, -15] },
        B: { gear, at: [-4, 0] },
        Wood: { from: "Thin Wood", at: [-2, 0] },
        C: { gear, at: [4, 0] },
        Concrete: { from: "Thick Concrete", at: [2, 0] },
        D: dodger(12, { gear, at: [0, 4] }),
      },
      { preset },
    );
    expect(
      verdict(game.do("attack", "5 5 4 4 4 3 3 3", { item: "Grenade", point: [0, 0], dodge: ["D"] })),
    ).toBe("Hit 17 vs 15");
    expect(["B", "C", "D", "Wood", "Concrete"].map(game.report).map(({ hp, sp }) => [hp, sp.body])).toEqual([
      [30, 9],
      [40, 11],
      [30, 9],
      [0, 0],
      [4, 0],
    ]);
  });

  test.each([
    ["1 4", undefined, "Miss 11 vs 13", true],
    ["1 1 1 1 1", undefined, "Hit 14 vs 13", true],
    ["1 1 1 1", { fumbleRecovery: 4 }, "Hit 15 vs 13", false],
  ])("20. poor quality and Fumble Recovery: %s", (dice, awareness, result, jammed) => {
    const game = duel({ Handgun: 14 }, { name: "Heavy Pistol", quality: "poor" }, {}, { awareness });
    expect(verdict(game.attack("Heavy Pistol", dice, { range: 5 }))).toBe(result);
    expect(game.report("A").weapons[0]).toMatchObject({ jammed, loaded: 7 });
    if (jammed) expect(game.refusal("attack", { item: "Heavy Pistol" })).toBe("Heavy Pistol is jammed.");
  });

  test.each([
    ["4 10 2 1 1 1", "Hit 22 vs 20"],
    ["3", "Miss 15 vs 20"],
  ])("21. a Smart round rerolls a miss by 4 or less: %s", (dice, result) => {
    const game = duel({ Handgun: 12 }, [{ name: "Heavy Pistol", ammo: "Smart" }, "Targeting Scope"]);
    expect(verdict(game.attack("Heavy Pistol", dice, { range: 20 }))).toBe(result);
  });
});
