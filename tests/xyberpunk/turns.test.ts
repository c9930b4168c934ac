import { describe, expect, test } from "vitest";
import { XYBERPUNK } from "../../src/rules/xyberpunk/index.ts";
import { say } from "../support/scenario.ts";
import { duel, IN_COMBAT } from "./support.ts";

const miss = (fight, step = {}) => fight.attack({ range: 99, dice: [2], ...step }).totals[0];

/** Passes Bo's turn, and has Ada win the next initiative. */
function nextRound(fight) {
  fight.step({ tracker: "next" });
  return fight.step({ tracker: "next", dice: fight.arena.fight.order.map((id) => (id === "Ada" ? 9 : 1)) });
}

describe("initiative", () => {
  test("is rolled again each round, without exploding", () => {
    const fight = duel({ bo: { skills: { combatSense: 1 } } });
    expect(fight.step({ tracker: "start", dice: [10, 2] }).totals).toEqual([18, 9]);
    expect(fight.step({ tracker: "next" }).lines).toEqual([]);
    expect(fight.arena.fight).toMatchObject({ round: 1, current: "Bo" });
    fight.step({ tracker: "next", dice: [1, 9] });
    expect(fight.arena.fight).toMatchObject({ round: 2, current: "Bo", order: ["Bo", "Ada"] });
  });

  test("rolled before the fight stands for round 1, and a tie goes to the higher REF", () => {
    const fight = duel({ bo: { stats: { ref: 9 } } });
    fight.step({ tracker: "initiative", dice: [5, 4] });
    fight.step({ tracker: "start" });
    expect(fight.arena.fight).toMatchObject({ round: 1, current: "Bo" });
  });

  test("a fast draw gains 3, and costs 3 on that turn alone", () => {
    const fight = duel();
    fight.act("fastDraw");
    expect(fight.step({ tracker: "start", dice: [5, 5] }).totals).toEqual([16, 11]);
    expect(miss(fight)).toBe(12);
    expect(nextRound(fight).totals).toEqual([17, 7]);
    expect(miss(fight)).toBe(15);
  });

  test("the dead neither roll nor get a turn", () => {
    const fight = duel({ bo: { statuses: ["dead"] }, ...IN_COMBAT });
    fight.step({ tracker: "next", dice: [5] });
    expect(fight.arena.fight).toMatchObject({ round: 2, current: "Ada" });
  });
});

describe("the start of a turn", () => {
  test.each([
    ["the stunned come round on a save", { wounds: 5, statuses: ["stunned"] }, [5], []],
    ["the stunned stay down on a failure", { wounds: 5, statuses: ["stunned"] }, [6], ["stunned"]],
    ["the dying live on a save", { wounds: 17 }, [5], []],
    [
      "the dying die on a failure, and make no stun save",
      { wounds: 17, statuses: ["stunned"] },
      [6],
      ["dead"],
    ],
    ["the stabilized make no death save", { wounds: 17, statuses: ["stabilized"] }, [], ["stabilized"]],
    ["a dodge ends", { statuses: ["dodging"] }, [], []],
  ])("%s", (_, bo, dice, conditions) => {
    const fight = duel({ bo, ...IN_COMBAT });
    fight.step({ tracker: "next", dice });
    expect(fight.bo().conditions).toEqual(conditions);
  });
});

