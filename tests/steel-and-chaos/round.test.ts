import { describe, expect, test } from "vitest";
import { objection } from "../../src/rules/core/engine/attempt.ts";
import { secondsOnTimer } from "../../src/rules/steel-and-chaos/mechanics/timer.ts";
import { say } from "../support/scenario.ts";
import { declaring, duel, fireAllRound, ones, resolving, withUsed } from "./cast.ts";

const REPEAT = { repeat: "Pistol:single" };

const where = ({ arena: { fight } }) =>
  `${fight.round} ${fight.state.phase} ${fight.state.pass} ${fight.current}`;
const timer = ({ arena }) => secondsOnTimer(arena.fight.state, arena.now);

describe("the schedule", () => {
  test("a round goes through positions, declarations and passes, and the next rolls afresh", () => {
    const table = duel({ kay: { actions: 2 }, foe: { actions: 1 } });
    table.step({ tracker: "start" });
    const seen = [[9, 12], [], [], [], [], [15, 3], []].map((dice) => {
      const before = where(table);
      table.next(dice);
      return before;
    });
    expect([...seen, where(table)]).toEqual([
      "1 positions 0 null",
      "1 declare 0 null",
      "1 resolve 1 Foe",
      "1 resolve 1 Kay",
      "1 resolve 2 Kay",
      "2 positions 0 null",
      "2 declare 0 null",
      "2 resolve 1 Kay",
    ]);
  });

  test("initiative rolled from the tracker before the timer is kept, and a tie is rolled again", () => {
    const table = duel({ kay: { bonuses: { initiative: 2 } } });
    table.step({ tracker: "initiative", dice: [7, 9, 1, 20] });
    table.step({ tracker: "start" });
    table.next();
    expect([table.arena.fight.order, table.report("Kay").initiative]).toEqual([["Foe", "Kay"], 9]);
  });

  test("an attack of three actions sits out two passes", () => {
    const table = resolving("Kay");
    table.attack("Hunting Rifle", [1], { mode: "aimedCalled" });
    const turns = ones(4).map(() => (table.next(), where(table)));
    expect(turns).toEqual(["1 resolve 1 Foe", "1 resolve 2 Foe", "1 resolve 3 Foe", "1 resolve 4 Kay"]);
  });

  test("a pass that goes by unused costs its action, and one that was used says nothing", () => {
    const table = resolving("Kay");
    table.act("move");
    expect(table.next().text).toBe("");
    expect(table.next().text).toContain("Lets the pass go by");
    expect([table.left(), table.left("Foe")]).toEqual([4, 3]);
  });

  test("holding back keeps actions for defense and takes no more passes", () => {
    const table = resolving("Kay", { foe: { actions: 1 } });
    table.act("hold");
    expect(table.act("move").refused).toContain("holding back");
    expect(table.act("hold").refused).toContain("holding back");
    table.next();
    table.attacked("Sword", [5, 10], { answers: ["dodge"] });
    expect(table.left()).toBe(4);
    table.next();
    expect(where(table)).toBe("2 positions 0 null");
  });

  test("the fallen neither roll nor get a pass", () => {
    const table = declaring({ foe: { hp: 0 } }, [9]);
    table.next();
    table.next();
    expect(where(table)).toBe("1 resolve 2 Kay");
    expect(table.attacked("Sword", []).refused).toBe("Foe is out of the fight.");
  });

  test("the end of a fight clears debts and evasion", () => {
    const table = resolving("Kay", { kay: { statuses: ["evading"], ...withUsed(8) } });
    table.step({ tracker: "end" });
    table.step({ tracker: "start" });
    expect([table.left(), table.report("Kay").conditions]).toEqual([5, []]);
  });
});

