import { describe, expect, test } from "vitest";
import { bases, body, combat, red, verdict } from "./support.ts";

const solo = (A, others = {}) => red({ A, ...others });

describe("roles", () => {
  test("1. Charismatic Impact beats a DV by audience, and a refused favor is barred for a week", () => {
    const game = solo({ roles: { Rockerboy: 4 } });
    expect(verdict(game.do("charismaticImpact", "4"))).toMatch(/^Failure.*8/);
    expect(game.refusal("charismaticImpact")).toMatch("less than a week");
    expect(verdict(game.do("charismaticImpact", "10 1", { audience: "group" }))).toMatch(/^Success.*15/);
    game.do("rest", "", { days: 7 });
    expect(verdict(game.do("charismaticImpact", "5"))).toMatch(/^Success/);
    expect(solo({ roles: { Rockerboy: 2 } }).refusal("charismaticImpact", { audience: "crowd" })).toMatch(
      "rank 3",
    );
  });

  const tech = (maker, more) =>
    solo({ roles: { Tech: 4 }, maker, skills: bases({ "Basic Tech": 14, Weaponstech: 14 }), ...more });

  test("2. Maker has twice the rank in points, and a jury-rig lasts 10 minutes a point", () => {
    tech({}).do("maker", "", { field: 4, upgrade: 4 });
    expect(tech({}).refusal("maker", { field: 5, upgrade: 3 })).toMatch("more than 4");
    const game = tech({ field: 2 }, { gear: [body(6)] });
    const item = "Light Armorjack (Body)";
    expect(verdict(game.do("juryRig", "2", { item }))).toMatch(/^Success.*18.*17/);
    const spAfter = (wait) => {
      game.step({ wait });
      game.do("roleCheck", "5");
      return game.report("A").sp.body;
    };
    expect([spAfter(1199), spAfter(1)]).toEqual([11, 6]);
    expect(game.refusal("juryRig", { item })).toMatch("real repair");
  });

  test("3. a failed fabrication wastes half the time and keeps the materials", () => {
    const game = tech({ field: 2, fabrication: 3 }, { money: 100 });
    expect(game.do("startProject", "4", { goods: "Assault Rifle" }).text).toMatch(/Failure.*21[^]*3.5 days/);
    expect(game.do("workOnProject", "5").text).toMatch(/Success.*22[^]*7 days/);
    expect(game.report("A")).toMatchObject({ money: 0, goods: { "Assault Rifle": 1 } });
  });

  test("an upgrade changes an item once", () => {
    const game = tech({ upgrade: 4 }, { money: 200, gear: [body(11)] });
    const order = { kind: "upgrade", item: "Light Armorjack (Body)", upgrade: "extraSp" };
    game.do("startProject", "2", order);
    expect(game.report("A")).toMatchObject({ money: 100, sp: { head: 0, body: 12 } });
    expect(game.refusal("startProject", order)).toMatch("has one already");
  });

  test.each([
    ["4", { Stim: 3 }],
    ["3", {}],
  ])("4. Medicine gives both skills, and a batch rolled with %s costs 200 eb", (dice, goods) => {
    const medicine = { surgery: 1, pharmaceuticals: 2, cryosystem: 1 };
    const game = solo({ roles: { Medtech: 4 }, stats: { tech: 7 }, medicine, money: 200 });
    game.do("makeDrugs", dice, { drug: "Stim" });
    const report = game.report("A");
    expect([report.skills.Surgery, report.skills["Medical Tech"], report.money, report.goods]).toEqual([
      9,
      10,
      0,
      goods,
    ]);
  });

  test("5. Credibility hears the best rumor beaten, and evidence raises Believability", () => {
    const game = solo({ roles: { Media: 4 } });
    const heard = game.do("rumor", "7");
    expect([heard.text, heard.lines.every(({ secret }) => secret === "")]).toEqual([
      expect.stringMatching("typical"),
      true,
    ]);
    expect(game.do("publish", "6", { evidence: 5 }).text).toMatch(/^Believed.*Believability 6/m);
    expect(game.do("publish", "5", { evidence: 4 }).text).toMatch(/^Not believed.*Believability 4/m);
  });

  test("6. Loyalty must be rolled under, and drops to 10 between sessions", () => {
    const game = solo(
      { roles: { Exec: 4 }, money: 200 },
      { B: { from: "Field Engineer" }, C: { type: "mook" } },
    );
    const [B, C] = [{ targets: ["B"] }, { targets: ["C"] }];
    const loyalty = (name = "B") => game.fighter(name).system.loyalty;
    game.do("hire", "3", B);
    expect([game.do("command", "4", B).text, loyalty()]).toEqual([
      expect.stringMatching("does not follow"),
      4,
    ]);
    for (const event of ["risk", "praise"]) game.do("loyalty", "", { ...B, event });
    expect(loyalty()).toBe(13);
    game.do("endSession");
    expect([loyalty(), game.refusal("hire", C)]).toEqual([10, expect.stringMatching("room for 1")]);
    game.do("release", "", B);
    game.do("hire", "", C);
    expect([loyalty("C"), game.report("A").money]).toEqual([1, 0]);
  });

  describe("7. Backup, called in Round 2", () => {
    const called = (dice) => {
      const game = combat(
        { A: { roles: { Lawman: 4 }, at: [9, 9] }, B: { at: [11, 9] } },
        { fight: { round: 2, current: "A" } },
      );
      return { game, text: game.do("callBackup", dice).text };
    };

    test("leaves no tie for the tracker to break its own way", () => {
      const { game } = called("1 1");
      const { arena } = game;
      game.fighter("B").initiative = 11;
      game.next();
      game.next("5 5 5 5");
      const initiatives = [...arena.fighters.values()].slice(1).map(({ initiative }) => initiative);
      expect(initiatives.map(Math.round)).toEqual([11, 11, 11, 11, 11]);
      expect(initiatives).toEqual([...new Set(initiatives)].toSorted((a, b) => b - a));
    });

    test("spends the Action when nobody answers", () => {
      const { game, text } = called("5");
      expect([text, game.refusal("callBackup")]).toEqual([
        expect.stringMatching("No answer"),
        expect.stringMatching("Action"),
      ]);
    });

    test.each([
      ["4 3", 5, "Patrol Officer", "2 3 4 5", 25],
      ["1 6", 8, "Highway Deputy", "2 3", 35],
    ])("on %s joins the tracker in Round %i", (dice, round, name, initiatives, hp) => {
      const { game, text } = called(dice);
      expect(text.includes("stronger help")).toBe(dice.endsWith("6"));
      const { arena } = game;
      while (arena.fight.round < round - 1 || arena.fight.current !== "B") game.next();
      expect(arena.fight.order).toHaveLength(2);
      game.next(initiatives);
      const officers = arena.fight.order.slice(2).map((id) => arena.fighters.get(id));
      expect([arena.fight.round, officers.length]).toEqual([round, initiatives.split(" ").length]);
      expect(game.report(`${name} 1`)).toMatchObject({ hp, armorPenalty: 0 });
      expect(new Set([...arena.fighters.values()].map(({ place }) => `${place.x} ${place.y}`)).size).toBe(
        arena.fighters.size,
      );
    });
  });

  const fixer = (rank) =>
    solo({ roles: { Fixer: rank }, skills: bases({ Trading: 13 }), money: 500 }, { B: {}, C: {}, D: {} });

  test.each([
    ["3 9", 50],
    ["3 10 1", 0],
  ])("8. a Haggle rolled with %s leaves %i of 500 eb", (dice, money) => {
    const game = fixer(4);
    game.do("haggle", dice, { opposing: 10 });
    game.do("buy", "", { item: "Assault Rifle" });
    expect([game.report("A").money, game.fighter("A").system.deal]).toEqual([money, "none"]);
  });

  test("8. a Haggle raises everyone's pay, once", () => {
    const game = fixer(5);
    expect(fixer(4).refusal("haggle", { opposing: 10, deal: "betterPay" })).toMatch("rank 5");
    game.do("haggle", "4 6", { opposing: 10, deal: "betterPay" });
    game.do("pay", "", { targets: ["A", "B", "C", "D"], amount: 1000, ip: 40 });
    game.do("pay", "", { targets: ["A", "B"], amount: 1000 });
    expect(["B", "D"].map((name) => [game.report(name).money, game.report(name).ip])).toEqual([
      [2200, 40],
      [1200, 40],
    ]);
  });

  test("9. Moto adds to driving, as a second role too, and gives a pick for each rank", () => {
    const game = solo({ roles: { Solo: 4, Nomad: 4 }, skills: bases({ "Drive Land Vehicle": 12 }) });
    expect(verdict(game.do("check", "2", { skill: "Drive Land Vehicle", dv: 17 }))).toMatch(/^Success.*18/);
    const picks = ["Roadbike", "Compact Groundcar", "Heavy Chassis", "NOS"];
    game.do("motorPool", "", { picks });
    expect(game.refusal("motorPool", { picks: [...picks, "Jetski"] })).toMatch("only that many");
    expect(game.refusal("motorPool", { picks: picks.with(3, "Armored Chassis") })).toMatch("rank 5");
  });
});
