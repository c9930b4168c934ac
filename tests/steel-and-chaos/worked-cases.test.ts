import { describe, expect, test } from "vitest";
import { declaring, duel, fireAllRound, ones, resolving, TWO_PISTOLS, TWO_SWORDS, withUsed } from "./cast.ts";

const REPEAT = { repeat: "Pistol:single" };

describe("the round", () => {
  test.each([
    ["2:59", 179, false, 15, 5],
    ["3:00", 180, false, 9, 5],
    ["5:00", 300, false, 9, 5],
    ["5:01", 301, false, 9, 4],
    ["5:01, excused,", 301, true, 9, 5],
  ])("a call at %s sets initiative and actions", (_, seconds, excused, initiative, actions) => {
    const table = declaring();
    table.declareAt(seconds);
    if (excused) table.act("excuse");
    expect([table.report("Kay").initiative, table.left()]).toEqual([initiative, actions]);
  });

  test.each([
    [120, 6],
    [240, 5],
  ])("one attack all round, called at %i seconds, gives %i shots", (seconds, shots) => {
    const table = declaring();
    table.declareAt(seconds, REPEAT);
    expect(fireAllRound(table)).toBe(shots);
  });

  test("replanning costs an action and the extra attack", () => {
    const table = declaring();
    table.declareAt(120, REPEAT);
    fireAllRound(table, 2);
    expect(table.act("replan").text).toContain("The extra attack is lost");
    expect(table.left()).toBe(2);
    expect(fireAllRound(table)).toBe(2);
  });
});

