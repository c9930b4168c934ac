import { describe, expect, test } from "vitest";
import { bases, body, combat, PRESETS, range, red, verdict } from "./support.ts";

describe.each(PRESETS)("dying, vehicles and Facedowns under %s", (preset) => {
  const alone = (A) => red({ A }, { preset });

  test("41. Death Saves grow harder, a 10 always fails, and wounds do not count", () => {
    const saves = (A, ...dice) => {
      const game = alone({ hp: 0, ...A });
      const totals = dice.map((face) => game.do("deathSave", face).totals[0]);
      return { totals, ...game.report("A") };
    };
    expect(saves({}, "5", "4", "4")).toMatchObject({ totals: [5, 5, 6], woundState: "dead" });
    expect(saves({ stats: { body: 14 } }, "10")).toMatchObject({ totals: [10], woundState: "dead" });
    expect(saves({ injuries: ["Whiplash", "Collapsed Lung"] }, "1")).toMatchObject({
      totals: [3],
      woundState: "mortally",
      deathSavePenalty: 3,
    });
  });

  test("42. damage to the Mortally Wounded injures them and raises the penalty", () => {
    const game = range(
      "Heavy Pistol",
      { hp: 0, stats: { body: 8 }, deathSaves: 1, gear: [body(7)] },
      { preset },
    );
    expect(game.hit("3 2 2")).toMatchObject({ deathSavePenalty: 1, injuries: [] });
    expect(game.hit("4 3 2 5 5")).toMatchObject({
      deathSavePenalty: 3,
      injuries: ["Spinal Injury"],
      sp: { body: 6 },
    });
    expect(game.do("deathSave", "5", { actor: "B" }).totals).toEqual([8]);
    expect(game.report("B").woundState).toBe("dead");
  });

  test("43. stabilizing and healing", () => {
    const skills = bases({ "First Aid": 10 });
    const patient = { hp: 0, deathSaves: 2, injuries: ["Whiplash"], skills };
    const game = red({ A: { skills }, B: patient }, { preset });
    expect(verdict(game.do("stabilize", "5", { targets: ["B"] }))).toBe("Failure 15 vs 15");
    expect(game.report("B")).toMatchObject({ hp: 0, deathSavePenalty: 3 });
    game.do("stabilize", "6", { targets: ["B"] });
    expect(game.report("B")).toMatchObject({
      hp: 1,
      deathSavePenalty: 1,
      woundState: "seriously",
      conditions: ["unconscious"],
    });
    expect(
      [1, 2, 1, 3].map((days) => game.do("rest", "", { actor: "B", days }) && game.report("B").hp),
    ).toEqual([7, 19, 25, 40]);
    expect(verdict(alone(patient).do("stabilize", "9"))).toBe(
      preset === "core" ? "Failure 15 vs 15" : "Success 17 vs 15",
    );
  });

  test("43b. the stabilized are unconscious for 20 Rounds", () => {
    const game = combat({ A: {}, B: { hp: 0 } }, { preset });
    game.do("stabilize", "10 5", { targets: ["B"] });
    while (game.report("B").conditions.includes("unconscious")) game.next();
    expect(game.arena.fight).toMatchObject({ round: 21, current: "B" });
  });

  test("44. MOVE stops at 1 for injuries, and at 0 for armor", () => {
    const flak = { stats: { move: 4 }, gear: ["Flak (Body)"] };
    const people = [
      { gear: ["Heavy Armorjack (Body)"], injuries: ["Broken Leg"] },
      { stats: { move: 8 }, hp: 0 },
      flak,
      { ...flak, hp: 0 },
    ];
    expect(people.map((A) => alone(A).report("A").move)).toEqual([1, 2, 0, 0]);
  });

  test("45. injuries hurt after more than 4 m, and fires do not stack", () => {
    const hurt = { hp: 30, gear: [body(11), "Heavy Pistol"], injuries: ["Broken Ribs", "Foreign Object"] };
    const after = (...walks) => {
      const game = combat({ A: hurt, B: {} }, { preset });
      for (const walk of walks) {
        game.step({ actor: "A", walk });
        game.attack("Heavy Pistol", "2");
      }
      game.next();
      return game.report("A").hp;
    };
    expect([after(4), after(4, 2)]).toEqual([30, 20]);

    const game = range(
      { name: "Heavy Pistol", ammo: "Incendiary" },
      { ...hurt, hp: 32, gear: [body(13)] },
      { preset, start: combat },
    );
    game.hit("5 5 4");
    expect(game.hit("5 4 4")).toMatchObject({ hp: 30, sp: { body: 11 }, conditions: ["burning"] });
    game.until("A");
    expect(game.report("B")).toMatchObject({ hp: 28, sp: { body: 11 } });
  });

  test("46. falling and poison", () => {
    const meet = (hazard, dice, metres, gear = []) => {
      const game = alone({
        skills: bases({ Athletics: 10, "Resist Torture/Drugs": 8 }),
        gear: [body(11), ...gear],
      });
      game.do("hazard", dice, { hazard, metres });
      return game.report("A");
    };
    const legs = ["Cyberleg", "Cyberleg"];
    expect(meet("Fall", "5 4 4 3 5", 25)).toMatchObject({
      hp: 30,
      sp: { body: 10 },
      injuries: ["Broken Leg"],
    });
    expect(
      [meet("Fall", "", 9), meet("Fall", "", 30, legs), meet("Fall", "2 2 2 2 2 2 9", 31, legs)].map(
        ({ hp }) => hp,
      ),
    ).toEqual([40, 40, 39]);
    expect(meet("Strong Poison", "5 6 6")).toMatchObject({ hp: 28, sp: { body: 11 }, injuries: [] });
  });

  const Car = { from: "Compact Groundcar", system: { running: true } };
  const driver = (base) => ({ in: "Car", driving: true, skills: bases({ "Drive Land Vehicle": base }) });

  test("47. a ram can be avoided at any REF, and one roll serves both sides", () => {
    const game = red(
      { A: driver(10), Car, B: { stats: { ref: 5 }, skills: bases({ Evasion: 8 }), gear: [body(7)] } },
      { preset },
    );
    expect(game.do("ram", "6", { targets: ["B"] }).text).toMatch("Dodged 14 vs 13");
    game.do("ram", "5 4 4 3 3 3 3", { targets: ["B"] });
    expect(["Car", "B", "A"].map(game.report)).toMatchObject([
      { hp: 30 },
      { hp: 22, sp: { body: 6 }, injuries: ["Whiplash"] },
      { hp: 35, injuries: ["Whiplash"] },
    ]);
  });

  test("48. weak points and driving", () => {
    const game = range("Assault Rifle", { ...Car, system: { sp: 13 } }, { preset });
    expect(verdict(game.attack("Assault Rifle", "6 4 4 4 4 4", { range: 30, aim: "weakPoint" }))).toBe(
      "Hit 14 vs 13",
    );
    expect(game.report("B")).toMatchObject({ hp: 36, sp: { body: 12 } });

    const road = (base) => red({ A: driver(base), Car }, { preset });
    expect(verdict(road(9).do("drive", "2"))).toBe("Success 11 vs 10");
    expect(road(10).do("drive").text).toBe("A drives without a check.");
    expect(road(12).do("maneuver", "5", { maneuver: "bootlegTurn" }).text).toMatch(
      /Failure 17 vs 17\nCar is out of control/,
    );
  });

  test("49. Facedowns and recognition", () => {
    const meeting = () =>
      red(
        { A: { reputation: 4 }, B: { stats: { cool: 7 }, reputation: 3, cowardice: true }, C: {} },
        { preset },
      );
    const game = meeting();
    const won = game.do("facedown", "3 8", { targets: ["B"] });
    expect(won.text).toMatch("A wins 13 vs 12");
    expect(won.asked).toMatchObject([{ fighter: "B", options: ["backDown", "standGround"] }]);
    expect(
      ["A", "C"].map((name) => game.do("attack", "5 9", { actor: "B", targets: [name] }).totals[0]),
    ).toEqual([9, 11]);
    expect(meeting().do("facedown", "3 9", { targets: ["B"] })).toMatchObject({
      asked: [],
      text: expect.stringMatching("Standoff 13 vs 13"),
    });
    expect(game.do("recognize", "3 4", { targets: ["B", "C"] }).text).toBe(
      "Has heard of A rolled 3\nHas not heard of A rolled 4",
    );
  });
});
