import { describe, expect, test } from "vitest";
import { shareOf } from "../../src/simulation/forecast/tally.ts";
import { TACTIC } from "../../src/simulation/red/tactic.ts";
import { forecaster } from "./support.ts";

const forecast = forecaster("red");

const GUNMAN = { skills: { Handgun: 6 }, gear: ["Heavy Pistol"] };

/** It cannot move, and can hardly fight. */
const DUMMY = { stats: { move: 0, body: 1, dex: 0 } };

test("twins win equally often, and two of them beat one", () => {
  expect(forecast({ Ada: GUNMAN, Bo: GUNMAN }, { runs: 1000 }).wins.Ada).toBeCloseTo(0.5, 1);
  expect(forecast({ Ada: { ...GUNMAN, count: 2 }, Bo: GUNMAN }).wins.Ada).toBeGreaterThan(0.8);
});

test("a fight that nobody can win is a draw at the round limit", () => {
  const { draws, meanRounds } = forecast({ Ada: DUMMY, Bo: DUMMY }, { runs: 3 });
  expect([draws.value, meanRounds.value]).toEqual([1, TACTIC.mostRounds]);
});

describe("the tactic", () => {
  const rounds = (ada, options) => {
    const sure = { stats: { ref: 40, dex: 40 }, ...ada };
    return forecast({ Ada: sure, Bo: { ...DUMMY, hp: 1 } }, { runs: 20, ...options }).meanRounds.value;
  };

  test.each([
    ["shoots at once", { gear: ["Heavy Pistol"] }, 20, 1],
    ["reloads an empty gun first", { gear: [{ name: "Heavy Pistol", loaded: 0 }] }, 20, 2],
    ["unjams a gun first", { gear: [{ name: "Heavy Pistol", system: { jammed: true } }] }, 20, 2],
    [
      "picks a dropped gun up first",
      { gear: [{ name: "Heavy Pistol", system: { carried: "dropped" } }] },
      20,
      2,
    ],
    ["gets up first", { gear: ["Heavy Pistol"], statuses: ["prone"] }, 20, 2],
    ["walks 12 m and strikes in one turn", { gear: ["Heavy Melee Weapon"] }, 14, 1],
    ["runs 24 m when a walk will not reach", { gear: ["Heavy Melee Weapon"] }, 38, 2],
    ["needs another turn for a metre more", { gear: ["Heavy Melee Weapon"] }, 39, 3],
  ])("%s", (_, ada, range, expected) => {
    expect(rounds(ada, { range })).toBe(expected);
  });

  test("takes the weapon that should hurt most, and drops what fills its hands", () => {
    const held = (name) => ({ name, system: { carried: "held", damage: "1" } });
    const rifle = { name: "Assault Rifle", system: { carried: "stowed", damage: "99" } };
    const ada = { stats: { ref: 40 }, gear: [held("Medium Pistol"), held("Heavy Pistol"), rifle] };
    expect(forecast({ Ada: ada, Bo: DUMMY }, { runs: 20 }).meanRounds.value).toBe(1);
  });

  test("tends the winners' dying, and leaves the losers' to die", () => {
    const medic = (level) => ({
      side: "crew",
      stats: { ref: 40, tech: 0 },
      skills: { "First Aid": level },
      gear: ["Heavy Pistol"],
    });
    const field = (level) =>
      forecast({
        Ada: medic(level),
        Cy: { side: "crew", hp: 0, stats: { body: 9 } },
        Bo: { ...DUMMY, hp: 1 },
      });
    const [skilled, hopeless] = [field(30), field(0)];
    expect([skilled.of("Cy").down.value, skilled.of("Bo").dead.value]).toEqual([1, 1]);
    expect(skilled.of("Cy").dead.value).toBeLessThan(0.5);
    expect(hopeless.of("Cy").dead.value).toBeGreaterThan(0.7);
  });
});

test("a margin is the far end of the 95% Wilson interval, even for what never happened", () => {
  expect(shareOf(5000, 10_000).margin).toBeCloseTo(0.0098, 4);
  expect(shareOf(0, 100).margin).toBeCloseTo(0.037, 3);
});