describe("shooting", () => {
  test.each([
    [60, 0, "Hit 5 vs 5"],
    [61, 0, "Miss 5 vs 8"],
    [30, 41, "Miss 5 vs 10"],
    [30, 40, "Hit 5 vs 5"],
  ])("a single shot at %i ft and %i mph: %s", (feet, speed, verdict) => {
    const dice = verdict.startsWith("Hit") ? [3, ...ones(3)] : [3];
    expect(duel({ foe: { speed } }).attack("Pistol", dice, { feet }).text).toContain(verdict);
  });

  test("Affinity cannot aim", () => {
    const { refused } = duel({ kay: { guns: { handgun: "affinity" } } }).attack("Pistol", [], {
      mode: "aimed",
      feet: 100,
    });
    expect(refused).toBe("Aimed is not possible with Pistol at the tier Affinity.");
  });

  test.each([
    ["majorAffinity", 6],
    ["skill", 3],
  ])("an aimed shot at %s reaches 8 on a %i, for two actions", (handgun, face) => {
    const table = resolving("Kay", { kay: { guns: { handgun } } });
    expect(table.attack("Pistol", [face, ...ones(3)], { mode: "aimed", feet: 100 }).text).toContain(
      "Hit 8 vs 8",
    );
    expect(table.left()).toBe(3);
  });

  test.each([
    [10, "Hit 12 vs 12", { body: 40, parts: { Helmet: 28 } }],
    [9, "Hit 11 vs 6", { body: 38, parts: { Helmet: 30 } }],
    [4, "Hit 6 vs 6", { body: 38, parts: { Helmet: 30 } }],
    [3, "Miss 5 vs 6", { body: 40, parts: { Helmet: 30 } }],
  ])("a called shot at 50 ft on a %i: %s", (face, verdict, armor) => {
    const table = duel({ foe: { gear: ["Light M.D.C. Armor"] } });
    const dice = face > 3 ? [face, 1, 1] : [face];
    expect(table.attack("Laser Pistol", dice, { mode: "called", spot: "Helmet", feet: 50 }).text).toContain(
      verdict,
    );
    expect(table.report("Foe").armor).toMatchObject([armor]);
  });

  test("a called shot at 100 ft needs 8, and 12 to get round cover", () => {
    const called = { mode: "called", feet: 100 };
    expect(duel().attack("Pistol", [5], called).text).toContain("Miss 7 vs 8");
    const table = duel({ foe: { statuses: ["partialCover"] } });
    expect(table.attack("Pistol", [9], called).text).toContain("Hits the cover 11 vs 12");
    expect(table.lost()).toBe(0);
    expect(table.attack("Pistol", [10, ...ones(3)], called).text).toContain(
      "Hit 12 vs 12\nOn the called spot",
    );
    expect(table.attack("Pistol", [], { feet: 100 }).refused).toContain("Only a called shot");
  });

  test("a Sniper and Sharpshooter has every total worked out in advance", () => {
    const kay = {
      attributes: { pp: 24 },
      sniper: true,
      guns: { rifle: { tier: "skill", sharpshooter: true } },
    };
    const table = duel({ kay });
    const rifle = table
      .offers()
      .filter(({ item, action }) => item === "Hunting Rifle" && action === "attack");
    expect(Object.fromEntries(rifle.map(({ label, detail }) => [label, detail]))).toMatchObject({
      Single: "+3",
      Aimed: "+10 · 2 actions",
      Called: "+5 · 2 actions",
      "Aimed called": "+10 · 3 actions",
    });
    expect(table.attack("Hunting Rifle", [1], { mode: "aimed", sharpshooter: "aimed" }).totals[0]).toBe(
      1 + 8,
    );
  });

  test.each([
    ["noSkill", [10], "Miss 7 vs 8", 0],
    ["skill", [7, 3, 3, 4, 4], "Hit 8 vs 8", 28],
  ])("a burst at %s spends a fifth of the magazine", (rifle, dice, verdict, damage) => {
    const table = duel({ kay: { guns: { rifle } } });
    expect(table.attack("Assault Rifle", dice, { mode: "burst", feet: 100 }).text).toContain(verdict);
    expect([table.lost(), table.item("Kay", "Assault Rifle").system.loaded]).toEqual([damage, 24]);
  });

  test.each([
    ["skill", true, [10, 8, ...ones(3)], ["Miss 4 vs 5", "Hit 10 vs 5"]],
    ["skill", false, [10, 8], ["Miss 0 vs 5", "Miss -2 vs 5"]],
    ["majorAffinity", true, [10, 8], ["Miss 4 vs 5", "Miss 2 vs 5"]],
  ])("two pistols at %s, Paired %s, roll one each", (handgun, paired, dice, verdicts) => {
    const table = duel({ kay: { guns: { handgun }, paired, gear: TWO_PISTOLS } });
    expect(table.attack("Pistol", dice, { mode: "dual", feet: 30 }).text.match(/^(Hit|Miss) .*/gm)).toEqual(
      verdicts,
    );
  });

  test.each([
    [[8, 1], "Hit 10 vs 10"],
    [[7], "Miss 9 vs 10"],
  ])("a vehicle gun adds Weapon Systems and its own bonus, and no W.P.: %j", (dice, verdict) => {
    const kay = {
      weaponSystems: true,
      guns: { heavy: "skill" },
      gear: [{ name: "Mounted Rail Gun", bonus: 1 }],
    };
    const table = duel({ kay, foe: { statuses: ["evading"] } });
    expect(table.attack("Mounted Rail Gun", dice).text).toContain(verdict);
  });

  test("someone who is evading can call a shot only with a pistol", () => {
    const table = duel({ kay: { statuses: ["evading"] } });
    expect(table.attack("Hunting Rifle", [], { mode: "called" }).refused).toContain("Kay is evading");
    expect(table.attack("Pistol", [1], { mode: "called" }).refused).toBeNull();
  });
});

