import { expect, test } from "vitest";
import { actionsBorrowed } from "../../src/rules/steel-and-chaos/mechanics/actions.ts";
import { randomFights } from "../support/random-fights.ts";
import { KAY, RULESET, TWO_PISTOLS, TWO_SWORDS } from "./cast.ts";

const FIGHTERS = {
  Kay: { ...KAY, hp: 900, actions: 2, paired: true, pilot: 50, gear: [...TWO_PISTOLS, "Vest", "Shield"] },
  Ren: { ...KAY, hp: 900, actions: 2, paired: true, gear: [...TWO_SWORDS, "Club", "Assault Rifle"] },
  Raider: { from: "Two-Gun Raider", actions: 2, defence: "best" },
  Truck: { from: "Gun Truck", actions: 1 },
};

const ON_A_MAP = Object.fromEntries(
  Object.entries(FIGHTERS).map(([name, spec], i) => [name, { ...spec, at: [2 * i, 0] }]),
);

function invariant(fighter, { fight }) {
  const { hp, actions, mega } = fighter.system;
  expect(hp.value).toBeLessThanOrEqual(hp.max);
  if (mega) expect(hp.value).toBeGreaterThanOrEqual(0);
  if (!fight) return;
  expect(actionsBorrowed(fighter, fight)).toBeLessThanOrEqual(actions);
  expect(fight.current === null).toBe(["positions", "declare"].includes(fight.state.phase));
  if (fight.state.phase !== "declare") expect(fight.state.runningSince).toBeNull();
}

test.each([
  ["with no map", { fighters: FIGHTERS }],
  [
    "on a map, with house rules",
    {
      fighters: ON_A_MAP,
      houseRules: { timerForNpcs: true, earlySeconds: 20, lateSeconds: 30, lastPointSaves: false },
    },
  ],
])("random fights %s keep their shape and undo to the start", async (_, file) => {
  const actions = await randomFights({ ruleset: RULESET, ...file }, { runs: 8, clicks: 80, invariant });
  expect([...actions]).toEqual(expect.arrayContaining(["attack", "declare", "move", "damage", "pauseTimer"]));
});
