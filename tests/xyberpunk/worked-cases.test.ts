import { describe, expect, test } from "vitest";
import { duel, harmless } from "./support.ts";

const SMG = ["9mm Submachine Gun"];

describe("range and the attack roll", () => {
  test.each([
    [1, "12 · Point blank"],
    [12.5, "17 · Close"],
    [13, "22 · Medium"],
    [25, "22 · Medium"],
    [26, "27 · Long"],
    [50, "27 · Long"],
    [100, "32 · Extreme"],
  ])("a 50 m weapon at %d m needs %s", (range, needs) => {
    const fight = duel({ ada: { skills: {} } });
    expect(fight.attack({ range, dice: [2] }).text).toContain(`Miss 10 vs ${needs}`);
  });

  test("a target past Extreme range is refused", () => {
    expect(duel().attack({ range: 101 }).refused).toBe(
      "The target is 101 m away, and the 9mm Pistol reaches 100 m.",
    );
  });

  test("equalling the difficulty hits, and BTM comes off the damage", () => {
    const fight = duel();
    expect(fight.attack({ range: 10, dice: [4, 3, 4, 5, 5] }).text).toContain("Hit 17 vs 17");
    expect(fight.bo()).toMatchObject({ wounds: 7, woundState: "serious", conditions: [] });
    expect(duel().attack({ range: 10, dice: [3] }).text).toContain("Miss 16 vs 17");
  });

  test("tens keep adding dice, a late 1 is no fumble, and armor that stops it all is not worn", () => {
    const fight = duel({ bo: { sp: 10 } });
    expect(fight.attack({ range: 90, dice: [10, 10, 1, 2, 5, 5] }).text).toContain("Hit 34 vs 32");
    expect(fight.bo()).toMatchObject({ wounds: 0, sp: { torso: 10 } });
  });

  test("a 1 misses whatever the total, and its fumble can jam the gun", () => {
    const fight = duel();
    expect(fight.attack({ range: 1, unaware: true, dice: [1, 7, 5] }).text).toContain("Miss Fumble");
    expect(fight.gun().jammed).toBe(true);
  });

  test("at point blank an aware target wins a tie, and a hit deals maximum damage", () => {
    const fight = duel({ bo: { stats: { ref: 7 }, skills: { dodge: 4 }, sp: 10 } });
    expect(fight.attack({ range: 1, dice: [6, 8] }).text).toContain("Miss 19 vs 19");
    expect(fight.attack({ range: 1, dice: [6, 7, 4, 6] }).text).toContain("Hit 19 vs 18");
    expect(fight.bo()).toMatchObject({ wounds: 1, sp: { torso: 9 }, conditions: [] });
  });
});

describe("penetration", () => {
  test("a rifle round halves armor but not damage", () => {
    const fight = duel({ gear: ["5.56mm Rifle"], bo: { sp: 15 } });
    expect(fight.attack({ range: 100, dice: [5, 3, 6, 5, 4, 6] }).text).toContain("Hit 18 vs 17 · Close");
    expect(fight.bo()).toMatchObject({ wounds: 6, sp: { torso: 14 }, conditions: ["stunned"] });
  });

  test("rifle AP meets a third of the armor and halves what gets through", () => {
    const fight = duel({ gear: [{ name: "7.62mm Rifle", ammo: "ap" }], bo: { sp: 25 } });
    expect(fight.attack({ range: 100, dice: [5, 2, 7, 6, 5, 4, 3, 1] }).text).toContain("SP 25 ÷ 3 −8");
    expect(fight.bo()).toMatchObject({ wounds: 6, sp: { torso: 24 }, conditions: [] });
  });

  test("pistol AP that gets through deals at least 1", () => {
    const fight = duel({ gear: [{ name: "10mm Pistol", ammo: "ap" }], bo: { sp: 14 } });
    fight.attack({ range: 10, dice: [5, 4, 3, 3, 2, 2] });
    expect(fight.bo()).toMatchObject({ wounds: 1, sp: { torso: 13 } });
  });

  test.each([
    ["5.56mm Rifle", "standard", 10, [5, 2, 1, 1, 1], "SP 25 ÷ 2 −12"],
    ["5.56mm Rifle", "ap", 10, [5, 2, 1, 1, 1], "SP 25 ÷ 3 −8"],
    ["12G Shotgun", "shot", 40, [10, 1, 2, 1, 1, 1], "SP 25 × 2 −50"],
  ])("layers combine from the inside out before %s (%s) scales them", (name, ammo, range, dice, counts) => {
    const layers = [12, 10, 20].map((torso, layer) => ({
      name: "Layer",
      type: "xyberArmor",
      layer,
      sp: { torso },
    }));
    const fight = duel({ gear: [{ name, ammo }], bo: { gear: layers } });
    expect(fight.bo().sp.torso).toBe(25);
    expect(fight.attack({ range, dice }).text).toContain(counts);
  });
});

