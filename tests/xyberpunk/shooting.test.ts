import { describe, expect, test } from "vitest";
import { duel, harmless, IN_COMBAT } from "./support.ts";

const SMG = ["9mm Submachine Gun"];
const FAR = { range: 90, dice: [2] };

describe("modifiers", () => {
  test.each([
    [{ circumstances: ["ambush"] }, 20],
    [{ circumstances: ["hip", "twoWeapons", "turning"] }, 8],
    [{ circumstances: ["immobile", "ricochet", "moving"] }, 11],
    [{ location: "head" }, 11],
    [{ luck: 2, modifiers: [{ label: "Smoke", value: -4 }] }, 13],
  ])("%j makes the attack %d", (declared, total) => {
    expect(duel().attack({ ...FAR, ...declared }).totals).toEqual([total]);
  });

  test("what shows on the tokens counts once, declared or not", () => {
    const fight = duel({ ada: { statuses: ["blinded"] }, bo: { statuses: ["stunned"] } });
    expect(fight.attack({ ...FAR, circumstances: ["blinded"] }).totals).toEqual([15 - 3 + 4]);
  });

  test("a shot called on the diagram skips the location roll, and is used up", () => {
    const fight = duel({ ada: { system: { calledShot: "leftLeg" } } });
    expect(fight.attack({ range: 10, dice: [8, 2, 2, 1] }).text).toContain("Left leg: 4 damage");
    expect(fight.attack(FAR).totals).toEqual([15]);
  });

  test("Luck is spent, cannot be overdrawn, and is refilled by the GM", () => {
    const fight = duel();
    fight.attack({ ...FAR, luck: 4 });
    expect(fight.attack({ range: 90, luck: 3 }).refused).toBe("Ada has only 2 Luck left.");
    fight.act("refillLuck");
    expect(fight.report("Ada").luck).toBe(6);
    expect(fight.act("refillLuck").refused).toBe("Ada has spent no Luck.");
  });

  test("an anemic calibre adds its weapon's bonus", () => {
    const fight = duel({ gear: [".32 Pistol"] });
    fight.attack({ range: 10, dice: [5, 2, 4, 1] });
    expect(fight.bo().wounds).toBe(4 + 2 - 2);
  });
});

describe("the point-blank defence", () => {
  test("is asked of an adjacent target before any die, with their Luck on offer", () => {
    const fight = duel({
      ada: { at: [0, 0] },
      bo: { at: [2, 2], stats: { luck: 2 }, skills: { fencing: 7 } },
    });
    const { asked, text } = fight.attack({ answers: ["luck1"], dice: [6, 5] });
    expect(asked).toMatchObject([{ fighter: "Bo", options: ["defend", "luck1", "stand"] }]);
    expect(text).toContain("Miss 19 vs 19 · Point blank");
    expect(fight.bo().luck).toBe(1);
  });

  test.each([
    ["at Close range", {}, { range: 2, dice: [6, ...harmless(1)] }],
    ["by the unaware", {}, { unaware: true }],
    ["from an ambush", {}, { circumstances: ["ambush"] }],
    ["by the stunned", { statuses: ["stunned"] }, {}],
    ["by one who never defends", { system: { defence: "never" } }, {}],
    ["by one who declined ahead", {}, { reactions: { Bo: "stand" } }],
  ])("is not made %s", (_, bo, step) => {
    const { asked, text } = duel({ bo: { sp: 20, ...bo } }).attack({ range: 1, dice: [6, 2], ...step });
    expect(asked).toEqual([]);
    expect(text).toMatch(/Hit \d+ vs 1[27]/);
  });

  test("is made unasked by an NPC, and counts for nothing when fumbled", () => {
    const fight = duel({ bo: { type: "xyberNpc", stats: { ref: 10 }, skills: { dodge: 10 }, sp: 20 } });
    const { asked, text } = fight.attack({ range: 1, dice: [2, 1, 2] });
    expect(asked).toEqual([]);
    expect(text).toContain("Hit 15 vs 12");
  });

  test("raises the number that full auto counts its hits from", () => {
    const fight = duel({ gear: SMG, bo: { skills: { dodge: 4 }, sp: 20 } });
    expect(fight.attack({ mode: "fullAuto", range: 1, dice: [5, 8, 2, 2] }).text).toContain(
      "2 hits 20 vs 18",
    );
  });
});

