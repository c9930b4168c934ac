import { expect, test } from "vitest";
import { duel } from "./duel.ts";

test("the trait dice can be changed", () => {
  const table = duel({ houseRules: { traitDice: { level4: 20 } } });
  expect(table.shoot("none", [20, 20, 20, 1, 1]).text).toContain("GUNS-d-REF 3d20");
});

test("the DC moves aim rolls and Evade, and leaves Block at 13", () => {
  const table = duel({ houseRules: { dc: 8 }, bo: { gear: ["Shield"] } });
  expect(table.shoot("evade", [4, 4, 3, 5, 5, 5, 5]).text).toContain("Evaded 20% 10 vs 11");
  expect(table.shoot("block", [4, 4, 3, 4, 4, 5, 5]).text).toContain("Block fails 12 vs 11");
});

test("reactions can be unlimited", () => {
  const table = duel({ fight: true, houseRules: { reactions: "unlimited" } });
  table.shoot("evade", [5, 5, 5, 9, 9]);
  expect(table.shoot("evade", [5, 5, 5, 9, 9], { waived: true }).text).toContain("Evaded");
});

test("a roll's skill and trait can be changed, and so can a weapon's", () => {
  const gear = [{ name: "Revolver", system: { aim: { skill: "mech", trait: "tech" } } }];
  const table = duel({ ada: { gear }, houseRules: { rolls: { evade: { skill: "guns", trait: "int" } } } });
  expect(table.shoot("evade", [5, 5, 5, 8, 8, 8]).text).toMatch(/MECH-d-TECH 3d6[^]*GUNS-d-INT 3d8/);
});

test("an unstated cost can be changed", () => {
  const table = duel({ fight: true, houseRules: { costs: { dropProne: "free", interact: "action" } } });
  table.act("dropProne");
  table.act("interact");
  expect(table.budget().parts.map(({ spent }) => spent)).toEqual([true, false, false, false]);
});

test("the Durability Check's die and threshold can be changed", () => {
  const table = duel({
    bo: { gear: ["Shield"] },
    houseRules: { durabilityCheck: { sides: 10, failsOn: 9 } },
  });
  table.shoot("block", [9, 9, 9, 5, 5, 1, 1, 9]);
  expect(table.durability()).toEqual([2]);
});
