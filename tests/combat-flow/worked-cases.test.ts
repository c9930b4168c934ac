import { describe, expect, test } from "vitest";
import { duel, fighter } from "./duel.ts";

describe("aim and armor", () => {
  test("1: an aim of 12 misses, 13 hits, and armor comes off the damage", () => {
    const table = duel({ bo: { gear: ["Vest"] } });
    expect(table.shoot("none", [4, 4, 4]).text).toContain("Miss 12 vs 12");
    expect(table.lost()).toBe(0);
    expect(table.shoot("none", [4, 4, 5, 3, 4]).text).toContain("Hit 13 vs 12");
    expect(table.lost()).toBe(5);
  });

  test("14: cover and prone together are one Disadvantage", () => {
    const table = duel({ bo: { statuses: ["inCover", "prone"] } });
    expect(table.shoot("none", [9, 8, 7, 2, 5, 5]).text).toContain("Miss 12 vs 12");
  });
});

describe("Evade", () => {
  test("2: 16 takes 40% off, rounded up, before armor", () => {
    const table = duel({ bo: { gear: ["Vest"] } });
    expect(table.shoot("evade", [8, 6, 4, 9, 7, 6, 5]).text).toContain("Evaded 40% 16 vs 18");
    expect(table.lost()).toBe(5);
  });

  test.each([
    ["3a: a tie with the aim roll only reduces", [6, 5, 5, 8, 8, 5, 5], 6],
    ["3b: beating the aim roll avoids it with no damage roll", [6, 5, 5, 9, 8], 0],
  ])("%s", (_, dice, lost) => {
    const table = duel();
    table.shoot("evade", dice);
    expect(table.lost()).toBe(lost);
  });

  test("4: 12 takes nothing off, and the next attacker that round meets no reaction", () => {
    const table = duel({ fight: true, others: { Cy: fighter({ gear: ["Revolver"] }) } });
    table.arena.fight = { ...table.arena.fight, order: ["Ada", "Cy", "Bo"] };
    table.shoot("evade", [5, 5, 5, 6, 6, 4, 4]);
    expect(table.lost()).toBe(8);
    table.next();
    expect(table.shoot(undefined, [5, 5, 5, 1, 1], { actor: "Cy" }).asked).toEqual([]);
    expect(table.lost()).toBe(10);
  });

  test.each([
    ["5a: it stops at 100%", [9, 8, 8, 8, 8, 7], 0],
    ["5b: 90% off 2 damage still leaves 1", [9, 8, 8, 7, 7, 7, 1, 1], 1],
  ])("%s", (_, dice, lost) => {
    const table = duel({ bo: { skills: { ath: 3 } } });
    table.shoot("evade", dice);
    expect(table.lost()).toBe(lost);
  });

  test("13: one roll is compared with each of a machine pistol's aim rolls", () => {
    const table = duel({ ada: { gear: ["Machine Pistol"] } });
    const card = table.attack("Machine Pistol", undefined, [5, 5, 4, 9, 6, 3, 4, 4, 3, 8, 7, 6], {
      answers: ["evade"],
    });
    expect(card.text).toContain("2 of 3 hit 14, 18, 11 vs 12");
    expect(card.asked).toHaveLength(1);
    expect(table.lost()).toBe(5);
    expect(table.report("Ada").weapons[0].loaded).toBe(15);
  });
});

test.each([
  ["a revolver", "attack", "Revolver", [5, 5, 5], ["block"]],
  ["a thrown knife", "throw", "Knife", [7, 7], ["evade", "block"]],
  ["a sword", "attack", "Sword", [7, 7], ["evade", "lunge", "block", "parry"]],
])("6: what REF 3 and a sword allow against %s", (_, action, item, aim, open) => {
  const table = duel({ ada: { gear: [item] }, bo: { traits: { ref: 3 }, gear: ["Sword"] } });
  const damage = item === "Knife" ? [1] : [1, 1];
  const { asked } = table.act(action, {
    item,
    targets: ["Bo"],
    answers: ["none"],
    dice: [...aim, ...damage],
  });
  expect(asked[0].options).toEqual([...open, "none"]);
});

describe("Lunge", () => {
  test("7a: beating the aim roll avoids it and moves SPD metres", () => {
    const table = duel();
    expect(table.slash("lunge", [7, 7, 8, 7]).text).toContain("Bo moves 2 m");
    expect(table.lost()).toBe(0);
  });

  test("7b: a tie takes the whole hit and goes nowhere", () => {
    const table = duel();
    expect(table.slash("lunge", [7, 7, 7, 7, 4, 5]).text).not.toContain("moves");
    expect(table.lost()).toBe(9);
  });
});