describe("fire modes", () => {
  test("full auto splits its rounds evenly, with a roll for each target and Luck on the first", () => {
    const fight = duel({ gear: SMG, others: { Cy: {} } });
    const { totals } = fight.attack({
      mode: "fullAuto",
      targets: ["Bo", "Cy"],
      range: 60,
      luck: 1,
      dice: [2, 3],
    });
    expect(totals).toEqual([13 - 1 + 1 + 2, 13 - 1 + 3]);
    expect(fight.gun().loaded).toBe(6);
  });

  test.each([
    ["burst", [9, 3]],
    ["fullAuto", [9]],
  ])("%s cannot hit more often than it fires", (mode, dice) => {
    const fight = duel({ gear: [{ name: SMG[0], loaded: 2 }], bo: { sp: 10 } });
    expect(fight.attack({ mode, range: 10, dice: [...dice, ...harmless(2)] }).text).toContain("2 hits");
  });

  test("hits stop when the target is dead", () => {
    const fight = duel({ gear: SMG });
    expect(fight.attack({ mode: "fullAuto", range: 10, dice: [9, 1, 6, 6] }).text).toContain("7 hits");
    expect(fight.bo().woundState).toBe("dead");
  });

  test("with no target, the attack and its damage are only rolled", () => {
    const fight = duel({ ada: { at: [0, 0] } });
    const { text } = fight.attack({ targets: [], dice: [4, 6, 3, 4] });
    expect(text).toContain("17 no target");
    expect(text).toContain("Left arm: 7 damage.");
  });
});

describe("shotguns", () => {
  const SLUG = [{ name: "12G Shotgun", ammo: "slug" }];

  test("a slug has no bonus and meets full armor, but loses dice", () => {
    const { text } = duel({ gear: SLUG, bo: { sp: 10 } }).attack({
      range: 40,
      dice: [10, 4, ...harmless(1, 3)],
    });
    expect(text).toContain("Hit 27 vs 27");
    expect(text).toContain("SP −10");
  });

  test("the house rule gives slugs the armor rows of shot", () => {
    const fight = duel({ gear: SLUG, bo: { sp: 10 }, houseRules: { slugsAsShot: true } });
    expect(fight.attack({ range: 10, dice: [4, ...harmless(1, 5)] }).text).toContain("SP 10 ÷ 2 −5");
  });

  const crowd = (distance, Cy, more = {}) =>
    duel({
      gear: ["12G Shotgun"],
      ada: { at: [0, 0] },
      bo: { at: [distance, 0], sp: 20 },
      others: { Cy },
      ...more,
    });

  test("the pattern reaches the next square from Medium range, and not before", () => {
    expect(crowd(12, { at: [12, 2] }).attack({ dice: [9, ...harmless(1, 5)] }).text).not.toContain("Caught");
    const fight = crowd(20, { at: [20, 2] });
    fight.attack({ dice: [9, ...harmless(2, 4), 1] });
    expect(fight.report("Cy").wounds).toBe(2);
  });

  test("a miss catches nobody, and a wall shelters a bystander", () => {
    expect(crowd(20, { at: [20, 2] }).attack({ dice: [2] }).text).not.toContain("Caught");
    const walls = [
      [
        [18, 1],
        [18, 5],
      ],
    ];
    expect(crowd(20, { at: [20, 2] }, { walls }).attack({ dice: [9, ...harmless(1, 4)] }).text).not.toContain(
      "Caught",
    );
  });

  test("the GM rules on someone in the line of fire", () => {
    const fight = crowd(20, { at: [10, 0] });
    const { asked } = fight.attack({ answers: [[]], dice: [9, ...harmless(1, 4)] });
    expect(asked).toMatchObject([{ fighter: null, options: ["Cy"] }]);
    fight.attack({ dice: [9, ...harmless(2, 4), 1] });
    expect(fight.report("Cy").wounds).toBe(2);
  });

  test("with no map, the GM says who is in a wide pattern", () => {
    const fight = duel({ gear: ["12G Shotgun"], bo: { sp: 20 }, others: { Cy: {} } });
    expect(fight.attack({ range: 10, dice: [9, ...harmless(1, 5)] }).asked).toEqual([]);
    fight.attack({ range: 20, answers: [["Cy"]], dice: [9, ...harmless(2, 4), 1] });
    expect(fight.report("Cy").wounds).toBe(2);
  });
});

describe("fumbles", () => {
  test.each([
    ["a plain miss", [4], { loaded: 11, jammed: false, inHand: true }],
    ["a dropped weapon", [5], { inHand: false }],
    ["an accidental discharge", [6, 5], { loaded: 10, jammed: false }],
    ["a jam that reliability prevents", [7, 6], { jammed: false }],
  ])("%s", (_, dice, gun) => {
    const fight = duel();
    fight.attack({ dice: [1, ...dice] });
    expect(fight.gun()).toMatchObject(gun);
  });

  test("an automatic goes straight to reliability, and a jam spares its other targets", () => {
    const fight = duel({ gear: [{ name: SMG[0], reliability: "unreliable" }], others: { Cy: {} } });
    expect(fight.attack({ mode: "fullAuto", targets: ["Bo", "Cy"], dice: [1, 8] }).totals).toHaveLength(1);
    fight.handle("unjam");
    expect(fight.gun().jammed).toBe(false);
  });

  test("the GM confirms a wound to the shooter, and picks the ally who is hit", () => {
    const fight = duel({ ada: { side: "crew" }, others: { Cy: { side: "crew" } } });
    fight.attack({ dice: [1, 8, 2, 2, 2, 1] });
    const { asked } = fight.attack({ answers: [["Cy"]], dice: [1, 9, 2, 3, 3, 1] });
    expect(asked).toMatchObject([{ fighter: null, options: ["Cy"] }]);
    expect([fight.report("Ada").wounds, fight.report("Cy").wounds]).toEqual([2, 4]);
  });
});

