import { describe, expect, test } from "vitest";
import { duel, fighter } from "./duel.ts";

describe("an attack", () => {
  test.each([
    [{ name: "Revolver", held: false }, {}, "Revolver is not in hand. Draw it first."],
    [{ name: "Revolver", loaded: 0 }, {}, "Revolver is empty. Reload it first."],
    [{ name: "Revolver", durability: 0 }, {}, "Revolver is broken. Repair it after the fight."],
    [{ name: "Revolver" }, { range: 41 }, "That is 41 m away, and this reaches 40 m."],
    [{ name: "Sword" }, { range: 3 }, "That is 3 m away, and this reaches 2 m."],
    [{ name: "Shield" }, {}, "Shield is not a weapon."],
    [{ name: "Revolver" }, { targets: ["Ada"] }, "Target someone else."],
    [{ name: "Revolver" }, { edge: "sharp" }, "“edge” cannot be “sharp”"],
    [{ name: "Revolver" }, { reaction: "duck" }, "“reaction” cannot be “duck”"],
    [{ name: "Revolver", system: { damage: "lots" } }, {}, "cannot be rolled: “lots”"],
  ])("with %j and %j is refused and spends nothing", (item, more, reason) => {
    const table = duel({ fight: true, ada: { gear: [item] } });
    const before = JSON.stringify(table.fighter("Ada"));
    expect(table.attack(item.name, undefined, [], more).refused).toContain(reason);
    expect(JSON.stringify(table.fighter("Ada"))).toBe(before);
  });

  test("takes the Action, on the attacker's own turn, unless the GM allows otherwise", () => {
    const table = duel({ fight: true });
    table.shoot("none", [1, 1, 1]);
    expect(table.shoot()).toMatchObject({ refused: "Ada has used this turn’s Action.", remedy: "waiver" });
    expect(table.shoot("none", [1, 1, 1], { waived: true }).text).toContain("The GM allowed it");
    table.next();
    expect(table.shoot().refused).toBe("It is not Ada’s turn.");
    table.next();
    expect(table.shoot("none", [1, 1, 1]).refused).toBeNull();
  });

  test("with no target rolls its aim and damage", () => {
    expect(duel().act("attack", { item: "Revolver", dice: [5, 5, 5, 3, 4] }).text).toContain(
      "before armor: 7",
    );
  });

  test("is cut short by a magazine that runs dry", () => {
    const table = duel({ ada: { gear: [{ name: "Machine Pistol", loaded: 2 }] } });
    expect(table.attack("Machine Pistol", "none", [1, 1, 1, 1, 1, 1]).text).toContain(
      "Machine Pistol rounds 2 → 0",
    );
  });

  test("meets only the best piece of armor that is worn and whole, on each hit", () => {
    const off = { name: "Plate", system: { worn: false } };
    const gear = ["Jacket", "Vest", off, { name: "Plate", durability: 0 }];
    const table = duel({ ada: { gear: ["Machine Pistol"] }, bo: { gear } });
    table.attack("Machine Pistol", "none", [...Array(9).fill(5), 6, 1, 3]);
    expect(table.lost()).toBe(4 + 0 + 1);
  });

  test("adds a declared modifier to the aim roll", () => {
    const card = duel().shoot("none", [4, 4, 4, 1, 1], { modifiers: [{ label: "Scope", value: 1 }] });
    expect(card.text).toContain("Hit 13 vs 12");
  });

  test("in melee reaches a large token that touches the attacker's", () => {
    const table = duel({ ada: { at: [1, 1] }, bo: { at: [5, 1], size: [6, 6] } });
    expect(table.slash("none", [1, 1]).refused).toBeNull();
  });
});

