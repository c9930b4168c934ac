import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/simulation/dice.ts";
import { scenario } from "../support/scenario.ts";
import { actionMenuOf } from "../support/action-menus.ts";

const SHOOTER = {
  stats: { ref: 7, dex: 7, body: 7 },
  skills: { Handgun: 5, Autofire: 6, "Shoulder Arms": 4, "Melee Weapon": 6, Brawling: 4, Athletics: 5 },
};
const ARMORED = {
  hp: 14,
  gear: ["Kevlar (Body)", "Kevlar (Head)"],
  skills: { Evasion: 4, Concentration: 5 },
};
const NIMBLE = { ...ARMORED, stats: { ref: 8, dex: 7 }, system: { defence: "dodge" } };

function setUp(gear, { target = ARMORED, shooter = {}, range = 10, preset, ...choices } = {}) {
  const fighters = {
    Ada: { ...SHOOTER, ...shooter, gear: [gear ?? [], shooter.gear ?? []].flat() },
    Bo: target,
  };
  const { arena, fighter } = scenario({ ruleset: "red", preset, fighters });
  const item = fighter("Ada").items.find(({ name }) => name === (gear?.name ?? gear))?.id;
  const order = { actor: "Ada", action: "attack", item, targets: ["Bo"], range, choices };
  return { arena, order, odds: () => actionMenuOf(arena).odds(order, arena) };
}

test("+12 against DV 15 hits on a 4 or more, when a tie misses", () => {
  const { open, hit } = setUp("Heavy Pistol", { preset: "core" }).odds();
  expect(open).toBeCloseTo(0.7, 12);
  expect(hit).toBeCloseTo(0.7, 12);
});

test("a sure 2d6 on bare skin costs 7, and 5 more for two sixes", () => {
  const { hit, damage, drop } = setUp("Medium Pistol", {
    shooter: { skills: { Handgun: 30 } },
    target: { hp: 17 },
  }).odds();
  expect(hit).toBeCloseTo(1, 12);
  expect(damage).toBeCloseTo(7 + 5 / 36, 12);
  expect(drop).toBeCloseTo(1 / 36, 12);
});

test("the odds that players see are the same whoever the target is, and absent where there is no range DV", () => {
  const [plain, nimble] = [ARMORED, NIMBLE].map((target) => setUp("Heavy Pistol", { target }).odds());
  expect(nimble.hit).not.toBeCloseTo(plain.hit);
  expect(nimble.open).toBe(plain.open);
  expect(setUp("Medium Melee Weapon", { range: 2 }).odds().open).toBeNull();
  expect(setUp("Assault Rifle", { mode: "suppressive" }).odds().open).toBeNull();
});

test("working out the odds changes nothing", () => {
  const { arena, odds } = setUp("Assault Rifle", { mode: "autofire", luck: 2 });
  const before = JSON.stringify([...arena.fighters]);
  expect(odds().damage).toBeGreaterThan(0);
  expect(JSON.stringify([...arena.fighters])).toBe(before);
});

test("an attack that is out of range, or too large to count, has no odds", () => {
  expect(setUp("Heavy Pistol", { range: 900 }).odds()).toBeNull();
  expect(setUp({ name: "Heavy Pistol", system: { damage: "100d100" } }).odds()).toBeNull();
});