describe("suppression", () => {
  const zoned = () => {
    const fight = duel({ gear: SMG, ada: { at: [0, 0] }, bo: { at: [20, 6], sp: 20 }, ...IN_COMBAT });
    fight.attack({ mode: "suppression", targets: [], point: [20, 0], width: 2 });
    return fight;
  };
  const markers = ({ arena }) => [...arena.fighters.values()].filter(({ type }) => type === "xyberZone");

  test("tests someone who moves through its zone, once", () => {
    const fight = zoned();
    expect(fight.step({ actor: "Bo", walk: [20, 4] }).text).toBe("");
    expect(fight.step({ actor: "Bo", walk: [20, -6], dice: [5, 2, ...harmless(2)] }).text).toContain(
      "2 hits 11 vs 12",
    );
    expect(markers(fight)[0].system.hp).toEqual({ value: 23, max: 25 });
    expect(fight.step({ actor: "Bo", walk: [20, 0] }).text).toBe("");
  });

  test.each([
    ["on the shooter's next turn", [{ tracker: "next" }, { tracker: "next", dice: [9, 1] }]],
    ["when the shooter is stunned", [{ actor: "Ada", action: "damage", amount: 1, dice: [10] }]],
    ["with the fight", [{ tracker: "end" }]],
  ])("ends %s", (_, steps) => {
    const fight = zoned();
    expect(markers(fight)).toHaveLength(1);
    expect(steps.map(fight.step).at(-1).text).toContain("Ada’s suppression ends.");
    expect(markers(fight)).toEqual([]);
  });

  test("is just wide enough for its targets, and leaves no marker outside a combat", () => {
    const fight = duel({
      gear: SMG,
      ada: { at: [0, 0] },
      bo: { at: [20, 0] },
      others: { Cy: { at: [20, 4] } },
    });
    const { text } = fight.attack({ mode: "suppression", targets: ["Bo", "Cy"], dice: [2, 2] });
    expect(text).toContain("Difficulty 4 25 rounds over 6 m");
    expect(markers(fight)).toEqual([]);
    expect(fight.attack({ mode: "suppression", targets: [] }).remedy).toBe("point");
  });

  test("spares someone in the zone who is behind a wall", () => {
    const walls = [
      [
        [18, 1],
        [18, 5],
      ],
    ];
    const fight = duel({ gear: SMG, ada: { at: [0, 0] }, bo: { at: [20, 2] }, walls });
    expect(fight.attack({ mode: "suppression", targets: [], point: [20, 0], width: 6 }).totals).toEqual([]);
  });

  test("cannot score more hits than rounds were fired", () => {
    const fight = duel({ gear: SMG, bo: { sp: 20 }, others: { Cy: {} } });
    const step = { mode: "suppression", targets: ["Bo", "Cy"], rounds: 2, dice: [1, 6, ...harmless(2)] };
    expect(fight.attack(step).text).toContain("2 hits");
  });

  test("with no map, a fighter says when they cross the fire", () => {
    const fight = duel({ gear: SMG, ...IN_COMBAT });
    const cross = { actor: "Bo", action: "crossZone", targets: ["Ada"] };
    expect(fight.step(cross).refused).toContain("Ada is not suppressing");
    fight.attack({ mode: "suppression", targets: [] });
    expect(fight.step({ ...cross, dice: [6] }).text).toContain("Dives clear 12 vs 12");
  });
});

describe("reloading", () => {
  const spare = (name, quantity, more = {}) => ({ name, quantity, ...more });

  test("draws on every box that fits, and on no other", () => {
    const boxes = [
      spare("Standard Rounds", 3),
      spare("Standard Rounds", 50, { onlyFor: "12mm" }),
      spare("Standard Rounds", 4),
    ];
    const fight = duel({ gear: [{ name: "9mm Pistol", loaded: 1 }, ...boxes] });
    fight.handle("reload");
    expect(fight.gun().loaded).toBe(8);
    expect(fight.handle("reload").refused).toBe("Ada has no spare Standard rounds for the 9mm Pistol.");
  });

  test("changing from shot to slugs keeps the shells that come out", () => {
    const fight = duel({ gear: ["12G Shotgun", spare("Slugs", 8)] });
    fight.handle("reload", { ammo: "slug" });
    expect(fight.gun()).toMatchObject({ ammo: "slug", loaded: 6 });
    expect(fight.item("Ada", "Shot Shells").system.quantity).toBe(6);
    fight.handle("reload", { ammo: "shot" });
    expect(fight.item("Ada", "Slugs").system.quantity).toBe(8);
  });

  test("an empty gun takes whatever fits when its own kind has run out", () => {
    const fight = duel({ gear: [{ name: "9mm Pistol", loaded: 0 }, "Slugs", "AP Rounds"] });
    fight.handle("reload");
    expect(fight.gun()).toMatchObject({ ammo: "ap", loaded: 12 });
  });
});
