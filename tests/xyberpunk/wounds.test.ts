import { describe, expect, test } from "vitest";
import { layerWarnings, combineLayers } from "../../src/rules/xyberpunk/derive/armor.ts";
import { XYBERPUNK } from "../../src/rules/xyberpunk/index.ts";
import { btm, damageModifier } from "../../src/rules/xyberpunk/derive/stats.ts";
import { say } from "../support/scenario.ts";
import { duel } from "./support.ts";

const hurt = (fight, step) => fight.step({ actor: "Bo", action: "damage", ...step });

describe("the body", () => {
  test.each([
    [2, 0, -2],
    [3, 1, -1],
    [4, 1, -1],
    [5, 2, 0],
    [7, 2, 0],
    [8, 3, 1],
    [9, 3, 1],
    [10, 4, 2],
    [11, 5, 4],
    [12, 5, 4],
    [13, 5, 6],
    [14, 5, 6],
    [15, 5, 8],
  ])("BODY %d gives BTM %d and a melee modifier of %d", (body, modifier, melee) => {
    const bo = duel({ bo: { stats: { body } } }).fighter("Bo");
    expect([btm(bo), damageModifier(bo)]).toEqual([modifier, melee]);
  });

  test.each([
    [0, "Unhurt", [], 7, 7],
    [4, "Light", ["lightWound"], 7, 7],
    [5, "Serious", ["seriousWound"], 5, 7],
    [12, "Critical", ["criticalWound"], 4, 4],
    [13, "Mortal 0", ["mortalWound"], 3, 3],
    [40, "Mortal 6", ["mortalWound"], 3, 3],
  ])("%d wounds are %s", (wounds, label, marks, ref, mind) => {
    const vitals = XYBERPUNK.vitals(
      duel({ bo: { wounds, stats: { ref: 7, int: 7, cool: 7 } } }).fighter("Bo"),
    );
    expect(say(vitals.label)).toBe(label);
    expect(vitals).toMatchObject({ marks, stats: { ref, int: mind, cool: mind, body: 6 }, defeated: false });
  });

  test("the wound after the last box kills without a save", () => {
    const fight = duel({ bo: { wounds: 40 } });
    hurt(fight, { amount: 1 });
    expect(XYBERPUNK.vitals(fight.fighter("Bo"))).toMatchObject({ woundState: "dead", defeated: true });
  });

  test("a limb is destroyed only once, and the torso never", () => {
    const fight = duel({ bo: { stats: { body: 2 }, system: { lostLimbs: { leftLeg: true } } } });
    hurt(fight, { amount: 9, location: "leftLeg", dice: [1] });
    expect(fight.bo()).toMatchObject({ wounds: 9, conditions: ["stunned"] });
    expect(hurt(duel(), { amount: 12, location: "torso", dice: [1] }).text).not.toContain("Death save");
  });

  test("a new wound undoes stabilizing, and healing out of Mortal ends it", () => {
    const patient = { bo: { wounds: 13, statuses: ["stabilized"] } };
    const [worse, better] = [duel(patient), duel(patient)];
    hurt(worse, { amount: 1, dice: [1, 1] });
    better.step({ actor: "Bo", action: "heal", amount: 99 });
    expect(worse.bo()).toMatchObject({ wounds: 14, conditions: [] });
    expect(better.bo()).toMatchObject({ wounds: 0, conditions: [] });
  });

  test("a medic who falls short changes nothing", () => {
    const fight = duel({ ada: { skills: { firstAid: 1, medicalTech: 4 } }, bo: { wounds: 17 } });
    expect(fight.act("stabilize", { targets: ["Bo"], dice: [6] }).text).toContain("Failure 16");
    expect(fight.bo().conditions).toEqual([]);
  });

  test("outside a combat the saves are rolled by hand", () => {
    const fight = duel({ ada: { wounds: 13, statuses: ["stunned"] } });
    expect(fight.act("stunSave", { dice: [3] }).text).toContain("Comes round");
    fight.act("deathSave", { dice: [7] });
    expect(fight.report("Ada").conditions).toEqual(["dead"]);
  });
});

