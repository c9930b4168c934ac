import { expect, test } from "vitest";
import { capacityOf } from "../../src/rules/red/derive/magazine.ts";
import { randomFights } from "../support/random-fights.ts";

const held = (name, system = {}) => ({ name, system: { carried: "held", ...system } });
const ask = { defence: "ask" };

function invariant(fighter, arena) {
  const { id, system, items } = fighter;
  const { holding, heldBy } = system.grapple ?? {};
  const faults = [
    system.hp.value > Math.max(system.hp.max, arena.ruleset.vitals(fighter, arena.rules).maxHp) && "HP",
    holding && arena.fighters.get(holding).system.grapple.heldBy !== id && "a hold on nobody",
    heldBy && arena.fighters.get(heldBy).system.grapple.holding !== id && "held by nobody",
    ...items.map((item) => isOutOfRange(fighter, item) && item.name),
  ];
  expect(faults.filter(Boolean), fighter.name).toEqual([]);
}

function isOutOfRange(owner, item) {
  const { loaded, ablation, sp } = item.system;
  if (item.type === "weapon") return loaded > capacityOf(owner, item);
  return item.type === "armor" && (ablation.head > sp.head || ablation.body > sp.body);
}

const STREET = {
  Juno: {
    from: "Juno Vask",
    at: [0, 0],
    side: "crew",
    player: true,
    system: ask,
    gear: ["Sandevistan", "Black Lace"],
  },
  Brick: { from: "Brick Odalo", at: [2, 0], side: "crew", player: true, system: ask },
  Socket: {
    from: "Socket",
    at: [0, 2],
    side: "crew",
    gear: [{ name: "Bayonet", id: "spare" }, "Grenade (Smoke)", "Grenade (Sleep)"],
  },
  Rat: { from: "Rust Rat", at: [2, 2], side: "gang" },
  Torch: { from: "Torch", at: [4, 2], side: "gang" },
  Boss: { from: "The Auditor", at: [14, 0], side: "gang", system: { defence: "best" } },
  Crate: { from: "Thin Wood", at: [12, 0] },
};

const BRAWL = {
  Wren: {
    from: "Wren Tallow",
    side: "crew",
    player: true,
    system: ask,
    skills: { Judo: 6, Aikido: 6 },
    gear: ["Neural Link", "Cyberarm", "Kerenzikov"],
  },
  Needle: {
    from: "Needle",
    side: "crew",
    hp: 12,
    injuries: ["Broken Ribs", "Concussion"],
    gear: ["Grenade (EMP)"],
  },
  Champ: { from: "Pit Champion", side: "gang", statuses: ["prone"] },
  Driver: {
    hp: 3,
    in: "Car",
    driving: true,
    gear: [held("Medium Melee Weapon", { quality: "poor" }), { name: "Kevlar (Body)", sp: 2 }],
  },
  Car: { from: "Compact Groundcar", system: { running: true, nos: true, glass: 15, sp: 13 } },
};

test.each([
  [
    "a street fight on a map",
    { fighters: STREET, houseRules: { shootThroughCover: true } },
    ["attack", "hold", "aim"],
  ],
  ["a brawl with no map", { fighters: BRAWL, preset: "core" }, ["grab", "stabilize", "dose", "facedown"]],
])(
  "in %s, HP, SP and rounds stay in range, and undoing every card restores the world",
  async (_, file, expected) => {
    const actions = await randomFights({ ruleset: "red", ...file }, { runs: 8, clicks: 80, invariant });
    expect([...actions]).toEqual(expect.arrayContaining(expected));
  },
);
