import { describe, expect, test } from "vitest";
import { activeEffects, amountOf } from "../../src/rules/red/derive/effects.ts";
import { bases, body, red } from "./support.ts";

const named = (game, name) => game.fighter("A").items.find((item) => item.name === name);

describe("what a rank has been spent on", () => {
  const tech = (rank) => red({ A: { roles: { Tech: rank }, maker: { field: 4, upgrade: 4 } } });

  test("stays in a Maker's specialties, unless the GM waives it", () => {
    const game = tech(4);
    const moved = { field: 0, fabrication: 4 };
    expect(game.refusal("maker", moved)).toMatch("cannot be taken back");
    game.do("maker", "", { ...moved, waived: true });
    expect(game.fighter("A").system.maker).toEqual({ field: 0, upgrade: 4, fabrication: 4, invention: 0 });
  });

  test("is two different specialties for a Maker", () => {
    const game = tech(5);
    expect(game.refusal("maker", { fabrication: 2 })).toMatch("two different");
    game.do("maker", "", { field: 5, fabrication: 1 });
    expect(game.fighter("A").system.maker).toEqual({ field: 5, upgrade: 4, fabrication: 1, invention: 0 });
  });

  test("stays in Medicine, and so do the drugs", () => {
    const game = red({ A: { roles: { Medtech: 4 }, medicine: { surgery: 2, pharmaceuticals: 1 } } });
    game.do("medicine", "", { drugs: ["Stim"] });
    expect(game.refusal("medicine", { surgery: 1, cryosystem: 2 })).toMatch("cannot be taken back");
    expect(game.refusal("medicine", { drugs: ["Surge"] })).toMatch("cannot be taken back");
    game.do("medicine", "", { pharmaceuticals: 2, drugs: ["Surge"] });
    expect(game.fighter("A").system.pharmaceuticals).toEqual(["surge", "stim"]);
    game.do("medicine", "", { drugs: ["Speedheal", "Stim"], waived: true });
    expect(game.fighter("A").system.pharmaceuticals).toEqual(["speedheal", "stim"]);
  });
});

test("Exec as a second role brings the suit, once", () => {
  const game = red({ A: { roles: { Solo: 4 }, ip: 180 } });
  game.do("improve", "", { role: "exec" });
  game.do("improve", "", { role: "exec" });
  expect(game.report("A").goods).toEqual(
    Object.fromEntries(["Jacket", "Top", "Bottoms", "Footwear"].map((each) => [`Businesswear ${each}`, 1])),
  );
});

test("a Tech can give a cyberdeck one more slot", () => {
  const skills = bases({ "Basic Tech": 16 });
  const game = red({ A: { roles: { Tech: 4 }, maker: { upgrade: 4 }, skills, money: 1000 } });
  game.do("buy", "", { goods: ["Standard Cyberdeck"] });
  const deck = () => game.fighter("A").items.find(({ type }) => type === "cyberdeck");
  game.do("startProject", "5", { kind: "upgrade", upgrade: "extraSlot", item: deck().name });
  expect(deck().system.slots).toBe(8);
});

describe("a bonus from a second copy", () => {
  const bonus = (game, kind) => amountOf(activeEffects(game.fighter("A")), kind);

  test("does not stack under another name", () => {
    const game = red({ A: { gear: ["Agent"], chrome: ["Internal Agent", "Skate Feet", "Skate Foot"] } });
    expect([bonus(game, "skill"), bonus(game, "run")]).toEqual([2, 6]);
  });

  test("is not three Light Tattoos beside Superchrome", () => {
    const chrome = ["Superchrome Covering", "Light Tattoo", "Light Tattoo", "Light Tattoo"];
    expect(bonus(red({ A: { chrome } }), "skill")).toBe(4);
  });

  test("counts when the first is in glasses that are not worn", () => {
    const game = red({ A: { money: 2000, gear: ["Smart Glasses"], chrome: ["Cybereye"] } });
    game.do("install", "", { goods: ["Targeting Scope"], host: "Smart Glasses" });
    game.do("install", "1", { goods: ["Targeting Scope"] });
    expect(bonus(game, "aimedShot")).toBe(1);
    named(game, "Smart Glasses").system.equipped = false;
    expect(bonus(game, "aimedShot")).toBe(1);
  });
});

describe("repairs", () => {
  test("a hired one rolls nothing, and costs one category less", () => {
    const order = { item: "Light Armorjack (Body)", hired: true };
    expect(red({ A: { money: 49, gear: [body(6)] } }).refusal("repair", order)).toMatch("needs 50 eb");
    const game = red({ A: { money: 60, gear: [body(6)] } });
    game.do("repair", "", order);
    expect(game.report("A")).toMatchObject({ money: 10, sp: { body: 11 } });
  });

  test("a shield is mended by its price, and can then be jury-rigged again", () => {
    const item = "Bulletproof Shield";
    const game = red({ A: { gear: [item], skills: bases({ "Basic Tech": 12 }) } });
    expect(game.refusal("repair", { item })).toMatch(item);
    named(game, item).system.hp.value = 3;
    named(game, item).system.juryRig.used = true;
    expect(game.actions()).toContain("repair");
    expect(game.do("repair", "5", { item }).text).toMatch(/Failure.*17/);
    game.do("repair", "6", { item });
    expect(named(game, item).system).toMatchObject({ hp: { value: 10 }, juryRig: { used: false } });
  });
});
