import { expect, test } from "vitest";
import { attempt } from "../../src/rules/core/engine/attempt.ts";
import { XYBERPUNK } from "../../src/rules/xyberpunk/index.ts";
import { odds } from "../../src/rules/xyberpunk/offers/odds.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { duel } from "./support.ts";

const RUNS = 4000;

const order = (item, range, choices = {}) => ({
  actor: "Ada",
  action: "attack",
  item,
  targets: ["Bo"],
  range,
  choices,
});

test("13 against 27 needs a 10 and then a 4", () => {
  expect(odds(order("9mm Pistol", 50), duel().arena).open).toBeCloseTo(0.07, 10);
});

test("a refused shot has no odds, and asking spends nothing", () => {
  const { arena, gun } = duel({ gear: ["9mm Submachine Gun"] });
  expect(odds(order("9mm Submachine Gun", 10, { mode: "suppression", rounds: 20 }), arena)).toEqual({
    open: null,
    // REF 6 against 10 fails on a 1, 2 or 3.
    hit: expect.closeTo(0.3),
    rounds: expect.closeTo(0.3 * 3.5),
  });
  expect(odds(order("9mm Submachine Gun", 10, { mode: "fullAuto" }), arena).hit).toBeGreaterThan(0);
  expect(odds(order("9mm Submachine Gun", 999), arena)).toBeNull();
  expect(odds(order("9mm Submachine Gun", 10), arena).hit).toBeCloseTo(0.7, 10);
  expect(gun().loaded).toBe(30);
});

test.each([
  ["a defended point-blank shot", { name: "9mm Pistol" }, 1],
  ["rifle AP", { name: "7.62mm Rifle", ammo: "ap" }, 50],
  ["shot at Medium range", { name: "12G Shotgun" }, 20],
  ["a sword", { name: "Sword" }, 2],
  ["a kick", { name: "Sword" }, 2, "kick"],
  ["a disarm", { name: "Sword" }, 2, "disarm"],
])("the odds of %s agree with the rules played out", (_, weapon, range, action = "attack") => {
  const given = { ...order(weapon.name, range), action };
  const bo = {
    type: "xyberNpc",
    wounds: 6,
    skills: { dodge: 6 },
    stats: { ref: 8 },
    gear: ["Light Armor Jacket", "9mm Pistol"],
  };
  const { arena, fighter } = duel({ gear: [weapon], bo });
  const dice = seededDice(7);
  const seen = { hit: 0, damage: 0, drop: 0 };
  for (let run = 0; run < RUNS; run++) {
    const play = attempt(XYBERPUNK, arena, { order: given }, dice);
    seen.hit += play.outcome.lines.some((line) => line.text?.key === "verdict.hit") / RUNS;
    seen.damage += (34 - fighter("Bo").system.hp.value) / RUNS;
    seen.drop += (fighter("Bo").statuses.length > 0) / RUNS;
    play.revert();
  }
  const { hit, damage, drop } = odds(given, arena);
  // About four standard errors.
  expect(Math.abs(hit - seen.hit)).toBeLessThan(0.032);
  expect(Math.abs(drop - seen.drop)).toBeLessThan(0.032);
  expect(Math.abs(damage - seen.damage)).toBeLessThan(0.5);
});

test.each([
  ["a burst", 10, { mode: "burst" }],
  ["full auto", 10, { mode: "fullAuto" }],
  ["four rounds of full auto", 10, { mode: "fullAuto", rounds: 4 }],
  ["full auto at someone who defends", 1, { mode: "fullAuto" }],
])("the odds of %s agree with the rules played out", (_, range, choices) => {
  const bo = { type: "xyberNpc", skills: { dodge: 8 }, stats: { ref: 8 } };
  const { arena } = duel({ gear: ["9mm Submachine Gun"], bo });
  const fired = order("9mm Submachine Gun", range, choices);
  const dice = seededDice(7);
  const seen = { hit: 0, rounds: 0 };
  for (let run = 0; run < RUNS; run++) {
    const play = attempt(XYBERPUNK, arena, { order: fired }, dice);
    const verdict = play.outcome.lines.find(({ kind, tone }) => kind === "verdict" && tone === "good");
    const rounds = verdict ? (verdict.text.data?.hits ?? 1) : 0;
    seen.hit += (rounds > 0) / RUNS;
    seen.rounds += rounds / RUNS;
    play.revert();
  }
  const { hit, rounds } = odds(fired, arena);
  expect(Math.abs(hit - seen.hit)).toBeLessThan(0.032);
  expect(Math.abs(rounds / seen.rounds - 1)).toBeLessThan(0.08);
});
