import { expect, test } from "vitest";
import { attempt } from "../../src/rules/core/engine/attempt.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { duel, TWO_PISTOLS } from "./cast.ts";
import { actionMenuOf } from "../support/action-menus.ts";

const orderFor = (item, choices = {}) => ({
  actor: "Kay",
  action: "attack",
  item,
  targets: ["Foe"],
  range: 30,
  choices,
});

test("a single shot at +2 beyond 60 ft hits on 6 or more, and a 20 doubles", () => {
  const { arena, item } = duel();
  const odds = actionMenuOf(arena).odds(orderFor("Pistol"), arena);
  expect(odds).toEqual({
    open: expect.closeTo(0.75),
    hit: expect.closeTo(0.75),
    damage: expect.closeTo(0.8 * 10.5),
    drop: 0,
  });
  expect(item("Kay", "Pistol").system.loaded).toBe(15);
});

test.each([
  ["a parried sword", "Sword", {}, { defence: "free", bonuses: { parry: 5 }, hp: 9, sdc: 3 }],
  [
    "a dodged burst at a vest",
    "Assault Rifle",
    { mode: "burst" },
    { defence: "best", hp: 20, gear: [{ name: "Vest", body: 20 }] },
  ],
  [
    "a called shot round cover",
    "Laser Pistol",
    { mode: "called" },
    { mega: true, hp: 8, statuses: ["partialCover"] },
  ],
])("the odds of %s agree with playing it", (_, item, choices, foe) => {
  const { arena, fighter } = duel({ foe });
  const [order, dice, runs] = [orderFor(item, choices), seededDice(7), 2000];
  const seen = { hit: 0, damage: 0, drop: 0 };
  for (let run = 0; run < runs; run++) {
    const play = attempt(arena.ruleset, arena, { order }, dice);
    const { value } = fighter("Foe").system.hp;
    seen.hit += play.outcome.lines.some(({ kind, tone }) => kind === "verdict" && tone === "good") / runs;
    seen.damage += (foe.hp - value) / runs;
    seen.drop += (value <= 0) / runs;
    play.revert();
  }
  const odds = actionMenuOf(arena).odds(order, arena);
  expect(Math.abs(odds.hit - seen.hit)).toBeLessThan(0.035);
  expect(Math.abs(odds.drop - seen.drop)).toBeLessThan(0.035);
  expect(Math.abs(odds.damage / seen.damage - 1)).toBeLessThan(0.1);
});

test.each([
  ["two guns", { gear: TWO_PISTOLS }, { mode: "dual" }],
  ["an empty gun", { gear: [{ name: "Pistol", loaded: 0 }] }, {}],
  ["a huge formula", { gear: [{ name: "Pistol", damage: "100d1000" }] }, {}],
])("there are no odds for %s", (_, kay, choices) => {
  const { arena } = duel({ kay });
  expect(actionMenuOf(arena).odds(orderFor("Pistol", choices), arena)).toBeNull();
});