describe("shotguns", () => {
  test("close shot gains +3 and halves armor, but not damage", () => {
    const fight = duel({ gear: ["12G Shotgun"], bo: { sp: 14 } });
    expect(fight.attack({ range: 10, dice: [2, 3, 4, 4, 3, 3, 2, 3] }).text).toContain("Hit 18 vs 17");
    expect(fight.bo()).toMatchObject({ wounds: 7, sp: { torso: 13 } });
  });

  test("long shot loses two dice, meets double armor and catches a bystander", () => {
    const fight = duel({
      gear: ["12G Shotgun"],
      ada: { at: [0, 0] },
      bo: { sp: 10, at: [40, 0] },
      others: { Cy: { at: [40, 1.5] } },
    });
    expect(fight.attack({ dice: [10, 1, 3, 6, 6, 6, 2, 1, 2, 3, 4] }).text).toContain("Hit 27 vs 27");
    expect(fight.bo().wounds).toBe(0);
    expect(fight.report("Cy")).toMatchObject({ wounds: 4, woundState: "light", conditions: [] });
  });

  test("a sawn-off gains +5, reaches 20 m, and can run out of dice", () => {
    const fight = duel({ gear: [{ name: "20G Shotgun", barrel: "sawnOff" }], bo: { sp: 12 } });
    const far = fight.attack({ range: 30, dice: [10, 4] }).text;
    expect(far).toContain("Hit 32 vs 32 · Extreme");
    expect(far).toContain("no damage dice are left");
    const near = fight.attack({ range: 8, dice: [4, 2, 6, 6] }).text;
    expect(near).toContain("Medium");
    expect(near).toContain("Torso 0 (Damage [6 6] +12, SP −12)");
  });
});

describe("wounds", () => {
  test("a head hit doubles before BTM, and kills above 8", () => {
    const [grazed, killed] = [duel(), duel()];
    grazed.attack({ range: 10, dice: [5, 1, 3, 2, 5] });
    killed.attack({ range: 10, dice: [5, 1, 3, 3] });
    expect(grazed.bo()).toMatchObject({ wounds: 8, woundState: "serious", conditions: [] });
    expect(killed.bo()).toMatchObject({ wounds: 10, woundState: "dead" });
  });

  test("more than 8 to a limb destroys it and forces a death save", () => {
    const fight = duel({ gear: ["12mm Pistol"] });
    const { text } = fight.attack({ range: 10, dice: [5, 5, 3, 3, 3, 2, 4, 7] });
    expect(text).toContain("Stun save passed");
    expect(text).toContain("9 (Critical)");
    expect(fight.bo()).toMatchObject({ wounds: 9, lostLimbs: ["rightArm"], woundState: "dead" });
  });

  test("Mortal wounds cut REF to a third and call for both saves, and a medic can stabilize them", () => {
    const fight = duel({
      ada: { stats: { tech: 6 }, skills: { firstAid: 4 } },
      bo: { stats: { ref: 8 }, wounds: 12 },
    });
    expect(fight.bo().ref).toBe(4);
    fight.step({ actor: "Bo", action: "damage", amount: 5, dice: [3, 5] });
    expect(fight.bo()).toMatchObject({ wounds: 17, mortal: 1, ref: 3, conditions: ["stunned"] });
    fight.act("stabilize", { targets: ["Bo"], dice: [7] });
    expect(fight.bo().conditions).toContain("stabilized");
  });
});

describe("automatic fire", () => {
  test("each hit of a burst meets the armor that the last one wore down", () => {
    const fight = duel({ gear: SMG, bo: { sp: 10 } });
    const { text } = fight.attack({ mode: "burst", range: 60, dice: [6, 2, 3, 6, 5, 2, 2, 5, 5, 3] });
    expect(text).toContain("2 hits 22 vs 22 · Medium");
    expect(fight.bo()).toMatchObject({ wounds: 2, sp: { torso: 8 } });
    expect(fight.gun().loaded).toBe(27);
  });

  test.each([
    [10, [5], 3, "3 hits 20 vs 17"],
    [10, [2], 1, "Hit 17 vs 17"],
    [60, [10, 3], 2, "2 hits 24 vs 22"],
  ])("full auto at %d m on %j scores %d", (range, attack, hits, verdict) => {
    const fight = duel({ gear: SMG, bo: { sp: 10 } });
    expect(fight.attack({ mode: "fullAuto", range, dice: [...attack, ...harmless(hits)] }).text).toContain(
      verdict,
    );
    expect(fight.gun().loaded).toBe(5);
  });

  test.each([
    [[2, 3, ...harmless(3)], "3 hits 6 vs 7"],
    [[3], "Dives clear 7 vs 7"],
  ])("suppression's difficulty is its rounds over its width: %j", (dice, verdict) => {
    const fight = duel({ gear: [{ name: SMG[0], rof: 30 }], bo: { stats: { ref: 4 }, sp: 10 } });
    expect(fight.attack({ mode: "suppression", width: 4, range: 10, dice }).text).toContain(verdict);
  });
});
