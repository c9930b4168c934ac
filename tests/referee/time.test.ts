import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { foe, hero } from "../redmenace/skirmish.ts";
import { clumsyTable } from "../support/clumsy-table.ts";
import { storedState } from "../support/memory-world.ts";
import { sampleFight } from "../support/random-fights.ts";
import { begun, hp, RANGE, shot } from "./fighters.ts";

const { Ada, Goon, Quick } = RANGE.fighters;
const drop = (table, actor) => table.act({ actor, action: "damage", choices: { amount: 99 } });
const ignite = (table, actor) => table.act({ actor, action: "hazard", choices: { hazard: "mildFire" } });
const saves = (table, id) => table.fighter(id).system.deathSaves;

describe("stepping back", () => {
  test("and forward again plays the turn afresh", async () => {
    const table = await begun("red", { Ada, Goon });
    await table.next();
    await table.previous();
    await drop(table, "Goon");
    await table.next({ dice: [2] });
    expect(saves(table, "Goon")).toBe(1);
  });

  test("from the next round does not silence the rest of this one", async () => {
    const table = await begun("red", { Ada, Bo: Ada, Goon });
    await table.moveTo(2, 0);
    await table.moveTo(1, 0);
    await drop(table, "Goon");
    await table.next();
    await table.next({ dice: [2] });
    expect([table.turn(), saves(table, "Goon")]).toEqual(["1 Goon", 1]);
  });

  test("takes back a burn and a Death Save", async () => {
    const table = await begun("red", { Ada, Goon: { hp: 0 } });
    await ignite(table, "Ada");
    const before = storedState(table.arena);
    await table.next({ dice: [10] });
    expect([hp(table, "Ada"), table.fighter("Goon").statuses]).toEqual([38, ["dead"]]);
    await table.previous();
    expect(storedState(table.arena)).toEqual(before);
  });

  test("leaves an event that a later action rests on, says so, and does not play it twice", async () => {
    const table = await begun("red", { Ada, Goon });
    await ignite(table, "Ada");
    await table.next();
    await table.act({ actor: "Ada", action: "damage", choices: { amount: 5 } });
    expect((await table.previous()).refused).toMatch("This card stands");
    await table.next();
    expect(hp(table, "Ada")).toBe(33);
  });

  test("after a turn card was undone gives a RedMenace fighter their AP", async () => {
    const table = await begun("redmenace", { Ada: hero("Duelist"), Bo: foe("Defender") });
    await table.next();
    await table.undo(table.lastCard());
    await table.previous();
    await table.next();
    expect(table.fighter("Bo").system.ap).toBe(2);
  });

  test("to a round before a newcomer joined starts their turn in it, and nobody else's again", async () => {
    const table = await begun("red", { Ada, Goon: { hp: 0 }, Late: { hp: 0 } });
    table.arena.reorder(["Ada", "Goon"]);
    await table.moveTo(2, 0, { dice: [1] });
    table.arena.reorder(["Ada", "Goon", "Late"]);
    await table.previous({ dice: [1] });
    expect([table.turn(), saves(table, "Goon"), saves(table, "Late")]).toEqual(["1 Late", 1, 1]);
  });

  test("over two newcomers starts the upper one's turn, though the lower one's was waiting", async () => {
    const table = await begun("red", { Ada, Quick: { ...Quick, hp: 1 }, Late: { hp: 0 } });
    [table.fighter("Late").initiative, table.fighter("Quick").initiative] = [22, 21];
    table.arena.reorder(["Late", "Quick", "Ada"]);
    await table.act(shot("Ada", "Quick"));
    expect((await table.previous()).refused).toMatch("waiting for an answer");
    await table.previous({ dice: [1] });
    expect([table.turn(), saves(table, "Late")]).toEqual(["1 Late", 1]);
  });

  test("goes past a held step from a turn that the tracker has left", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: { player: true, wounds: 14 }, Cy: {}, Di: {} });
    table.world.hand.hold = "harm";
    expect((await table.next({ dice: [10] })).card.state).toBe("held");
    await table.remove("Bo");
    await table.remove("Ada");
    await table.next();
    await table.previous();
    expect([table.turn(), table.titles("held")]).toEqual(["1 Cy", []]);
  });

  test("over a driver's move to the top returns to the driver's own turn", async () => {
    const table = await begun("red", { Ada, Goon });
    await table.next();
    table.fighter("Goon").system.seat.started = true;
    await table.next();
    expect(table.turn()).toBe("2 Goon");
    await table.previous();
    expect([table.turn(), table.arena.fight.order]).toEqual(["1 Goon", ["Ada", "Goon"]]);
  });

  test.each([
    ["first", 9],
    ["in between", 4],
    ["last", 2],
  ])("over Backup who arrived to act %s returns to the last turn before them", async (_where, face) => {
    const table = await begun("red", {
      Ada: { ...Ada, initiative: 12, system: { role: "lawman", rank: 4 } },
      Goon: { initiative: 9 },
    });
    const dice = Array(4).fill(face);
    await table.act({ actor: "Ada", action: "callBackup" }, { dice: [1, 1] });
    await table.next();
    await table.next({ dice });
    expect(table.arena.fight.order).toHaveLength(6);
    await table.previous();
    expect([table.turn(), table.arena.fight.order]).toEqual(["1 Goon", ["Ada", "Goon"]]);
    await table.next({ dice });
    expect([table.arena.fight.round, table.arena.fight.order.length]).toEqual([2, 6]);
  });

  test.each(RULESETS)("in $id retraces every step of three rounds", async (ruleset) => {
    const table = clumsyTable(sampleFight(ruleset), seededDice(3));
    await table.begin();
    await table.rollAll();
    const now = () => [table.turn(), storedState(table.arena)];
    const trail = [];
    while (table.arena.fight.round < 4) {
      trail.push(now());
      expect((await table.next()).refused).toBeNull();
    }
    for (const then of trail.toReversed()) {
      expect((await table.previous()).refused).toBeNull();
      expect(now()).toEqual(then);
    }
  });

  test("in a ruleset with its own schedule names the action that is in the way", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: { wounds: 5, statuses: ["stunned"] } });
    expect((await table.previous()).refused).toBe("There is no earlier turn to go back to.");
    await table.next({ dice: [5] });
    await table.act({ actor: "Bo", action: "damage", choices: { amount: 1 } }, { dice: [10] });
    expect((await table.previous()).refused).toMatch(/cannot step back yet\. A later card .*Bo/);
    expect(table.turn()).toBe("1 Bo");
  });
});

