import { describe, expect, test } from "vitest";
import { Library } from "../../src/rules/core/situation.ts";
import { duel, ones, resolving, TWO_PISTOLS, TWO_SWORDS } from "./cast.ts";

const SHARPSHOOTER = { attributes: { pp: 24 }, guns: { rifle: { tier: "skill", sharpshooter: true } } };

function totals(setup, weapon) {
  const offers = duel(setup)
    .offers()
    .filter(({ item, action }) => item === weapon && action === "attack");
  return Object.fromEntries(offers.map(({ choices, detail }) => [choices.mode, detail]));
}

const bonuses = (setup, weapon) => Object.values(totals(setup, weapon)).map((detail) => detail.split(" ")[0]);

describe("the proficiency table", () => {
  test.each([
    ["noSkill", "+0 — — — −3 — −12/−12"],
    ["affinity", "+0 — — — +0 — −12/−12"],
    ["majorAffinity", "+0 +2 — — +0 — −12/−12"],
    ["skill", "+2 +5 +2 +5 +1 +1 −10/−10"],
  ])("the %s column reads %s", (rifle, column) => {
    expect(bonuses({ kay: { guns: { rifle } } }, "Assault Rifle").join(" ")).toBe(column);
  });

  test("Sniper is for single-shot rifles at the Skill tier", () => {
    const kay = { sniper: true };
    expect(["Hunting Rifle", "Assault Rifle", "Pistol"].map((gun) => bonuses({ kay }, gun)[1])).toEqual([
      "+7",
      "+5",
      "+5",
    ]);
    expect(bonuses({ kay: { ...kay, guns: { rifle: "majorAffinity" } } }, "Hunting Rifle")[1]).toBe("+2");
  });

  test("Sharpshooter adds nothing to bursts, dual wielding or another category", () => {
    expect(bonuses({ kay: SHARPSHOOTER }, "Assault Rifle").slice(4)).toEqual(["+1", "+1", "−10/−10"]);
    expect(bonuses({ kay: SHARPSHOOTER }, "Pistol")[0]).toBe("+2");
  });

  test("typed W.P. bonuses replace those by level", () => {
    const kay = { guns: { handgun: { tier: "skill", plainBonus: 0, aimedBonus: 9 } }, gunBonus: 1 };
    expect(bonuses({ kay }, "Pistol").slice(0, 2)).toEqual(["+1", "+10"]);
  });

  test("No Skill cannot use a gun's own bonus", () => {
    const single = (handgun) =>
      bonuses({ kay: { guns: { handgun }, gear: [{ name: "Pistol", bonus: 2 }] } }, "Pistol")[0];
    expect(["noSkill", "affinity"].map(single)).toEqual(["+0", "+2"]);
  });

  test("at one action a shot, the Sharpshooter's called bonus still takes two", () => {
    const houseRules = { shotCosts: "oneEach" };
    expect(totals({ houseRules }, "Hunting Rifle").aimedCalled).toBe("+5");
    expect(totals({ houseRules, kay: SHARPSHOOTER }, "Hunting Rifle").aimedCalled).toBe("+8 · 2 actions");
  });

  test.each([
    [{ tier: "majorAffinity" }, "−12/−12"],
    [{ tier: "skill" }, "−4/−4"],
    [{ tier: "skill", sharpshooter: true }, "+0/−4"],
  ])("the other reading of dual wield gives %j %s", (handgun, dual) => {
    const kay = { paired: true, guns: { handgun }, gear: TWO_PISTOLS };
    expect(bonuses({ kay, houseRules: { dualWieldReading: "sixColumns" } }, "Pistol").at(-1)).toBe(dual);
  });

  test.each([
    [false, "+3 +3"],
    [true, "+2 +5 +2 +5"],
  ])("a vehicle's carried gun uses the table only if humanoid is %s", (humanoid, column) => {
    const Rig = {
      type: "steelVehicle",
      humanoid,
      level: 6,
      weaponSystems: true,
      gunnery: 2,
      guns: { rifle: "skill" },
      gear: ["Hunting Rifle"],
    };
    const shots = duel({ others: { Rig } })
      .offers("Rig")
      .filter(({ item, group }) => item && group === "attack");
    expect(shots.map(({ detail }) => detail.split(" ")[0]).join(" ")).toBe(column);
  });
});

