import { describe, expect, test } from "vitest";
import { readCheckLink } from "../../src/applications/checks/link-text.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { refereed } from "../support/memory-world.ts";
import { sampleFight } from "../support/random-fights.ts";
import { amend, readBy, tableWith } from "./hand.ts";

describe.each(RULESETS)("in $id", (ruleset) => {
  test("the GM asks for a check, and players answer on one card without reading its DV", async () => {
    const table = tableWith({ hold: "all" }, sampleFight(ruleset), seededDice(1));
    const names = ["Fighter 1", "Fighter 2"];
    const choices = { skill: Object.keys(ruleset.skills ?? { Luck: "" })[0], dv: 87 };
    const orders = names.map((actor) => ({ actor, action: "check", targets: [], choices, secretDv: true }));
    expect(
      (await table.send({ kind: "act", orders: orders.slice(0, 1), ask: true }, { by: names[0] })).refused,
    ).toMatch(/GM/);
    const { card } = await table.send({ kind: "act", orders, ask: true });
    expect((await table.answer(card, "roll", { by: names[1] })).refused).not.toBeNull();
    await table.answer(card, "roll", { part: 1, by: names[1] });
    const done = await table.answer(card, "roll", { by: names[0] });
    expect([done.card.state, table.cards.size, done.text.match(/vs 87/g).length]).toEqual(["applied", 1, 2]);
    expect(readBy(names[0], done.card)).toMatch(/Success|Failure/);
    expect(readBy(names[0], done.card)).not.toMatch(/vs|87/);
  });
});

test.each(["red", "xyberpunk"])(
  "in %s, a player spends Luck on an asked check, and Undo gives it back",
  async (ruleset) => {
    const table = refereed({ ruleset, fighters: { Ada: {} } });
    const ada = () => table.fighter("Ada").system;
    ada().stats.luck = 4;
    const orders = [{ actor: "Ada", action: "check", targets: [], choices: { skill: "ref", dv: 15 } }];
    const ask = async () => (await table.send({ kind: "act", orders, ask: true })).card;
    const [first, second] = [await ask(), await ask()];
    expect((await table.answer(first, "5", { by: "Ada" })).refused).not.toBeNull();
    expect((await table.answer(first, "3", { by: "Ada", dice: [5] })).text).toContain(
      `${ada().stats.ref + 8} vs 15`,
    );
    expect((await amend(table, first, { part: 0, dice: [{ die: 0, face: 6 }] })).text).toContain(
      `${ada().stats.ref + 9} vs 15`,
    );
    expect(ada().luckSpent).toBe(3);

    // Only one point is left of the four that the second card offered.
    expect((await table.answer(second, "4", { by: "Ada", dice: [5] })).text).toContain(
      `${ada().stats.ref + 6} vs 15`,
    );
    await table.undo(second);
    await table.undo(first);
    expect(ada().luckSpent).toBe(0);
  },
);

test("a journal link is read however it is spaced, and a stray piece is named", () => {
  expect(readCheckLink(" Human\u00a0Perception | DV 15 | Secret")).toEqual({
    skill: "Human Perception",
    dv: 15,
    secret: true,
  });
  expect(readCheckLink("Stealth|dv=hard")).toEqual({ stray: "dv=hard" });
});