describe("actions", () => {
  test("each further action takes 3 more, and shots up to the ROF share one", () => {
    const fight = duel(IN_COMBAT);
    expect([1, 2, 3, 4, 5].map(() => miss(fight))).toEqual([15, 15, 12, 12, 9]);
    const { parts, movement } = XYBERPUNK.budget(fight.fighter("Ada"), fight.arena);
    expect(parts.map(({ left }) => say(left))).toEqual(["−9", "1"]);
    expect(movement).toEqual({ walk: 6, run: 18 });
    nextRound(fight);
    expect(miss(fight)).toBe(15);
  });

  test("an automatic set to single fires once an action", () => {
    const fight = duel({ gear: ["9mm Submachine Gun"], ...IN_COMBAT });
    expect([miss(fight), miss(fight)]).toEqual([15, 12]);
  });

  test("another action ends a string of shots", () => {
    const fight = duel(IN_COMBAT);
    miss(fight);
    expect(fight.act("task", { what: "Opens the van" }).text).toBe("Opens the van");
    expect(miss(fight)).toBe(9);
  });

  test("nothing is counted outside a combat", () => {
    const fight = duel();
    expect([1, 2, 3].map(() => miss(fight))).toEqual([15, 15, 15]);
  });

  test("a runner is harder to hit, and shoots worse", () => {
    const fight = duel({ bo: { gear: ["9mm Pistol"] }, ...IN_COMBAT });
    fight.act("run");
    expect(miss(fight)).toBe(15 - 3 - 3);
    fight.step({ tracker: "next" });
    expect(miss(fight, { actor: "Bo", targets: ["Ada"] })).toBe(8 - 3);
  });

  test.each(["dodge", "parry"])("a declared %s costs 3, and must come first", (action) => {
    const fight = duel(IN_COMBAT);
    fight.act(action);
    expect(miss(fight)).toBe(12);
    nextRound(fight);
    miss(fight);
    expect(fight.act(action)).toMatchObject({
      remedy: "waiver",
      refused: expect.stringContaining("already acted"),
    });
  });

  test("a check is free unless it is declared an action, and a 1 fails it", () => {
    const otherSkills = [{ name: "Streetwise", stat: "cool", rank: 3 }];
    const fight = duel({ ada: { system: { otherSkills } }, ...IN_COMBAT });
    expect(fight.act("check", { skill: "streetwise", dv: 15, dice: [6] }).text).toContain("Success 15 vs 15");
    expect(fight.act("check", { skill: "body", dv: 2, asAction: true, dice: [1] }).text).toContain(
      "Failure Fumble",
    );
    expect(fight.act("check", { skill: "awareness", asAction: true, dice: [5] }).totals).toEqual([8]);
  });
});

describe("aim", () => {
  test("grows once a round to +3, and is lost on firing", () => {
    const fight = duel(IN_COMBAT);
    const aim = () => fight.act("aim", { targets: ["Bo"] }).refused;
    expect([aim(), aim()]).toEqual([null, "Aim improves only once a round."]);
    const later = [1, 2, 3].map(() => nextRound(fight) && aim());
    expect(later).toEqual([null, null, "Aim gives no more than +3."]);
    expect([miss(fight), miss(fight)]).toEqual([18, 15]);
  });

  test("does not count against someone else", () => {
    const fight = duel({ others: { Cy: {} } });
    fight.act("aim", { targets: ["Cy"] });
    expect(miss(fight)).toBe(15);
  });

  test("is lost on moving, with any cover", () => {
    const fight = duel({
      ada: { at: [0, 0], system: { aim: { bonus: 2 }, cover: { torso: 10 } } },
      ...IN_COMBAT,
    });
    expect(fight.step({ actor: "Ada", walk: [2, 0] }).text).toBe("The aim is lost.\nNo longer in cover.");
    expect(fight.fighter("Ada").system).toMatchObject({ aim: { bonus: 0 }, cover: { torso: 0 } });
  });
});

test("the end of a fight clears what only a fight keeps up, and leaves the wounds", () => {
  const ada = { wounds: 3, statuses: ["running"], system: { captive: "Bo", footing: 2, aim: { bonus: 1 } } };
  const fight = duel({ ada, bo: { statuses: ["grappled", "held", "stunned"] }, ...IN_COMBAT });
  fight.step({ tracker: "end" });
  expect(fight.report("Ada")).toMatchObject({ wounds: 3, conditions: [] });
  expect(fight.fighter("Ada").system).toMatchObject({ captive: "", footing: 0, aim: { bonus: 0 } });
  expect(fight.bo().conditions).toEqual(["stunned"]);
});