describe("defense", () => {
  test.each([
    [61, [14, 11], "Dodged 14 vs 14", 20],
    [60, [14, 11, ...ones(3)], "Dodge fails: 10 vs 14", 17],
  ])("a dodge of a shot from %i ft counts P.P. only", (feet, dice, result, sdc) => {
    const table = resolving("Foe");
    expect(table.attacked("Pistol", dice, { feet, answers: ["dodge"] }).text).toContain(result);
    expect([table.report("Kay").sdc, table.left()]).toEqual([sdc, 4]);
  });

  test.each([
    [[14, 19, ...ones(3)], 17],
    [[14, 20], 20],
  ])("unaware and out of actions, only a natural 20 dodges, on a borrowed action: %j", (dice, sdc) => {
    const table = resolving("Foe", { kay: { statuses: ["unaware"], ...withUsed(5) } });
    const { asked } = table.attacked("Pistol", dice, { answers: ["naturalTwenty"] });
    expect(asked[0].options).toEqual(["naturalTwenty", "none"]);
    table.act("endRound");
    expect([table.report("Kay").sdc, table.left()]).toEqual([sdc, 4]);
  });

  test("only a natural 20 parries a natural 20", () => {
    const table = duel({ foe: { bonuses: { strike: 2 } } });
    const { totals } = table.attacked("Sword", [20, 19, 3, 4], { answers: ["parry"] });
    expect(totals).toEqual([22, 5, 27, 14]);
    expect(table.report("Kay").sdc).toBe(20 - 14);
  });

  test.each([
    [13, 0],
    [12, -5],
  ])("rolling with a club on a %i leaves %i HP, and a coma", (face, hp) => {
    const table = duel({ kay: { sdc: 0, hp: 4 }, foe: { attributes: { ps: 16 } } });
    table.attacked("Club", [15, 4, 4, face], { answers: ["none", "roll"] });
    expect(table.report("Kay")).toMatchObject({ hp, woundState: "coma" });
    table.act("damage", { amount: hp + 11 });
    expect(table.report("Kay")).toMatchObject({ hp: -11, woundState: "coma" });
    table.act("damage", { amount: 1 });
    expect(table.report("Kay").woundState).toBe("dead");
  });
});

describe("melee", () => {
  test("a critical strike doubles the whole total, and a natural 1 misses", () => {
    const table = duel();
    expect(table.attack("Sword", [18, 3, 4]).text).toContain("Critical 26 vs 5");
    expect(table.lost()).toBe(20);
    expect(table.attack("Sword", [1])).toMatchObject({
      totals: [9, 5],
      text: expect.stringContaining("Miss Natural 1"),
    });
  });

  test("an unpaired parry stops one blade of a twin strike, which cannot take two targets", () => {
    const foe = { defence: "free", bonuses: { parry: 4 } };
    const table = duel({ kay: { paired: true, gear: TWO_SWORDS }, foe, others: { Other: {} } });
    expect(table.attack("Sword", [8, 12, 2, 5], { mode: "twin" }).text).toContain(
      "Parries one of the two weapons: 16 vs 16",
    );
    expect(table.lost()).toBe(10);
    const { refused } = table.attack("Sword", [], { mode: "twin", targets: ["Foe", "Other"] });
    expect(refused).toContain("cannot strike two different opponents");
  });
});

describe("damage", () => {
  test.each([
    [12, { armor: [{ body: 0 }], sdc: 2, hp: 20 }],
    [13, { armor: [{ body: 8 }], sdc: 0, hp: 14 }],
  ])("a strike of %i meets an Armor Rating of 12", (total, after) => {
    const table = duel({ foe: { sdc: 5, hp: 20, gear: [{ name: "Vest", body: 8 }] } });
    table.attack("Pistol", [total - 2, 4, 4, 3]);
    expect(table.report("Foe")).toMatchObject(after);
  });

  test("M.D.C. armor ignores S.D.C., and its last point saves the wearer once", () => {
    const gear = [{ name: "Light M.D.C. Armor", body: 4 }];
    const table = duel({ foe: { sdc: 20, hp: 30, attributes: { pe: 12 }, gear } });
    expect(table.attack("Assault Rifle", [10, 3, 3, 4, 4], { mode: "burst" }).text).toContain("28 S.D.C.");
    expect(table.report("Foe")).toMatchObject({ armor: [{ body: 4 }], sdc: 20, hp: 30 });
    table.attack("Laser Pistol", [10, 5, 4]);
    expect(table.report("Foe")).toMatchObject({ armor: [{ body: 0 }], sdc: 20, hp: 30 });
    table.attack("Laser Pistol", [10, 1, 1]);
    expect(table.report("Foe")).toMatchObject({ sdc: 0, hp: -150, woundState: "dead" });
  });
});