describe("Block", () => {
  const shielded = (blockReading) => duel({ bo: { gear: ["Shield"] }, houseRules: { blockReading } });

  test("8: a shield that beats the aim roll stops 10, with no Durability Check", () => {
    const table = shielded("strict");
    table.shoot("block", [5, 5, 5, 6, 6, 6, 6]);
    expect([table.lost(), table.durability()]).toEqual([2, [3]]);
  });

  test.each([
    ["strict", 12],
    ["lenient", 2],
  ])("9: 13 under the aim roll, read as %s, lets %i through and wears the shield", (reading, lost) => {
    const table = shielded(reading);
    table.shoot("block", [8, 6, 4, 5, 4, 6, 6, 2]);
    expect([table.lost(), table.durability()]).toEqual([lost, [2]]);
  });

  test.each(["strict", "lenient"])("10: 12, read as %s, stops nothing and needs no check", (reading) => {
    const table = shielded(reading);
    table.shoot("block", [8, 6, 4, 4, 4, 6, 6]);
    expect([table.lost(), table.durability()]).toEqual([12, [3]]);
  });

  test.each([
    ["11a: five weapons count as four, for +4 and 8 stopped", [7, 7, 6, 5, 5, 4], 1, [3, 3, 3, 3, 3]],
    ["11b: on a tie all four make the check", [7, 7, 5, 5, 5, 4, 1, 3, 6, 2], 9, [2, 3, 3, 2, 3]],
  ])("%s", (_, dice, lost, durability) => {
    const table = duel({ bo: { gear: ["Sword", "Knife", "Cyberarm", "Cyberarm", "Cyberarm"] } });
    table.slash("block", dice);
    expect([table.lost(), table.durability()]).toEqual([lost, durability]);
  });
});

test("12: a Parry avoids the hit, and its counter cannot be reacted to", () => {
  const table = duel({ bo: { gear: ["Knife"] } });
  const { asked } = table.slash("parry", [7, 6, 7, 7, 9, 5, 4], { answers: ["Knife"] });
  expect(asked.map(({ fighter }) => fighter)).toEqual(["Bo"]);
  expect([table.lost("Bo"), table.lost("Ada")]).toEqual([0, 4]);
});

describe("15: movement with SPD 2 and ATH 2", () => {
  test.each([
    [[], [], 5],
    [[], ["sneak"], 2],
    [[], ["sprint", "hustle"], 17],
    [["inCover"], ["leaveCover", "sprint"], 12],
  ])("starting %j, %j allows %i m", (statuses, actions, metres) => {
    const table = duel({ fight: true, ada: { statuses } });
    for (const action of actions) expect(table.act(action).refused).toBeNull();
    expect(table.act("move", { metres: metres + 1 }).refused).toBe(`Ada has ${metres} m of movement left.`);
    expect(table.act("move", { metres }).refused).toBeNull();
  });

  test("leaving cover rules out Hustle", () => {
    const table = duel({ fight: true, ada: { statuses: ["inCover"] } });
    table.act("leaveCover");
    expect(table.act("hustle").refused).toBe("Ada has used this turn’s Bonus Action.");
  });

  test("a throw reaches 20 m and not 21", () => {
    const table = duel({ ada: { gear: ["Knife"] } });
    const throwAt = (range, dice) => table.act("throw", { item: "Knife", targets: ["Bo"], range, dice });
    expect(throwAt(21).refused).toBe("That is 21 m away, and this reaches 20 m.");
    expect(throwAt(20, [1, 1]).refused).toBeNull();
  });
});

describe("treatment", () => {
  const medic = () => duel({ fight: true, ada: { gear: ["Revolver", "First-Aid Kit"] }, bo: { hp: 20 } });

  test("16: First Aid paused for a shot lands as turn 4 starts, and stops at full HP", () => {
    const table = medic();
    table.act("firstAid", { targets: ["Bo"] });
    table.nextRound();
    expect(table.act("attack", { item: "Revolver", dice: [1, 1, 1] }).refused).toBeNull();
    table.nextRound();
    table.act("firstAid", { targets: ["Bo"] });
    expect(table.hp("Bo")).toBe(20);
    expect(table.nextRound([8, 5]).text).toContain("Healed 13");
    expect(table.hp("Bo")).toBe(30);
  });

  test("16: with no pause it lands as turn 3 starts", () => {
    const table = medic();
    table.act("firstAid", { targets: ["Bo"] });
    table.nextRound();
    table.act("firstAid", { targets: ["Bo"] });
    table.nextRound([8, 5]);
    expect(table.hp("Bo")).toBe(30);
  });

  test("17: a miss before turn 3 ends a Repair, and First Aid cannot stand in for it", () => {
    const table = duel({
      fight: true,
      ada: { gear: ["Repair Kit", "First-Aid Kit"] },
      bo: { gear: ["Revolver"] },
      others: { Drone: fighter({ body: "mechanical", hp: 10 }) },
    });
    table.act("repair", { targets: ["Drone"] });
    table.nextRound();
    table.act("repair", { targets: ["Drone"] });
    table.next();
    const card = table.shoot("none", [1, 2, 3], { actor: "Bo", targets: ["Ada"] });
    expect(card.text).toContain("Ada’s Repair fails: they were attacked.");
    table.next();
    table.next();
    expect([table.hp("Drone"), table.report("Ada").treatment]).toEqual([10, 0]);
    expect(table.act("firstAid", { targets: ["Drone"] }).refused).toContain("Drone is mechanical");
  });
});

test.each([
  ["18a: a tied Taunt does nothing", [5, 4, 6, 3], []],
  ["18b: a won Taunt only leaves a marker", [5, 5, 6, 3], ["taunted"]],
])("%s", (_, dice, conditions) => {
  const table = duel();
  table.act("taunt", { targets: ["Bo"], dice });
  expect(table.report("Bo").conditions).toEqual(conditions);
});
