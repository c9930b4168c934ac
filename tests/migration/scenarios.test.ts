import { expect, test } from "vitest";
import { readScenario } from "../../src/simulation/scenario.ts";
import { catalogueOf } from "../support/scenario.ts";

test("gear that an old scenario spells out gains what a world's copy gains", () => {
  const arm = { name: "Old Arm", type: "cyberware", system: { key: "cyberarm" } };
  const { fighters } = readScenario({ ruleset: "red", fighters: { Ada: { gear: [arm] } } }, catalogueOf);
  expect(fighters[0].items[0].system.implant).toMatchObject({ family: "cyberarm", slots: 4 });
});
