import { expect, test } from "vitest";
import { Library } from "../../src/rules/core/situation.ts";
import { duel, IN_COMBAT } from "./support.ts";

const pistol = (fields) => ({ gear: [{ name: "9mm Pistol", ...fields }] });
const SMG = { gear: ["9mm Submachine Gun"], others: { Cy: {} } };
const KNIFE = { gear: ["Knife"] };
const WALLED = {
  ada: { at: [0, 0] },
  bo: { at: [10, 0] },
  walls: [
    [
      [5, -5],
      [5, 5],
    ],
  ],
};

test.each([
  ["is empty", "attack", pistol({ loaded: 0 })],
  ["is jammed", "attack", pistol({ jammed: true })],
  ["is not in hand", "attack", pistol({ inHand: false })],
  ["No calibre has the key “phaser”", "attack", pistol({ calibre: "phaser" })],
  ["cannot fire Shot rounds", "attack", pistol({ ammo: "shot" })],
  ["cannot be rolled: “lots”", "attack", { gear: [{ name: "Knife", damage: "lots" }] }],
  ["fires only single shots", "attack", {}, { mode: "burst" }],
  ["“mode” cannot be “spray”", "attack", {}, { mode: "spray" }],
  ["Only a single shot can be called", "attack", SMG, { mode: "burst", location: "head" }],
  ["takes one target", "attack", SMG, { mode: "burst", targets: ["Bo", "Cy"] }],
  ["from 1 to 25", "attack", SMG, { mode: "fullAuto", rounds: 26 }],
  ["cannot be split", "attack", SMG, { mode: "fullAuto", rounds: 1, targets: ["Bo", "Cy"] }],
  ["from 2 to 100", "attack", SMG, { mode: "suppression", width: 1 }],
  ["A wall hides Bo", "attack", WALLED],
  ["between you and the zone", "attack", { ...SMG, ...WALLED }, { mode: "suppression" }],
  ["Target someone else", "attack", {}, { targets: ["Ada"] }],
  ["Bo is out of reach", "attack", KNIFE, { range: 3 }],
  ["Bo is out of reach", "strike", { ada: { at: [0, 0] }, bo: { at: [4, 0] } }],
  ["Ada is stunned", "attack", { ada: { statuses: ["stunned"] } }],
  ["Ada is dead", "check", { ada: { statuses: ["dead"] } }, { skill: "ref" }],
  ["not Ada’s turn", "attack", { fight: { round: 1, current: "Bo" } }],
  ["already full", "reload", {}],
  ["not a firearm", "reload", KNIFE],
  ["is not jammed", "unjam", {}],
  ["already in hand", "draw", {}],
  ["has no weapon in hand", "disarm", {}],
  ["already grappled", "grapple", { bo: { statuses: ["grappled"] } }],
  ["already held", "hold", { ada: { system: { captive: "Bo" } }, bo: { statuses: ["grappled", "held"] } }],
  ["Nobody has a grip", "escape", {}],
  ["is not prone", "standUp", {}],
  ["is not in cover", "breakCover", {}],
  ["only be declared in a combat", "dodge", { fight: undefined }],
  ["already dodging", "parry", { ada: { statuses: ["dodging"] } }],
  ["Bo is not dying", "stabilize", { bo: { wounds: 12 } }],
  ["Target someone else", "stabilize", { ada: { wounds: 13 } }, { targets: ["Ada"] }],
  ["at the start of each turn", "deathSave", { ada: { wounds: 13 } }],
  ["has no wounds", "heal", {}, { amount: 1 }],
  ["Give an amount", "damage", {}],
  ["“skill” cannot be “juggling”", "check", {}, { skill: "juggling" }],
  ["no action called “constructor”", "constructor", {}],
])("“%s” refuses %s, and spends nothing", (reason, action, setup, step = {}) => {
  const fight = duel({ ...IN_COMBAT, ...setup });
  const before = structuredClone(fight.arena.fighters);
  expect(fight.handle(action, { targets: ["Bo"], ...step }).refused).toContain(reason);
  expect(fight.arena.fighters).toEqual(before);
});

test("the GM can allow a shot past Extreme range, which then counts as Extreme", () => {
  const { text } = duel().attack({ range: 150, waived: true, dice: [2] });
  expect(text).toContain("The GM allowed it");
  expect(text).toContain("Miss 15 vs 32");
});

test("a ricochet may go round a wall", () => {
  expect(duel(WALLED).attack({ circumstances: ["ricochet"], dice: [2] }).text).toContain("Miss 10 vs 17");
});

test("missing tables are refused by name", () => {
  const fight = duel();
  fight.arena.library = new Library([]);
  expect(fight.attack().refused).toContain("“combat-tables”");
});