test("a newcomer above the turn gets none when its fighter is deleted", async () => {
  const table = await begun("red", { Ada, Goon, Late: { hp: 0 } });
  table.arena.reorder(["Late", "Ada", "Goon"]);
  await table.remove("Ada");
  expect([table.turn(), saves(table, "Late")]).toEqual(["1 Goon", 0]);
});

describe("events that nobody reported", () => {
  test("include the turn of someone who moved up below a fighter who is then deleted", async () => {
    const table = await begun("red", { Ada, Goon, Late: { hp: 0 } });
    table.arena.reorder(["Ada", "Late", "Goon"]);
    await table.tell({ kind: "tracker" });
    table.leave();
    await table.remove("Ada");
    await table.next();
    await table.comeBack({ dice: [1] });
    expect([table.turn(), saves(table, "Late")]).toEqual(["1 Goon", 1]);
  });

  test("are played in order, once, when the GM returns", async () => {
    const table = await begun("red", { Ada, Goon: { hp: 0 } });
    await ignite(table, "Ada");
    table.leave();
    await table.next();
    await table.comeBack({ dice: [2] });
    await table.comeBack();
    expect([hp(table, "Ada"), saves(table, "Goon")]).toEqual([38, 1]);
    expect(table.titles().at(-1)).toBe("Death Save: Goon");
  });

  test("include Xyberpunk's start of round when the last combatant is deleted", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: {}, Cy: {} });
    await table.next();
    await table.next();
    await table.remove("Cy", { dice: [1, 9] });
    expect([table.turn(), table.titles()]).toEqual(["2 Bo", ["Round 2"]]);
  });

  test("include Xyberpunk's start of turn when the fighter before is deleted", async () => {
    const table = await begun("xyberpunk", { Ada: {}, Bo: { wounds: 5, statuses: ["stunned"] } });
    await table.remove("Ada", { dice: [5] });
    expect([table.turn(), table.fighter("Bo").statuses]).toEqual(["1 Bo", []]);
  });

  test("include Steel and Chaos's start of round when the last combatant is deleted", async () => {
    const table = clumsyTable({
      ruleset: "steel-and-chaos",
      fighters: { Kay: { actions: 1 }, Foe: { actions: 1 } },
    });
    await table.begin();
    await table.next({ dice: [9, 2] });
    await table.next();
    await table.next();
    expect(table.turn()).toBe("1 Foe");
    await table.remove("Foe");
    expect([table.turn(), table.arena.fight.state.phase]).toEqual(["2 null", "positions"]);
  });
});