describe("the odds agree with 4,000 seeded attacks through the real rules", () => {
  const SOLO = { awareness: { fumbleRecovery: 4, spotWeakness: 2, precisionAttack: 3 } };
  const SHIELDED = { ...ARMORED, gear: ["Bulletproof Shield"], system: { defence: "best" } };

  const SCOPED = { gear: ["Targeting Scope"], skills: { Handgun: 1, "Heavy Weapons": 2 } };
  const ARCHER = { skills: { Archery: 8 } };
  const HARDY = { ...ARMORED, hp: 9, stats: { will: 6 }, skills: { "Resist Torture/Drugs": 3 } };
  const BARBED = { name: "Arrows (Biotoxin)", system: { traits: [], ablates: 1 } };
  const MOVING = { from: "Compact Groundcar", system: { running: true } };

  test.each([
    ["a pistol", "Heavy Pistol", {}],
    ["a dodged shot", "Very Heavy Pistol", { target: NIMBLE }],
    ["a head shot", "Heavy Pistol", { aim: "head", luck: 3, range: 4 }],
    ["a leg shot", "Heavy Pistol", { aim: "leg", luck: 3, range: 4, preset: "core" }],
    ["autofire", "Assault Rifle", { mode: "autofire", range: 20, target: { ...ARMORED, hp: 25 } }],
    ["dodged autofire", "SMG", { mode: "autofire", target: NIMBLE }],
    ["suppression", "Assault Rifle", { mode: "suppressive" }],
    ["a shell", "Shotgun", { mode: "shell", range: 4, target: NIMBLE }],
    ["a blade", "Heavy Melee Weapon", { range: 2 }],
    ["a punch", null, { range: 2 }],
    [
      "a Solo's shot",
      "Heavy Pistol",
      { shooter: SOLO, target: { ...ARMORED, awareness: { damageDeflection: 4 } } },
    ],
    ["rubber rounds", { name: "Very Heavy Pistol", ammo: "Rubber" }, {}],
    ["a shot at a shield", "Heavy Pistol", { target: SHIELDED }],
    ["a grenade", "Grenade (Armor-Piercing)", { target: { ...ARMORED, hp: 18 } }],
    ["a dodged grenade", "Grenade (Armor-Piercing)", { target: NIMBLE }],
    ["a Smart round", { name: "Heavy Pistol", ammo: "Smart" }, { shooter: SCOPED }],
    ["a dodged Smart round", { name: "Heavy Pistol", ammo: "Smart" }, { shooter: SCOPED, target: NIMBLE }],
    ["a Smart rocket", { name: "Rocket Launcher", ammo: "Smart" }, { shooter: SCOPED, target: NIMBLE }],
    ["a poison arrow", { name: "Bow", ammo: "Poison" }, { shooter: ARCHER, target: HARDY }],
    ["a biotoxin grenade", "Grenade (Biotoxin)", { target: HARDY }],
    [
      "an arrow that wounds and then poisons",
      { name: "Bow", ammo: "Biotoxin" },
      { shooter: { ...ARCHER, gear: [BARBED] }, target: { ...HARDY, hp: 24 } },
    ],
    [
      "a blow at a moving car's weak point",
      "Very Heavy Melee Weapon",
      { range: 2, aim: "weakPoint", target: MOVING },
    ],
  ])("for %s", (_, gear, more) => {
    const { arena, order, odds } = setUp(gear, more);
    const exact = odds();
    const target = arena.fighters.get("Bo");
    const full = target.system.hp.value;
    const dice = seededDice(3);
    const samples = Array.from({ length: 4000 }, () => {
      const verdicts = arena
        .run({ order }, dice)
        .flatMap(({ lines }) => lines.filter(({ kind }) => kind === "verdict"));
      const hit = Number(verdicts.every(({ tone }) => tone !== "bad"));
      // With no map, a blast that misses still goes off on its target, and the odds leave that out.
      const damage = hit * (full - target.system.hp.value);
      arena.rewind();
      return { hit, damage, drop: Number(damage === full) };
    });
    expect(exact.hit).toBeLessThan(1);
    for (const figure of ["hit", "damage", "drop"]) {
      const mean = samples.reduce((all, each) => all + each[figure], 0) / samples.length;
      const variance = samples.reduce((all, each) => all + (each[figure] - mean) ** 2, 0) / samples.length;
      const error = Math.sqrt(variance / samples.length) + 1 / samples.length;
      expect(Math.abs(mean - exact[figure]), figure).toBeLessThan(4 * error);
    }
  });
});
