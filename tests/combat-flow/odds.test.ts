import { expect, test } from "vitest";
import { Arena } from "../../src/simulation/arena.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { duel } from "./duel.ts";
import { actionMenuOf } from "../support/action-menus.ts";

const order = (item, more) => ({
  actor: "Ada",
  action: "attack",
  item,
  targets: ["Bo"],
  range: 2,
  choices: {},
  ...more,
});

test("3d10 exceeds 12 in 780 of 1,000 ways", () => {
  const { arena } = duel({ bo: { standing: "none" } });
  const odds = actionMenuOf(arena).odds(order("Revolver"), arena);
  expect(odds.open).toBeCloseTo(0.78);
  expect(odds.hit).toBeCloseTo(0.78);
  expect(odds.damage).toBeCloseTo(0.78 * 7);
  expect(odds.drop).toBe(0);
});

test.each([
  ["Revolver", "attack", { gear: ["Shield", "Vest"], statuses: ["inCover"], hp: 6 }],
  ["Machine Pistol", "attack", { gear: ["Jacket"], hp: 5 }],
  ["Machine Pistol", "attack", { gear: ["Sword"], skills: { melee: 3 }, hp: 6 }],
  ["Sword", "attack", { gear: ["Sword"], statuses: ["prone"], hp: 7 }],
  ["Grenade", "throw", { hp: 12 }],
])("the odds of a %s agree with 2,000 seeded attacks", (item, action, bo) => {
  const { arena } = duel({ ada: { gear: [item] }, bo });
  const sent = order(item, { action, modifiers: [{ label: "Scope", value: 1 }] });
  const [runs, dice] = [2000, seededDice(7)];
  const lost = Array.from({ length: runs }, () => {
    const fresh = new Arena({ ...arena, fighters: [...arena.fighters.values()] });
    fresh.run({ order: sent }, dice);
    return bo.hp - fresh.fighters.get("Bo").system.hp.value;
  });
  const { damage, drop } = actionMenuOf(arena).odds(sent, arena);
  const margin = 4 * (0.5 / Math.sqrt(runs));
  expect(Math.abs(lost.reduce((all, each) => all + each) / runs - damage)).toBeLessThan(margin * bo.hp);
  expect(Math.abs(lost.filter((each) => each === bo.hp).length / runs - drop)).toBeLessThan(margin);
});

test("a damage formula too large to work through has no odds", () => {
  const { arena } = duel({ ada: { gear: [{ name: "Revolver", system: { damage: "100d1000" } }] } });
  expect(actionMenuOf(arena).odds(order("Revolver"), arena)).toBeNull();
});
