import { expect, test } from "vitest";
import { refereed } from "../support/memory-world.ts";
import { bases, body, dodger, faces, range, red, verdict } from "./support.ts";

const table = (gun, B) =>
  refereed({
    ruleset: "red",
    fighters: { A: { skills: { Handgun: 10, "Shoulder Arms": 10 }, gear: [gun] }, B },
  });
const shoot = (game, dice) =>
  game.act(
    { actor: "A", action: "attack", item: game.fighter("A").items[0].id, targets: ["B"], range: 5 },
    { dice: faces(dice) },
  );
const state = (game) => [
  game.fighter("B").system.hp.value,
  game.arena.ruleset.stoppingPower(game.fighter("B"), "body"),
];

test("50. armor edited to SP 12 stops 12", () => {
  expect(range("Heavy Pistol", { gear: [body(12)] }).hit("4 4 4")).toMatchObject({
    hp: 40,
    sp: { body: 12 },
  });
});

test("51. Reload fills an extended magazine", () => {
  const game = red({ A: { gear: [{ name: "Heavy Pistol", loaded: 0, spare: 50 }, "Extended Magazine"] } });
  game.do("reload", "", { item: "Heavy Pistol" });
  expect([
    game.report("A").weapons[0].loaded,
    game.item("A", "Heavy Pistol Rounds (Basic)").system.quantity,
  ]).toEqual([14, 36]);
});

test.each([
  ["a single shot", "5", { item: "SMG", range: 100 }, 18],
  ["an Aimed Shot", "5", { item: "SMG", aim: "head" }, 10],
  ["Autofire", "5", { item: "SMG", mode: "autofire" }, 18],
  ["Suppressive Fire", "5 5", { item: "SMG", mode: "suppressive" }, 18],
  ["a shell", "5 1 1 1", { item: "Shotgun", mode: "shell" }, 18],
  ["a grenade", "5 1 1 1 1 1 1", { item: "Grenade" }, 18],
  ["melee", "5 9", { item: "Light Melee Weapon" }, 18],
  ["Brawling", "5 9", { item: "Brawling" }, 18],
])("52. one +1 effect counts once in %s", (_, dice, attack, total) => {
  const chip = { name: "Chip", type: "cyberware", system: { effects: [{ kind: "attack", value: 1 }] } };
  const skills = bases({
    Handgun: 12,
    Autofire: 12,
    "Melee Weapon": 12,
    "Shoulder Arms": 12,
    Athletics: 12,
    Brawling: 12,
  });
  const game = red({
    A: { skills, gear: ["SMG", "Shotgun", "Grenade", "Light Melee Weapon", chip] },
    B: { skills: { Evasion: 10 } },
  });
  expect(game.attack(attack.item, dice, attack).text).toMatch(new RegExp(`^Attack ${total} `, "m"));
});

test("53. an implant's bonus is derived, and never stored", () => {
  const game = red({ A: { gear: ["Grafted Muscle and Bone Lace"] } });
  game.do("damage", "", { amount: 1 });
  const { system } = game.fighter("A");
  expect([
    system.stats.body,
    red({ A: { system, gear: ["Grafted Muscle and Bone Lace"] } }).report("A").stats.body,
  ]).toEqual([6, 8]);
});

test("54. one mook's wounds leave its siblings unhurt", () => {
  const game = red({ Rat: { from: "Rust Rat", count: 2 } });
  game.do("damage", "", { actor: "Rat 1", amount: 13, location: "direct" });
  expect(["Rat 1", "Rat 2"].map(game.report)).toMatchObject([{ hp: 12, maxHp: 25 }, { hp: 25 }]);
});

test("56. with no armor, the card has no ablation line", () => {
  const game = range("Heavy Pistol", {});
  expect(
    game
      .attack("Heavy Pistol", "9 3 3 3")
      .lines.filter(({ kind, about }) => kind === "change" && about === "B"),
  ).toMatchObject([{ before: 40, after: 31 }]);
});

test("57. Undo gives back only the HP that was there, and only once", async () => {
  const game = table("Assault Rifle", { hp: 5, gear: ["Kevlar (Body)"] });
  const { card } = await shoot(game, "9 6 6 5 5 5 3 4");
  expect(state(game)).toEqual([0, 6]);
  await game.undo(card);
  expect([...state(game), game.fighter("B").items.length]).toEqual([5, 7, 1]);
  await game.undo(card);
  expect(state(game)).toEqual([5, 7]);
});

test("58. Undo gives back only the SP that was there", async () => {
  const game = table(
    { name: "Heavy Pistol", ammo: "Armor-Piercing" },
    { gear: [{ name: "Kevlar (Body)", sp: 1 }] },
  );
  const { card } = await shoot(game, "9 4 3 3");
  expect(state(game)).toEqual([31, 0]);
  await game.undo(card);
  expect(state(game)).toEqual([40, 1]);
});

test("59. Undo mends a shield", async () => {
  const game = table("Heavy Pistol", { gear: ["Bulletproof Shield"], system: { defence: "best" } });
  const shield = () => game.fighter("B").items[0].system.hp.value;
  const { card } = await shoot(game, "9 2 2 2");
  expect(shield()).toBe(4);
  await game.undo(card);
  expect(shield()).toBe(10);
});

test("60. Autofire's own button multiplies, and the next shot is single", () => {
  const game = range("Assault Rifle", {}, { shooter: { skills: { Autofire: 10 } } });
  const { choices } = game.offers().find((offer) => offer.choices?.mode === "autofire");
  expect(game.hit("1 1", choices).hp).toBe(34);
  expect(game.hit("1 1 1 1 1").hp).toBe(29);
  expect(game.report("A").weapons[0].loaded).toBe(14);
});

test("61. a pending dodge is kept on the card, rolls nothing, and lands once", async () => {
  const game = table("Heavy Pistol", dodger(8, { system: { defence: "ask" } }));
  const { card } = await shoot(game, "");
  expect(card.state).toBe("waiting");
  const answer = { kind: "answer", card: card.id, part: 0, serial: 0, question: 0, picks: ["dodge"] };
  await game.send(answer, { by: "B", dice: faces("9 2 3 3 3") });
  await game.send(answer, { by: "B" });
  expect(state(game)).toEqual([31, 0]);
});

test("62. a range table that does not exist is refused by name", () => {
  const game = red({ A: { gear: [{ name: "Heavy Pistol", system: { table: "blunderbuss" } }] }, B: {} });
  expect(game.refusal("attack", { item: "Heavy Pistol", targets: ["B"] })).toMatch(
    "no range table with the key “blunderbuss”",
  );
});

test("the documented example ends as it says", () => {
  const fighters = {
    A: { stats: { ref: 8 }, skills: { Autofire: 6 }, gear: ["Assault Rifle"] },
    B: { gear: [body(9)] },
  };
  const game = red(fighters);
  expect(verdict(game.attack("Assault Rifle", "7 2 3", { mode: "autofire", range: 14 }))).toBe(
    "Hit 21 vs 17",
  );
  expect(game.report("B")).toMatchObject({
    hp: 29,
    maxHp: 40,
    woundState: "lightly",
    sp: { head: 0, body: 8 },
    move: 6,
    injuries: [],
    conditions: [],
    skills: { Evasion: 6 },
    weapons: [{ name: "Brawling", damage: "2d6", attack: 6, loaded: null }],
  });
  expect(game.report("A").weapons[0].loaded).toBe(15);
});