describe("Advantage and Disadvantage", () => {
  test.each([
    ["flanking ignores cover", "Revolver", ["inCover"], { flanking: true }, [1, 1, 2], 4],
    ["a shot at someone prone keeps the lower", "Revolver", ["prone"], {}, [1, 1, 2, 3, 3, 3], 4],
    ["a blow at someone prone keeps the higher", "Sword", ["prone"], {}, [1, 1, 4, 4], 8],
    [
      "they cancel, whatever their number",
      "Revolver",
      ["prone", "inCover"],
      { edge: "advantage" },
      [2, 2, 2],
      6,
    ],
  ])("%s", (_, item, statuses, more, dice, total) => {
    expect(duel({ bo: { statuses } }).attack(item, "none", dice, more).text).toContain(`Miss ${total} vs 12`);
  });
});

describe("a throw", () => {
  test("takes a blade out of the hand", () => {
    const table = duel({ ada: { gear: ["Knife"] } });
    table.act("throw", { item: "Knife", targets: ["Bo"], reaction: "none", dice: [7, 7, 5] });
    expect([table.lost(), table.report("Ada").weapons[0].held]).toEqual([5, false]);
  });

  test.each([
    ["Revolver", "Revolver cannot be thrown."],
    ["Cyberarm", "Cyberarm cannot be thrown."],
    [{ name: "Grenade", quantity: 0 }, "There is no Grenade left."],
  ])("of %j is refused", (gear, reason) => {
    expect(duel({ ada: { gear: [gear] } }).act("throw", { item: gear.name ?? gear }).refused).toBe(reason);
  });

  const yard = () =>
    duel({
      ada: { gear: ["Grenade"], at: [1, 1] },
      bo: { at: [11, 1] },
      others: { Cy: fighter({ at: [15, 1] }), Di: fighter({ at: [17, 1] }), Ed: fighter({ at: [11, 5] }) },
      walls: [
        [
          [8, 4],
          [14, 4],
        ],
      ],
    });

  test("of a grenade catches all within its radius and not behind a wall, each reacting alone", () => {
    const table = yard();
    const dice = [7, 7, 8, 8, 3, 3, 3, 3];
    const card = table.act("throw", { item: "Grenade", point: [11, 1], answers: ["evade", "none"], dice });
    expect(card.asked.map(({ fighter }) => fighter)).toEqual(["Bo", "Cy"]);
    expect(["Ada", "Bo", "Cy", "Di", "Ed"].map(table.lost)).toEqual([0, 0, 12, 0, 0]);
  });

  test("of a grenade that misses harms nobody, and still uses it up", () => {
    const table = yard();
    table.attack("Grenade", undefined, [6, 6]);
    expect([table.lost(), table.item("Ada", "Grenade").system.quantity]).toEqual([0, 0]);
  });

  test("of a grenade asks for a point on a map, and with no map catches its targets", () => {
    expect(yard().act("throw", { item: "Grenade" }).remedy).toBe("point");
    const table = duel({ ada: { gear: ["Grenade"] }, others: { Cy: fighter() } });
    table.attack("Grenade", "none", [7, 7, 1, 1, 1, 1, 2, 2, 2, 2], { targets: ["Bo", "Cy"] });
    expect([table.lost("Bo"), table.lost("Cy")]).toEqual([4, 8]);
  });
});

test("at 0 HP a fighter is down, cannot act or react, and gets up with any healing", () => {
  const table = duel({ bo: { hp: 3 } });
  expect(table.shoot("none", [5, 5, 5, 6, 6]).text).toContain("Bo goes down.");
  expect(table.report("Bo")).toMatchObject({ hp: 0, woundState: "down", conditions: ["down"] });
  expect(table.act("sprint", { actor: "Bo" }).refused).toBe("Bo is down.");
  expect(table.shoot(undefined, [5, 5, 5, 6, 6]).asked).toEqual([]);
  expect(table.act("heal", { actor: "Bo", amount: 1 }).text).toContain("Bo is back up.");
});

test("the GM's damage meets armor only when asked to", () => {
  const table = duel({ ada: { gear: ["Plate"] } });
  table.act("damage", { amount: 5 });
  table.act("damage", { amount: 5, armor: true });
  expect(table.lost("Ada")).toBe(6);
  expect(table.act("damage").refused).toBe("Give an amount.");
});
