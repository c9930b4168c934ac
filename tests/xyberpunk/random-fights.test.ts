import { expect, test } from "vitest";
import { randomFights } from "../support/random-fights.ts";

const CAST = [
  ["Marlo Quill", "crew", [0, 0]],
  ["Ines Tarrow", "crew", [0, 2]],
  ["Deacon Brack", "crew", [-14, 0]],
  ["Dock Rat", "gang", [2, 0]],
  ["Door Breaker", "gang", [2, 2]],
  ["Contract Guard", "gang", [8, 4]],
];

function invariant({ id, type, system, items, statuses }, arena) {
  if (type === "xyberZone") {
    expect([...arena.fighters.values()].some((each) => each.system.zone?.marker === id)).toBe(true);
    return;
  }
  expect(system.luckSpent).toBeLessThanOrEqual(system.stats.luck);
  if (statuses.includes("stabilized")) expect(system.hp.value).toBeLessThan(28);
  if (statuses.includes("dead")) expect(statuses).not.toContain("stunned");
  if (statuses.includes("held")) expect(statuses).toContain("grappled");
  for (const { system: gun } of items.filter((item) => item.type === "xyberWeapon")) {
    expect(gun.loaded).toBeLessThanOrEqual(gun.magazine);
  }
}

test.each([
  ["on a map", true],
  ["with no map", false],
])("random fights %s keep their data sound, and undo to where they began", async (_, mapped) => {
  const fighters = Object.fromEntries(
    CAST.map(([from, side, at]) => [from, { from, side, player: side === "crew", ...(mapped && { at }) }]),
  );
  const actions = await randomFights({ ruleset: "xyberpunk", fighters }, { runs: 12, clicks: 60, invariant });
  expect([...actions]).toEqual(expect.arrayContaining(["attack", "reload", "aim", "grapple", "takeCover"]));
});