describe("shots", () => {
  test("60 ft measured on a map is still within 60 ft", () => {
    const at = (feet) => duel({ kay: { at: [0.762, 0] }, foe: { at: [0.762 + feet * 0.3048, 0] } });
    expect(at(60).attack("Pistol", [2]).text).toMatch(/Range 60 ft[^]*Miss 4 vs 5/);
    expect(at(61).attack("Pistol", [2]).text).toContain("Miss 4 vs 8");
  });

  test("a natural 20 always hits and doubles, and a wider critical range is for melee only", () => {
    const table = duel();
    table.attack("Pistol", [19, ...ones(3)]);
    expect(table.lost()).toBe(3);
    table.attack("Pistol", [20, ...ones(3)], { modifiers: [{ label: "Blind", value: -30 }] });
    expect(table.lost()).toBe(9);
  });

  test("a gun with its own burst uses that damage and those rounds", () => {
    const table = duel({ kay: { gear: ["Pulse Rifle"] }, foe: { mega: true } });
    table.attack("Pulse Rifle", [10, ...ones(6)], { mode: "burst" });
    expect([table.lost(), table.report("Kay").guns[0].loaded]).toEqual([6, 27]);
  });

  test("two guns may take a target each, for one action and a round from each", () => {
    const table = resolving("Kay", {
      kay: { paired: true, gear: TWO_PISTOLS },
      others: { Other: { hp: 50 } },
    });
    table.attack("Pistol", [15, 15, ...ones(3), 2, 2, 2], { mode: "dual", targets: ["Foe", "Other"] });
    expect([table.lost(), table.lost("Other"), table.left()]).toEqual([3, 6, 4]);
    expect(table.report("Kay").guns.map(({ loaded }) => loaded)).toEqual([14, 14]);
  });

  test("with no target, a shot simply rolls", () => {
    expect(duel().attack("Pistol", [10, 1, 2, 3], { targets: [] }).totals).toEqual([12, 6]);
    expect(duel().attack("Pistol", [1], { targets: [] }).text).toContain("Natural 1");
  });

  test("a house rule makes no evading a limit on the target", () => {
    const evading = { statuses: ["evading"] };
    const call = (setup) =>
      duel({ ...setup, houseRules: { noEvadingMeans: "target" } }).attack("Hunting Rifle", [1], {
        mode: "called",
      });
    expect([call({ kay: evading }).refused, call({ foe: evading }).refused]).toEqual([
      null,
      expect.stringContaining("Foe is evading"),
    ]);
  });

  test("a missing table is refused by name", () => {
    const table = duel();
    table.arena.library = new Library([]);
    expect(table.attack("Pistol", []).refused).toContain("gun-proficiency");
    expect(table.attack("Sword", []).refused).toContain("minimum-strike-rolls");
  });
});

describe("melee", () => {
  test.each([
    ["punch", [10, 4], 7, 4],
    ["kick", [10, 8], 11, 4],
    ["power-punch", [10, 4, 4], 11, 3],
  ])("anyone with hands can %s", (blow, dice, damage, left) => {
    const table = resolving("Kay");
    expect(table.attack(undefined, dice, { blow }).totals[0]).toBe(15);
    expect([table.lost(), table.left()]).toEqual([damage, left]);
  });

  test("strength and style add to S.D.C. damage only", () => {
    const kay = { bonuses: { damage: 2 }, gear: ["Knife", "Vibro-Blade"] };
    expect(duel({ kay }).attack("Knife", [10, 4]).totals.at(-1)).toBe(9);
    expect(duel({ kay }).attack("Vibro-Blade", [10, 4]).totals.at(-1)).toBe(4);
  });

  test("cover and speed do not count in melee", () => {
    const table = duel({ foe: { speed: 90, statuses: ["partialCover"] } });
    expect(table.attack("Sword", [2, 1, 1]).text).toContain("Hit 10 vs 5");
  });
});

test.each([
  [
    "past the gun's range",
    {},
    "Pistol",
    { feet: 151 },
    "Pistol reaches 150 ft, and the target is 151 ft away.",
  ],
  ["a burst from a pistol", {}, "Pistol", { mode: "burst" }, "Pistol cannot make that kind of shot: Burst."],
  [
    "a burst with too few rounds",
    { kay: { gear: [{ name: "Assault Rifle", loaded: 5 }] } },
    "Assault Rifle",
    { mode: "burst" },
    "That takes 6",
  ],
  ["dual wielding one gun", { kay: { gear: ["Pistol"] } }, "Pistol", { mode: "dual" }, "no second gun"],
  [
    "a twin strike without Paired",
    { kay: { gear: TWO_SWORDS } },
    "Sword",
    { mode: "twin" },
    "needs W.P. Paired",
  ],
  [
    "a twin strike with an untrained weapon",
    { kay: { paired: true, gear: ["Sword", "Club"] } },
    "Club",
    { mode: "twin" },
    "training in each",
  ],
  ["a blow out of reach", { kay: { at: [0, 0] }, foe: { at: [4, 0] } }, "Sword", {}, "Foe is out of reach."],
  [
    "a shot through a wall",
    {
      kay: { at: [0, 0] },
      foe: { at: [8, 0] },
      walls: [
        [
          [4, -4],
          [4, 4],
        ],
      ],
    },
    "Pistol",
    {},
    "A wall hides",
  ],
  ["a shot with nothing to measure", { kay: { at: [0, 0] } }, "Pistol", {}, "the range must be typed"],
  ["a shot at oneself", {}, "Pistol", { targets: ["Kay"] }, "Target someone else."],
  ["an attack with armor", { kay: { gear: ["Vest"] } }, "Vest", {}, "Vest is not a weapon."],
  [
    "a broken formula",
    { kay: { gear: [{ name: "Sword", damage: "lots" }] } },
    "Sword",
    {},
    "cannot be rolled",
  ],
  ["an unknown mode", {}, "Pistol", { mode: "twin" }, "cannot be “twin”"],
])("%s is refused, and spends nothing", (_, setup, item, step, reason) => {
  const table = resolving("Kay", setup);
  const before = structuredClone(table.fighter("Kay"));
  expect(table.attack(item, [], step).refused).toContain(reason);
  expect(table.fighter("Kay")).toEqual(before);
});
