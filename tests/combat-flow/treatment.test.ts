import { describe, expect, test } from "vitest";
import { duel, fighter } from "./duel.ts";

/** Ada has spent one Action on Bo, with Cy's revolver nearby. */
function begun(more) {
  const table = duel({
    fight: true,
    ada: { gear: ["First-Aid Kit"], at: [1, 1], hp: 25 },
    bo: { hp: 10, at: [3, 1] },
    others: { Cy: fighter({ gear: ["Revolver"], at: [3, 9] }) },
    ...more,
  });
  table.act("firstAid", { targets: ["Bo"] });
  const fire = (target, reaction, dice) =>
    table.shoot(reaction, dice, { actor: "Cy", targets: [target], waived: true });
  return { ...table, fire, progress: () => table.report("Ada").treatment };
}

test.each([
  ["firstAid", [], { hp: 1 }, {}, "Ada needs a first-aid kit."],
  ["repair", ["First-Aid Kit"], { hp: 1, body: "mechanical" }, {}, "Ada needs a repair kit."],
  ["repair", ["Repair Kit"], { hp: 1 }, {}, "Repair is for mechanical targets, and Bo is organic."],
  ["firstAid", ["First-Aid Kit"], {}, {}, "Bo is not hurt."],
  ["firstAid", ["First-Aid Kit"], { hp: 1 }, { range: 3 }, "That is 3 m away, and this reaches 2 m."],
  ["stopTreating", [], {}, {}, "Ada is not treating anyone."],
])("%s with %j on %j is refused and keeps the Action", (action, gear, bo, more, reason) => {
  const table = duel({ fight: true, ada: { gear }, bo });
  expect(table.act(action, { targets: ["Bo"], ...more }).refused).toBe(reason);
  expect(table.budget().parts[0].spent).toBe(false);
});

test("outside a combat it heals at once, and with no target heals the healer", () => {
  const table = duel({ ada: { gear: ["Repair Kit"], body: "mechanical", hp: 10 } });
  table.act("repair", { dice: [6, 5, 4] });
  expect(table.hp("Ada")).toBe(25);
});

test("the healer is marked while it lasts, and carries on with the same patient untargeted", () => {
  const table = begun();
  expect(table.report("Ada").conditions).toEqual(["treating"]);
  table.nextRound();
  expect(table.act("firstAid").text).toContain("keeps treating Bo");
  expect(table.act("firstAid", { waived: true }).refused).toContain("has spent both Actions");
  table.nextRound([1, 2]);
  expect([table.hp("Bo"), table.report("Ada").conditions]).toEqual([13, []]);
});

describe("before the healer's third turn it fails when", () => {
  test.each([
    ["the patient walks off", (t) => t.step({ actor: "Bo", walk: [5, 1] })],
    ["the healer walks off", (t) => t.step({ actor: "Ada", walk: [-1, 1] })],
    ["the patient lunges away", (t) => t.fire("Bo", "lunge", [5, 5, 5, 9, 9])],
    ["the healer evades a hit", (t) => t.fire("Ada", "evade", [5, 5, 5, 9, 9])],
    ["the healer goes down", (t) => t.act("damage", { amount: 99 })],
    ["the healer gives up", (t) => t.act("stopTreating")],
    ["the fight ends", (t) => t.step({ tracker: "end" })],
  ])("%s", (_, happen) => {
    const table = begun();
    expect(happen(table).text).toContain("Ada’s First Aid fails");
    expect([table.progress(), table.hp("Bo")]).toEqual([0, 10]);
  });
});

describe("it goes on when", () => {
  test("the patient is attacked, or moves and stays in reach", () => {
    const table = begun();
    table.fire("Bo", "none", [5, 5, 5, 1, 1]);
    table.step({ actor: "Bo", walk: [3, 3] });
    expect(table.progress()).toBe(1);
  });

  test("a shot misses and the house rule forgives it, though a hit still ends it", () => {
    const table = begun({ houseRules: { missInterrupts: false } });
    table.fire("Ada", "none", [1, 1, 1]);
    expect(table.progress()).toBe(1);
    table.fire("Ada", "none", [5, 5, 5, 1, 1]);
    expect(table.progress()).toBe(0);
  });

  test("the third turn has started, though the second Action needs the patient in reach", () => {
    const table = begun();
    table.nextRound();
    table.nextRound();
    table.fire("Ada", "none", [5, 5, 5, 1, 1]);
    table.step({ actor: "Bo", walk: [7, 1] });
    expect(table.progress()).toBe(1);
    expect(table.act("firstAid").refused).toBe("That is 6 m away, and this reaches 2 m.");
  });
});

test("turning to another patient starts again", () => {
  const table = begun();
  table.nextRound();
  expect(table.act("firstAid", { targets: ["Ada"] }).text).toContain("starts treating Ada");
  expect(table.progress()).toBe(1);
});

test("with both Actions spent it still lands when the fight ends", () => {
  const table = begun();
  table.nextRound();
  table.act("firstAid");
  table.step({ tracker: "end", dice: [4, 4] });
  expect([table.hp("Bo"), table.progress()]).toEqual([18, 0]);
});

describe("repairing gear", () => {
  const gear = ["Repair Kit", { name: "Shield", system: { durability: { value: 0, max: 9 } } }];

  test("restores durability by the roll, up to its maximum", () => {
    const table = duel({ ada: { gear } });
    table.act("repairGear", { item: "Shield", dice: [1, 2, 3] });
    expect(table.durability("Ada")).toEqual([6]);
    table.act("repairGear", { item: "Shield", dice: [6, 6, 6] });
    expect(table.durability("Ada")).toEqual([9]);
    expect(table.act("repairGear", { item: "Shield" }).refused).toBe("Shield needs no repair.");
  });

  test("works on a neighbour's armor", () => {
    const table = duel({ ada: { gear }, bo: { gear: [{ name: "Vest", durability: 1 }] } });
    table.act("repairGear", { targets: ["Bo"], gear: "Vest", dice: [1, 1, 1] });
    expect(table.durability("Bo")).toEqual([3]);
  });

  test("is refused during a fight", () => {
    const table = duel({ fight: true, ada: { gear } });
    expect(table.act("repairGear", { item: "Shield" }).refused).toBe(
      "Gear cannot be repaired during a fight.",
    );
  });
});
