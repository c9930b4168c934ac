import { expect, test } from "vitest";
import { frozen } from "../../src/rules/core/data.ts";
import { Play } from "../../src/rules/core/engine/play.ts";
import { readScenario } from "../../src/simulation/scenario.ts";
import { catalogueOf, scenario } from "../support/scenario.ts";

const GOONS = { ruleset: "red", fighters: { Goon: { count: 3, gear: ["Heavy Pistol"] }, Boss: {} } };

function objectsIn(value) {
  return typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

test("no two fighters of a scenario share an object", () => {
  const objects = readScenario(GOONS, catalogueOf).fighters.flatMap(objectsIn);
  expect(new Set(objects).size).toBe(objects.length);
});

test("a write to a key that is not stored throws, and names it", () => {
  const { arena, fighter } = scenario(GOONS);
  const play = new Play(arena, null);
  expect(() => play.update(fighter("Boss"), { hp: { current: 3 } })).toThrow('"hp.current"');
});

test("a play cannot write to values that are shared", () => {
  const { arena, fighter } = scenario(GOONS);
  frozen(fighter("Boss").system);
  expect(() => new Play(arena, null).update(fighter("Boss"), { hp: { value: 3 } })).toThrow(TypeError);
});
