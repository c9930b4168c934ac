import { describe, expect, test } from "vitest";
import { duel, resolving } from "./cast.ts";

const LAST_POINTS = [{ name: "Light M.D.C. Armor", body: 4 }];
const TRUCK = { others: { Truck: { from: "Gun Truck" } } };

describe("armor", () => {
  test("mega-damage ignores an Armor Rating and goes through the armor first", () => {
    const table = duel({ foe: { gear: ["Vest"] } });
    table.attack("Laser Pistol", [17, 1, 1]);
    expect([table.report("Foe").armor[0].body, table.lost()]).toEqual([0, 150]);
  });

  test("M.D.C. armor is outermost, and armor that is not worn does nothing", () => {
    const table = duel({
      foe: { gear: ["Vest", { name: "Heavy M.D.C. Armor", worn: false }, "Light M.D.C. Armor"] },
    });
    table.attack("Laser Pistol", [5, 1, 1]);
    expect(table.report("Foe").armor.map(({ body }) => body)).toEqual([50, 80, 38]);
  });

  test.each([
    [10, 0],
    [11, 3],
  ])("natural armor of 12 against a roll of %i + 2 lets %i through", (face, lost) => {
    const table = duel({ foe: { naturalRating: 12 } });
    table.attack("Pistol", [face, 1, 1, 1]);
    expect(table.lost()).toBe(lost);
  });

  test("a house rule lets each full 100 S.D.C. deal 1 M.D.", () => {
    const table = duel({ kay: { gear: LAST_POINTS }, houseRules: { sdcHarmsMdc: true } });
    for (const amount of [99, 299]) table.act("damage", { amount });
    expect(table.report("Kay")).toMatchObject({ armor: [{ body: 2 }], sdc: 20 });
  });

  test("a house rule carries the finishing hit through", () => {
    const table = duel({ foe: { gear: LAST_POINTS }, houseRules: { lastPointSaves: false } });
    table.attack("Laser Pistol", [10, 3, 2]);
    expect(table.lost()).toBe(100);
  });

  test("a plain called shot goes for the first part, and a destroyed part leaves its spot bare", () => {
    const table = duel({
      foe: { gear: [{ name: "Light M.D.C. Armor", parts: [{ name: "Helmet", value: 2, max: 30 }] }] },
    });
    expect(table.attack("Laser Pistol", [10, 6, 6], { mode: "called" }).text).toContain("Destroyed: Helmet");
    table.attack("Pistol", [10, 1, 1, 1], { mode: "called", spot: "helmet" });
    expect([table.report("Foe").armor[0].body, table.lost()]).toEqual([40, 3]);
  });
});

describe("vehicles and mega-damage beings", () => {
  test("a part takes a called shot, and a spot with no pool is the main body", () => {
    const table = duel(TRUCK);
    for (const spot of ["Front Tire", "Front Tire", "Aerial"])
      table.attack("Laser Pistol", [10, 6, 6], { mode: "called", spot, targets: ["Truck"] });
    expect(table.report("Truck")).toMatchObject({ hp: 96, parts: { Turret: 40, "Front Tire": 0 } });
  });

  test.each([
    ["Gun Truck", "destroyed"],
    ["Slag Hound", "dead"],
  ])("the %s ignores S.D.C., and is %s at 0", (from, woundState) => {
    const table = duel({ others: { It: { from } } });
    table.step({ actor: "It", action: "damage", amount: 500 });
    expect(table.report("It").woundState).toBe("unhurt");
    table.step({ actor: "It", action: "damage", amount: 500, mega: true });
    expect(table.report("It")).toMatchObject({ hp: 0, woundState });
    expect(table.arena.ruleset.vitals(table.fighter("It"))).toMatchObject({
      marks: [woundState],
      defeated: true,
    });
  });

  test("a standard vehicle has no hands to punch with", () => {
    expect(duel(TRUCK).step({ actor: "Truck", action: "attack" }).refused).toBe(
      "Truck needs a weapon to attack with.",
    );
  });
});

describe("the GM's hand", () => {
  test("a blast or a fall can be rolled with", () => {
    const table = duel();
    table.act("damage", { amount: 11, against: 14, answers: ["roll"], dice: [12] });
    expect(table.report("Kay")).toMatchObject({ sdc: 15, woundState: "bruised" });
  });

  test("healing restores hit points, then S.D.C., up to the full", () => {
    const table = duel();
    table.act("damage", { amount: 30 });
    table.act("heal", { amount: 14 });
    expect(table.report("Kay")).toMatchObject({ hp: 30, sdc: 4 });
    table.act("heal", { amount: 99 });
    expect(table.report("Kay")).toMatchObject({ hp: 30, sdc: 20, woundState: "unhurt" });
  });

  test("hit points are P.E. and a d6 a level, rolled outside a fight", () => {
    const table = duel(TRUCK);
    table.act("rollHitPoints", { dice: [1, 2, 3, 4, 5, 6] });
    expect(table.report("Kay")).toMatchObject({ hp: 33, maxHp: 33 });
    expect(table.step({ actor: "Truck", action: "rollHitPoints" }).refused).toContain("main body");
    expect(resolving("Kay").act("rollHitPoints").refused).toContain("middle of a fight");
  });
});

test("cover is toggled freely, at any time", () => {
  const table = resolving("Foe");
  const toggled = () => (table.act("toggle", { status: "partialCover" }), table.report("Kay").conditions);
  expect([toggled(), toggled(), table.left()]).toEqual([["partialCover"], [], 5]);
});
