import { describe, expect, test } from "vitest";
import { standInDice } from "../../src/rules/core/dice.ts";
import { fighter as flowFighter } from "../combat-flow/duel.ts";
import { foe, hero } from "../redmenace/skirmish.ts";
import { actionMenuOf } from "../support/action-menus.ts";
import { say } from "../support/scenario.ts";
import { begun, defences, hp, RANGE, shot } from "./fighters.ts";

const { Ada, Goon, Quick } = RANGE.fighters;
const saves = (table, id) => table.fighter(id).system.deathSaves;

test("the dice of a trial reach every row of a table that is rolled on until a free row comes up", () => {
  const dice = standInDice();
  const totals = Array.from({ length: 500 }, () => dice.roll(6) + dice.roll(6));
  expect([totals[0], new Set(totals).size]).toEqual([6, 11]);
});

describe("an open question", () => {
  test("for a Death Save is rolled before its fighter acts", async () => {
    const table = await begun("red", { Ada: { ...Ada, hp: 0 }, Goon });
    const { refused } = await table.act(shot("Ada", "Goon"), { by: "Ada", dice: [10] });
    expect([refused, hp(table, "Goon")]).toEqual([expect.stringMatching("dead"), 40]);
  });

  test("for a Death Save is rolled when the turn ends, round after round", async () => {
    const table = await begun("red", { Ada: { ...Ada, hp: 0 }, Goon });
    for (const expected of [1, 2]) {
      await table.next({ dice: [1] });
      expect([saves(table, "Ada"), table.titles("waiting")]).toEqual([expected, []]);
      await table.next();
    }
  });

  test("holds the start of the defender's turn, whose Death Save then follows the answer", async () => {
    const table = await begun("red", { Ada, Quick: { ...Quick, hp: 1 } });
    const { card } = await table.act(shot("Ada", "Quick"));
    expect((await table.next()).refused).toMatch("waiting for an answer");
    await table.answer(card, defences(card).stand, { dice: [5, 5, 5, 5] });
    expect(table.titles("waiting")).toEqual(["Death Save: Quick"]);
  });

  test.each([
    ["the next fighter acts", "Ada", "Guard", []],
    ["someone who is not in the tracker attacks", "Cy", "Attack", ["Eng"]],
  ])("from a RedMenace turret does not let Guard outlast its turn when %s", async (_when, ...later) => {
    const never = { reactions: "never" };
    const fighters = {
      Eng: hero("Engineer", { player: true }),
      Ada: foe("Duelist", never),
      Bo: foe("Defender", never),
      Cy: foe("Defender", never),
    };
    const table = await begun("redmenace", fighters, { roll: () => 1 });
    table.arena.reorder(["Eng", "Ada", "Bo"]);
    const use = (actor, move, targets = []) => {
      const offers = actionMenuOf(table.arena).offers(table.fighter(actor), table.arena, []);
      const { action, item, choices } = offers.find(({ label }) => say(label).startsWith(move));
      return table.act({ actor, action, item, targets, range: 1, choices: choices ?? {} });
    };
    const isGuarding = () => JSON.stringify(table.fighter("Eng").system.conditions).includes("Guard");
    await use("Eng", "Guard");
    await table.moveTo(2, 0);
    await table.next();
    expect([table.turn(), table.titles("waiting").length, isGuarding()]).toEqual(["2 Ada", 1, true]);
    await use(...later);
    expect([table.titles("waiting"), isGuarding()]).toEqual([[], false]);
  });

  test("in Combat Flow charges a late reaction to the turn that asked", async () => {
    const table = await begun(
      "combat-flow",
      { Ada: flowFighter({ gear: ["Revolver"] }), Bo: flowFighter({ system: { standing: "ask" } }) },
      { roll: () => 5 },
    );
    const { card } = await table.act({
      actor: "Ada",
      action: "attack",
      item: "Revolver",
      targets: ["Bo"],
      range: 5,
    });
    await table.next();
    await table.next();
    expect((await table.answer(card, "evade")).refused).toBeNull();
    const { parts } = table.arena.ruleset.budget(table.fighter("Bo"), table.arena);
    expect([table.turn(), parts[2].spent]).toEqual(["2 Ada", false]);
  });
});