describe("the timer", () => {
  test("paused time does not count", () => {
    const table = declaring({ now: 1_800_000_000_000 });
    table.step({ wait: 100 });
    expect(table.act("pauseTimer").text).toBe("The timer is paused at 1:40.");
    expect(table.act("pauseTimer").refused).toBe("The timer is not running.");
    table.step({ wait: 900 });
    table.act("startTimer");
    expect(table.act("startTimer").refused).toBe("The timer is running already.");
    expect(table.declareAt(79.9).text).toContain("Early 2:59");
  });

  test("starting it from positions rolls initiative, and each round starts it from nothing", () => {
    const table = declaring();
    table.step({ wait: 50 });
    table.next();
    table.step({ wait: 50 });
    expect(timer(table)).toBe(50);
    table.act("endRound");
    table.act("startTimer", { dice: [4, 3] });
    expect([where(table), timer(table)]).toEqual(["2 declare 0 null", 0]);
  });

  test.each(["startTimer", "pauseTimer", "endRound", "mark", "excuse"])("only the GM can %s", (action) => {
    const { arena } = declaring();
    const { reason } = objection(arena.ruleset, arena, { actor: "Kay", action, targets: [], choices: {} });
    expect(say(reason)).toBe("Only the GM can do that.");
  });

  test("with it off, a call is on time until the GM marks it", () => {
    const table = declaring({ preset: "untimed" });
    expect(table.act("startTimer").refused).toContain("turned off");
    expect(table.declareAt(999).text).toBe("On time");
    const after = (timing) => (table.act("mark", { timing }), [table.report("Kay").initiative, table.left()]);
    expect(["early", "late", "onTime"].map(after)).toEqual([
      [15, 5],
      [9, 4],
      [9, 5],
    ]);
  });

  test("its marks and its bonus are house rules", () => {
    const houseRules = { earlySeconds: 30, lateSeconds: 60, earlyBonus: 2 };
    const table = declaring({ houseRules });
    expect(table.declareAt(29).text).toContain("Initiative 9 → 11");
    expect(table.declareAt(32).text).toContain("Late 1:01");
  });

  test.each([
    [false, 2],
    [true, 8],
  ])("with timerForNpcs %s, an NPC's quick call gives initiative %i", (timerForNpcs, initiative) => {
    const table = declaring({ houseRules: { timerForNpcs } });
    table.step({ actor: "Foe", action: "declare" });
    expect(table.report("Foe").initiative).toBe(initiative);
  });
});

describe("declarations", () => {
  test("a second call is timed afresh, and being late twice costs one action", () => {
    const table = declaring();
    table.declareAt(10);
    table.declareAt(300);
    table.declareAt(10);
    expect([table.report("Kay").initiative, table.left()]).toEqual([9, 4]);
    table.act("excuse");
    table.declareAt(10);
    expect(table.left()).toBe(5);
    expect(table.act("excuse").refused).toBe("Kay was not late.");
  });

  test("an early call wins the tie that it makes, and its bonus survives a reroll", () => {
    const table = declaring({}, [9, 15]);
    table.declareAt(10);
    expect(table.arena.fight.order).toEqual(["Kay", "Foe"]);
    table.step({ tracker: "initiative", targets: ["Kay"], dice: [2] });
    expect(table.report("Kay").initiative).toBe(8);
  });

  test.each([
    [10, 5],
    [301, 4],
  ])(
    "a player still silent when declarations close at %i seconds has %i actions and no bonus",
    (wait, actions) => {
      const table = declaring();
      table.step({ wait });
      table.next();
      expect([table.report("Kay").initiative, table.left(), table.left("Foe")]).toEqual([9, actions, 4]);
    },
  );

  test("adding detail is free, and keeps the time of the call", () => {
    const table = declaring();
    expect(table.act("detail").refused).toBe("Kay has declared no plan.");
    table.declareAt(10, { plan: "Shoot" });
    table.step({ wait: 400 });
    table.act("detail", { plan: "the tall one" });
    expect(table.fighter("Kay").system.round).toMatchObject({
      plan: "Shoot; the tall one",
      timing: "early",
      used: 0,
    });
  });

  test("each step keeps to its phase", () => {
    expect(duel().act("declare").refused).toBe("That needs a combat that has begun.");
    expect(resolving("Kay").act("declare").refused).toContain("this phase: Resolution");
    expect(declaring().attack("Pistol", [])).toMatchObject({
      refused: expect.stringContaining("after the declarations"),
      remedy: "waiver",
    });
  });

  test("a plan for the whole round binds until it is replaced, which does not take the pass", () => {
    const table = declaring();
    table.declareAt(10, REPEAT);
    table.next();
    expect(table.attack("Sword", []).refused).toContain("Replan first");
    table.act("replan", { plan: "Draw steel" });
    table.attack("Sword", [1]);
    expect(table.left()).toBe(3);
  });

  test("defending does not forfeit the extra attack", () => {
    const table = declaring({}, [2, 20]);
    table.declareAt(10, REPEAT);
    table.next();
    table.attacked("Sword", [5, 10], { answers: ["dodge"] });
    expect(fireAllRound(table)).toBe(5);
  });

  test("the extra attack needs ammunition", () => {
    const table = declaring({ kay: { gear: [{ name: "Pistol", loaded: 5 }] } });
    table.declareAt(10, REPEAT);
    expect(() => fireAllRound(table)).toThrow("Pistol is empty");
    expect(where(table)).toBe("1 extra 5 Kay");
    table.next();
    expect(where(table)).toBe("2 positions 0 null");
  });

  test("a house rule frees the extra attack from the early call", () => {
    const table = declaring({ houseRules: { repeatNeedsEarly: false } });
    table.declareAt(240, REPEAT);
    expect(fireAllRound(table)).toBe(6);
  });
});