describe("armor", () => {
  test.each([
    [4, 5],
    [5, 4],
    [8, 4],
    [9, 3],
    [14, 3],
    [15, 2],
    [20, 2],
    [21, 1],
    [26, 1],
    [27, 0],
  ])("layers %d apart gain %d", (gap, bonus) => expect(combineLayers([30 - gap, 30])).toBe(30 + bonus));

  test("EV and layering come off REF before wounds do", () => {
    const gear = ["Kevlar Vest", "Medium Armor Jacket", "Flak Vest", { name: "Metal Gear", worn: false }];
    expect(duel({ bo: { stats: { ref: 10 }, gear } }).bo().ref).toBe(10 - 2 - 3);
    expect(duel({ bo: { stats: { ref: 10 }, gear, wounds: 9 } }).bo().ref).toBe(3);
  });

  test("a hit that gets through wears every layer, there and nowhere else", () => {
    const fight = duel({ bo: { gear: ["Kevlar Vest", "Light Armor Jacket"] } });
    hurt(fight, { amount: 20, location: "torso", dice: [1] });
    expect(fight.bo().sp).toMatchObject({ torso: 13 + 5, leftArm: 14 });
    expect(fight.item("Bo", "Kevlar Vest").system.ablation.torso).toBe(1);
  });

  test("too many layers, or two hard ones, draw a warning", () => {
    const bo = duel({ bo: { gear: ["Kevlar Vest", "Heavy Leather", "Flak Vest", "Metal Gear"] } }).fighter(
      "Bo",
    );
    expect(layerWarnings(bo).map(say)).toEqual([
      "More than three layers: Torso.",
      "More than one hard layer: Torso.",
    ]);
  });

  test("cover is one more layer where it hides the body, until its user leaves it", () => {
    const fight = duel({ bo: { sp: 10 } });
    fight.step({ actor: "Bo", action: "takeCover", sp: 10 });
    expect(fight.attack({ range: 10, dice: [5, 2, 6, 6] }).text).toContain("SP −15");
    expect(fight.attack({ range: 10, dice: [5, 5, 1, 1] }).text).toContain("SP −10");
    fight.step({ actor: "Bo", action: "breakCover" });
    expect(fight.attack({ range: 10, dice: [5, 2, 1, 1] }).text).toContain("SP −10");
  });
});

describe("house rules", () => {
  test("without maximum damage, a point-blank hit is rolled", () => {
    const fight = duel({ houseRules: { pointBlankMax: false } });
    fight.attack({ range: 1, unaware: true, dice: [5, 2, 2, 3, 1] });
    expect(fight.bo().wounds).toBe(3);
  });

  test("without staged penetration, armor keeps its SP", () => {
    const fight = duel({ bo: { sp: 10 }, houseRules: { stagedPenetration: false } });
    fight.attack({ range: 10, dice: [5, 2, 6, 6, 1] });
    expect(fight.bo()).toMatchObject({ wounds: 1, sp: { torso: 10 } });
  });

  test("doubling after BTM turns a killing head shot into 8 wounds", () => {
    const fight = duel({ preset: "forgiving" });
    fight.attack({ range: 10, dice: [5, 1, 3, 3, 1] });
    expect(fight.bo()).toMatchObject({ wounds: 8, woundState: "serious" });
  });
});

test("a card keeps the target's armor, wounds and saves secret", () => {
  const { lines } = duel({ bo: { sp: 4 } }).attack({ range: 10, dice: [5, 2, 6, 6, 1] });
  const numbers = lines.filter(({ kind, about }) => about === "Bo" && (kind === "sum" || kind === "change"));
  expect(numbers.map(({ secret }) => secret)).toEqual(["Ada", "Bo", "Bo", "Bo", "Bo"]);
});
