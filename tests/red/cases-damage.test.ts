import { describe, expect, test } from "vitest";
import { currentSp } from "../../src/rules/core/helpers/armor.ts";
import { bases, body, combat, head, PRESETS, range, red, verdict } from "./support.ts";

describe.each(PRESETS)("armor and injuries under %s", (preset) => {
  const at = (B, gear = "Heavy Pistol", shooter = {}) => range(gear, B, { preset, shooter });
  const loaded = (ammo) => ({ name: "Heavy Pistol", ammo });
  const armored = (more = {}) => ({ gear: [body(11)], ...more });

  test("22. armor that stops every point does not ablate", () => {
    const game = at(armored());
    const after = ["5 5 5", "3 3 2", "5 5 4", "3 3 3"].map((dice) => game.hit(dice));
    expect(after.map(({ hp, sp }) => [hp, sp.body])).toEqual([
      [36, 10],
      [36, 10],
      [32, 9],
      [32, 9],
    ]);
  });

  test("23. a head shot doubles what gets past head armor", () => {
    expect(at(armored()).hit("4 4 4", { aim: "head" })).toMatchObject({ hp: 16, sp: { body: 11 } });
    expect(at({ gear: [body(11), head(7)] }).hit("4 4 4", { aim: "head" })).toMatchObject({
      hp: 30,
      sp: { head: 6, body: 11 },
    });
  });

  test.each([
    ["4 4 3", 40, [11, 9, 1]],
    ["4 4 4", 39, [9, 7, 0]],
  ])("24. Armor-Piercing ablates every layer by 2: %s", (dice, hp, layers) => {
    const game = at(
      { gear: ["Subdermal Armor", body(9), { name: "Kevlar (Body)", sp: 1 }] },
      loaded("Armor-Piercing"),
    );
    expect(game.hit(dice).hp).toBe(hp);
    expect(game.fighter("B").items.map(({ system }) => currentSp(system, "body"))).toEqual(layers);
  });

  test("25. two sixes injure with nothing through", () => {
    expect(at({ gear: [body(13)] }, "Medium Pistol").hit("6 6 3 4")).toMatchObject({
      hp: 35,
      sp: { body: 13 },
      injuries: ["Foreign Object"],
    });
  });

  test("26. a Cracked Skull triples only later head shots", () => {
    const game = at({ gear: [head(11)] });
    expect(game.hit("6 6 2 4 5", { aim: "head" })).toMatchObject({
      hp: 29,
      sp: { head: 10 },
      injuries: ["Cracked Skull"],
    });
    expect(game.hit("4 4 4", { aim: "head" })).toMatchObject({ hp: 23, sp: { head: 9 } });
  });

  test("27. a duplicate injury is rerolled, and Expansive rounds add one without its 5", () => {
    const hurt = at(armored({ injuries: ["Foreign Object"] }), "Very Heavy Pistol").hit("6 6 6 6 3 4 2 2");
    expect(hurt).toMatchObject({
      hp: 22,
      injuries: ["Foreign Object", "Collapsed Lung"],
      deathSavePenalty: 1,
    });
    expect(at(armored(), loaded("Expansive")).hit("6 6 1 3 4 5 2 3 3")).toMatchObject({
      hp: 33,
      injuries: ["Foreign Object", "Broken Arm"],
    });
  });

  test("28. leg shots", () => {
    const leg = (dice) => at(armored()).hit(dice, { aim: "leg" });
    expect(leg("4 4 3")).toMatchObject({
      ...(preset === "core" ? { hp: 40, move: 6 } : { hp: 35, move: 2 }),
      sp: { body: 11 },
    });
    expect(leg("4 4 4")).toMatchObject({ hp: 34, sp: { body: 10 }, injuries: ["Broken Leg"], move: 2 });
    expect(leg("6 6 1 4 4 5 4")).toMatchObject({ hp: 28, injuries: ["Broken Leg", "Torn Muscle"] });
  });

  test.each([
    ["5 5 4", { hp: 39, sp: { body: 12 } }, "dropped"],
    ["6 6 1 5 4", { hp: 35, sp: { body: 13 }, injuries: ["Torn Muscle"] }, "held"],
  ])("29. a held item drops only when damage gets past armor: %s", (dice, report, carried) => {
    const game = at({ gear: [body(13), "SMG"] });
    expect(game.hit(dice, { aim: "heldItem" })).toMatchObject(report);
    expect(game.item("B", "SMG").system.carried).toBe(carried);
  });

  test("30. Spot Weakness comes before armor, and Damage Deflection after it", () => {
    expect(
      at({ gear: [head(11)] }, "Heavy Pistol", { awareness: { spotWeakness: 3 } }).hit("4 3 3", {
        aim: "head",
      }),
    ).toMatchObject({ hp: 36, sp: { head: 10 } });
    const game = at(armored({ awareness: { damageDeflection: 4 } }));
    expect(["3 3 3", "4 4 4", "4 4 4"].map((dice) => game.hit(dice).hp)).toEqual([40, 40, 38]);
    expect(game.report("B").sp.body).toBe(9);
  });

  test.each([
    [5, "6 6 4", 1],
    [5, "4 4 4", 1],
    [1, "4 4 4", 0],
  ])("31. rubber rounds at %i HP, %s", (hp, dice, left) => {
    expect(at({ hp, gear: [body(7)] }, loaded("Rubber")).hit(dice)).toMatchObject({
      hp: left,
      sp: { body: 7 },
      injuries: [],
    });
  });

  test("32. a melee weapon faces half SP, rounded up, and ablates the real SP", () => {
    expect(at(armored(), "Medium Melee Weapon").hit("2 4 3")).toMatchObject({ hp: 39, sp: { body: 10 } });
  });

  test("33. a sword halves armor, and a pistol or a thrown sword does not", () => {
    const sword = "Heavy Melee Weapon";
    const game = red(
      {
        A: { skills: bases({ "Melee Weapon": 11 }), gear: [sword] },
        B: armored({ skills: bases({ Evasion: 8 }) }),
      },
      { preset },
    );
    expect(verdict(game.attack(sword, "6 7 5 5 4"))).toBe("Hit 17 vs 15");
    expect(
      [
        game.report("B"),
        at(armored()).hit("5 5 4"),
        at(armored(), sword).hit("5 5 4", { mode: "thrown" }),
      ].map(({ hp }) => 40 - hp),
    ).toEqual([8, 3, 3]);
  });

  test("34. unarmed damage follows BODY, and only Martial Arts halves armor", () => {
    const dice = (spec) =>
      red({ A: { skills: { Karate: 1 }, ...spec } })
        .report("A")
        .weapons.map(({ damage }) => damage);
    expect([4, 5, 6, 7, 10, 11].map((value) => dice({ stats: { body: value } })[0])).toEqual([
      "1d6",
      "2d6",
      "2d6",
      "3d6",
      "3d6",
      "4d6",
    ]);
    expect(dice({ stats: { body: 4 }, gear: ["Cyberarm"] })).toEqual(["2d6", "1d6"]);
    const twice = (item) => {
      const game = at(armored(), [], { stats: { body: 7 }, skills: { "Martial Arts": 10 } });
      game.hit("2 4 3 3", { item });
      return game.hit("2 4 3 3", { item });
    };
    expect(twice("Brawling")).toMatchObject({ hp: 40, sp: { body: 11 } });
    expect(twice("Martial Arts")).toMatchObject({ hp: 31, sp: { body: 9 } });
  });

  test("35. a Bone Breaking Strike to the head", () => {
    const game = red(
      {
        A: { stats: { will: 8, body: 7 }, skills: bases({ Karate: 16 }) },
        B: { skills: bases({ Evasion: 8 }), gear: [head(11)] },
      },
      { preset },
    );
    expect(
      verdict(
        game.do("specialMove", "9 4 4 4 3", { move: "Bone Breaking Strike", aim: "head", targets: ["B"] }),
      ),
    ).toBe("Hit 17 vs 12");
    expect(game.report("B")).toMatchObject({ hp: 25, sp: { head: 10 }, injuries: ["Cracked Skull"] });
  });

  test("36. a Grab and an escape each lose a tie", () => {
    const game = red(
      { A: { skills: bases({ Brawling: 12 }) }, B: { skills: bases({ Brawling: 10, Evasion: 16 }) } },
      { preset },
    );
    const results = [
      game.do("grab", "4 6", { targets: ["B"] }),
      game.do("grab", "5 6", { targets: ["B"] }),
      game.do("grab", "7 5", { actor: "B", targets: ["A"] }),
    ];
    expect(results.map(verdict)).toEqual(["Failure 16 vs 16", "Success 17 vs 16", "Failure 15 vs 15"]);
    expect(game.report("B").conditions).toEqual(["grappled"]);
  });

  describe("37. Choke and Throw ignore armor", () => {
    function held(hp) {
      const game = combat({ A: { stats: { body: 8 } }, B: { hp, gear: ["Metalgear (Body)"] } }, { preset });
      game.do("grab", "9 2", { targets: ["B"] });
      const inRound = (action) => {
        game.until("A");
        if (action) game.do(action);
        return game.report("B");
      };
      return (...actions) => actions.map(inRound);
    }

    test("three Rounds running knock out, and a gap starts the count again", () => {
      const steady = held(40)("choke", "choke", "choke");
      expect(steady.map(({ hp, conditions }) => [hp, conditions.includes("unconscious")])).toEqual([
        [32, false],
        [24, false],
        [16, true],
      ]);
      expect(held(40)("choke", "choke", null, "choke").at(-1)).toMatchObject({
        hp: 16,
        conditions: ["grappled"],
        sp: { body: 18 },
      });
    });

    test.each([5, 8])("a Choke at %i HP leaves 1, unconscious", (hp) => {
      expect(held(hp)("choke")[0]).toMatchObject({ hp: 1, conditions: ["unconscious", "grappled"] });
    });

    test("a Throw can kill, and ends the grapple", () => {
      expect(held(5)("throw")[0]).toMatchObject({
        hp: 0,
        woundState: "mortally",
        conditions: ["prone"],
        sp: { body: 18 },
      });
    });
  });

  test("38. cover is shot away, and what is left over is lost", () => {
    const game = red(
      {
        A: { skills: { "Shoulder Arms": 10 }, gear: ["Assault Rifle"], at: [0, 0] },
        Wall: { from: "Thick Concrete", at: [10, 0] },
        B: { at: [12, 0] },
      },
      { preset },
    );
    expect(
      ["9 4 4 3 3 3", "9 5 5 4 3 3"].map(
        (dice) => game.attack("Assault Rifle", dice) && game.report("Wall").hp,
      ),
    ).toEqual([8, 0]);
    expect(game.report("B").hp).toBe(40);
  });

  test("39. a shield takes the whole attack, but is only cover against a blast", () => {
    const bearer = { gear: ["Bulletproof Shield", body(11)] };
    expect(at(bearer, "Assault Rifle").hit("6 6 5 4 4", { shield: ["B"] })).toMatchObject({
      hp: 40,
      injuries: [],
      shields: [{ hp: 0 }],
    });
    expect(at(bearer, "Grenade").hit("4 4 4 3 3 3", { shield: ["B"] })).toMatchObject({
      hp: 30,
      sp: { body: 9 },
      shields: [{ hp: 0 }],
    });
  });

  test("39. a human shield takes a shot, but not a sword or a head shot", () => {
    const game = red(
      {
        A: { skills: { Handgun: 10 }, gear: ["Heavy Pistol", "Heavy Melee Weapon"] },
        B: {},
        C: { gear: [body(7)] },
      },
      { preset },
    );
    game.do("grab", "9 2", { actor: "B", targets: ["C"] });
    game.do("humanShield", "", { actor: "B" });
    game.attack("Heavy Pistol", "9 5 5 4");
    expect([game.report("B").hp, game.report("C").hp, game.report("C").sp.body]).toEqual([40, 33, 6]);
    for (const attack of [{ item: "Heavy Melee Weapon" }, { item: "Heavy Pistol", aim: "head" }])
      expect(game.refusal("attack", { ...attack, targets: ["B"], humanShield: ["B"] })).toBe(
        "A human shield does not protect B from this attack.",
      );
  });

  test.each([
    ["5", "Miss 17 vs 17", 40, 11],
    ["6 4 4 4 4 4", "Hit 18 vs 17", 36, 10],
  ])("40. through thin cover: %s", (dice, result, hp, sp) => {
    const fighters = {
      A: { skills: bases({ "Shoulder Arms": 12 }), gear: ["Assault Rifle"], at: [0, 0] },
      Door: { from: "Thin Wood", at: [18, 0] },
      B: armored({ at: [20, 0] }),
    };
    const game = red(fighters, { preset, houseRules: { shootThroughCover: true } });
    expect(verdict(game.attack("Assault Rifle", dice, { answers: ["through"] }))).toBe(result);
    expect([game.report("B").hp, game.report("B").sp.body, game.report("Door").hp]).toEqual([hp, sp, 5]);
  });
});