describe("actions", () => {
  test("too few actions is refused with its reason, and spends nothing", () => {
    const table = resolving("Kay", { kay: withUsed(4) });
    expect(table.attack("Pistol", [], { mode: "aimed" }).refused).toBe(
      "That takes 2 actions, and Kay has 1 left.",
    );
    expect([table.left(), table.item("Kay", "Pistol").system.loaded]).toEqual([1, 15]);
  });

  test("an attack that the GM allows borrows nothing", () => {
    const table = resolving("Kay", { kay: withUsed(5) });
    expect(table.attack("Pistol", [1], { waived: true }).text).toContain(
      "The GM allowed it: Kay has no actions left",
    );
    table.act("endRound");
    expect(table.left()).toBe(5);
  });

  test("one action a pass, on one's own turn", () => {
    const table = resolving("Kay");
    expect(table.attacked("Sword", []).refused).toBe("It is not Foe’s turn.");
    expect(table.act("task", { plan: "Bars the door" }).text).toBe("Bars the door\nActions 5 → 4");
    expect(table.act("move").refused).toBe("Kay acts next in pass 2.");
  });

  test("a move covers an even share of Spd × 5 yards", () => {
    const table = resolving("Kay", { kay: { attributes: { spd: 20 } } });
    expect(table.act("move").text).toContain("Moves up to 60 ft");
    expect(table.arena.ruleset.budget(table.fighter("Kay"), table.arena).movement.walk).toBeCloseTo(18.288);
  });

  test.each([
    ["noSkill", 3],
    ["affinity", 4],
  ])("a reload at %s leaves %i actions", (handgun, left) => {
    const table = resolving("Kay", {
      kay: { guns: { handgun }, gear: [{ name: "Pistol", loaded: 2 }, "Sword"] },
    });
    table.act("reload", { item: "Pistol" });
    expect([table.left(), table.item("Kay", "Pistol").system.loaded]).toEqual([left, 15]);
    expect(table.act("reload", { item: "Pistol" }).refused).toBe("Pistol is already full.");
    expect(table.act("reload", { item: "Sword" }).refused).toContain("one of Kay’s guns");
  });

  test.each([
    [60, ["evading"]],
    [61, []],
  ])("evading on a %i against a pilot skill of 60 gives %j for the round", (face, conditions) => {
    const table = resolving("Kay", { kay: { pilot: 60 } });
    table.act("evade", { dice: [face] });
    expect([table.report("Kay").conditions, table.left()]).toEqual([conditions, 4]);
    table.act("endRound");
    expect(table.report("Kay").conditions).toEqual([]);
  });

  test("evading needs a pilot skill, and is done once", () => {
    expect(duel().act("evade").refused).toContain("no pilot skill");
    expect(duel({ kay: { pilot: 60, statuses: ["evading"] } }).act("evade").refused).toContain(
      "evading already",
    );
  });

  test("an unknown action is refused by name", () => {
    expect(duel().act("constructor").refused).toBe("Kay has no action called “constructor”.");
  });
});