test("a turn event that a module stops counts as passed, and is offered to it once", async () => {
  const table = await begun("red", { Ada, Goon: { hp: 0 } });
  await ignite(table, "Ada");
  const offered = [];
  table.world.allows = ({ wish }) => offered.push(wish.event.kind) && wish.event.kind !== "turnEnd";
  expect((await table.next({ dice: [2] })).refused).toBeNull();
  await table.takeSeat();
  expect([hp(table, "Ada"), saves(table, "Goon"), offered]).toEqual([40, 1, ["turnEnd", "turnStart"]]);
});

test("Begin combat, then Roll all, starts round 1 from the top", async () => {
  const fighters = { Ada: hero("Duelist"), Bo: foe("Defender") };
  const table = clumsyTable({ ruleset: "redmenace", fighters });
  await table.begin();
  await table.rollAll({ dice: [3, 18] });
  const ap = () => ["Bo", "Ada"].map((id) => table.fighter(id).system.ap);
  expect([table.turn(), ap()]).toEqual(["1 Bo", [2, 0]]);
  await table.next();
  expect([table.turn(), ap()]).toEqual(["1 Ada", [2, 2]]);
});

test("a step back to the first turn does not hand it to someone who has joined above since", async () => {
  const table = clumsyTable({ ruleset: "red", fighters: { Ada, Goon, Late: {} } });
  await table.begin();
  await table.rollAll({ dice: [9, 5, 2] });
  await table.next();
  table.fighter("Late").initiative = 30;
  table.arena.reorder(["Late", "Ada", "Goon"]);
  await table.previous();
  await table.tell({ kind: "tracker" });
  expect(table.turn()).toBe("1 Ada");
});

test("someone stabilized outside a combat wakes after a real minute, though the game’s clock stands still", async () => {
  const table = clumsyTable({ ruleset: "red", fighters: { Ada, Bo: { hp: 0 } } });
  await table.act({ actor: "Ada", action: "stabilize", targets: ["Bo"], range: 1 }, { dice: [10, 9] });
  expect(table.fighter("Bo").statuses).toContain("unconscious");
  table.arena.now += 60_000;
  await table.wait(0);
  expect(table.fighter("Bo").statuses).not.toContain("unconscious");
});

test("someone stabilized outside a combat wakes when the minute has passed", async () => {
  const table = clumsyTable({ ruleset: "red", fighters: { Ada, Bo: { hp: 0 } } });
  await table.act({ actor: "Ada", action: "stabilize", targets: ["Bo"], range: 1 }, { dice: [10, 9] });
  await table.wait(59);
  expect(table.fighter("Bo").statuses).toContain("unconscious");
  await table.wait(1);
  expect(table.fighter("Bo").statuses).not.toContain("unconscious");
});
