import { expect, test } from "vitest";
import { randomFights } from "../support/random-fights.ts";

const CAST = {
  Ada: { from: "Gunfighter", player: true, side: "crew", at: [1, 1], hp: 22 },
  Bo: { from: "Medic", player: true, side: "crew", at: [3, 1], hp: 18 },
  Cy: {
    from: "Enforcer",
    body: "mechanical",
    hp: 15,
    side: "gang",
    at: [3, 3],
    gear: [{ name: "Repair Kit" }, { name: "Vest", durability: 1 }],
  },
  Drone: { from: "Security Drone", side: "gang", at: [5, 3], hp: 12 },
};

function invariant({ system, items }) {
  const held = items.filter((item) => item.system.held);
  expect(system.hp.value).toBeLessThanOrEqual(system.hp.max);
  expect(system.treatment.actions).toBeLessThanOrEqual(2);
  expect(held.reduce((hands, item) => hands + item.system.hands, 0)).toBeLessThanOrEqual(system.hands);
  for (const { system: item } of items) {
    expect(item.loaded ?? 0).toBeLessThanOrEqual(item.magazine ?? 0);
    expect(item.durability?.value ?? 0).toBeLessThanOrEqual(item.durability?.max ?? 0);
  }
}

test("random fights on a map stay in bounds, reach every activity and undo exactly", async () => {
  const actions = await randomFights(
    { ruleset: "combat-flow", fighters: CAST },
    { invariant, runs: 15, clicks: 80 },
  );
  const activities =
    "firstAid attack repair reload throw sprint takeCover draw hustle dropProne interact move taunt";
  expect([...actions]).toEqual(expect.arrayContaining(activities.split(" ")));
});

test("so do fights with no map, under the other house rules", async () => {
  const fighters = Object.fromEntries(
    Object.entries(CAST).map(([name, spec]) => [name, { ...spec, at: undefined }]),
  );
  const file = {
    ruleset: "combat-flow",
    preset: "forgiving",
    houseRules: { reactions: "unlimited" },
    fighters,
  };
  expect(await randomFights(file, { invariant, runs: 6 })).toContain("attack");
});
