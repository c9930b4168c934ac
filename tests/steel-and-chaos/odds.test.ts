import { expect, test } from "vitest";
import { attempt } from "../../src/rules/core/engine/attempt.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { duel, TWO_PISTOLS, TWO_SWORDS } from "./cast.ts";
import { actionMenuOf } from "../support/action-menus.ts";
import { say } from "../support/scenario.ts";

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
  [
    "two guns, the first of which may shred a vest",
    "Pistol",
    { mode: "dual" },
    { defence: "best", hp: 14, gear: [{ name: "Vest", body: 8 }] },
    { gear: TWO_PISTOLS },
  ],
  [
    "two swords, of which a parry stops one",
    "Sword",
    { mode: "twin" },
    { defence: "free", bonuses: { parry: 8 }, hp: 10, sdc: 4 },
    { gear: TWO_SWORDS, paired: true },
  ],
])("the odds of %s agree with playing it", (_, item, choices, foe, kay = {}) => {
  const { arena, fighter } = duel({ foe, kay });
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
  ["an empty gun", { gear: [{ name: "Pistol", loaded: 0 }] }, {}],
  ["a huge formula", { gear: [{ name: "Pistol", damage: "100d1000" }] }, {}],
])("there are no odds for %s", (_, kay, choices) => {
  const { arena } = duel({ kay });
  expect(actionMenuOf(arena).odds(orderFor("Pistol", choices), arena)).toBeNull();
});

test("a shot that mega-damage armor stops shows what it takes off the armor", () => {
  const { arena } = duel({ foe: { gear: [{ name: "Vest", mega: true, body: 500 }] } });
  const { hit, damage, losses } = actionMenuOf(arena).odds(orderFor("Laser Pistol"), arena);
  expect([hit, damage]).toEqual([expect.closeTo(0.75), 0]);
  expect(losses.map(({ unit }) => say(unit))).toEqual(["M.D.C. off armor"]);
  expect(losses[0].amount).toBeGreaterThan(hit);
});
