import { describe, expect, test } from "vitest";
import { attempt } from "../../src/rules/core/engine/attempt.ts";
import { ScriptedDice } from "../../src/simulation/dice.ts";
import { duel, fighter } from "./duel.ts";

const SHOT = [5, 5, 5];

test.each([
  ["evade", { traits: { ref: 3 } }, "Bo cannot Evade: it takes REF 4 against gunfire."],
  ["lunge", { traits: { ref: 3 } }, "Bo cannot Lunge: it takes REF 4 against a ranged attack."],
  ["lunge", { statuses: ["inCover"] }, "Bo cannot Lunge: they are in cover."],
  ["block", { gear: [{ name: "Shield", held: false }] }, "it takes a shield or a melee weapon in hand"],
  ["block", { gear: [{ name: "Shield", durability: 0 }] }, "it takes a shield or a melee weapon in hand"],
  ["blockWeapons", { gear: ["Sword"] }, "both a shield and a melee weapon"],
  ["parry", { gear: ["Shield"] }, "it takes a melee weapon in hand"],
  ["parry", { gear: ["Sword"] }, "cannot parry a ranged attack"],
])("a declared %s by %j is refused before the shot", (reaction, bo, reason) => {
  expect(duel({ bo }).shoot(reaction).refused).toContain(reason);
});

test("a ranged weapon that is no firearm can be evaded with REF 3", () => {
  const table = duel({
    ada: { gear: [{ name: "Revolver", system: { firearm: false } }] },
    bo: { traits: { ref: 3 } },
  });
  expect(table.shoot("evade", [...SHOT, 8, 8]).text).toContain("Evaded 16 vs 15");
});

test("an unaware target cannot react, and taking a hit keeps the reaction", () => {
  const table = duel({ fight: true });
  expect(table.shoot(undefined, [...SHOT, 1, 1], { unaware: true }).asked).toEqual([]);
  expect(table.shoot(undefined, [...SHOT, 1, 1], { waived: true, answers: ["none"] }).asked).toHaveLength(1);
  expect(table.budget("Bo").parts[2].spent).toBe(false);
});

test("the reaction comes back as the defender's own turn starts, not with the round", () => {
  const table = duel({ fight: true, others: { Cy: fighter({ gear: ["Revolver"] }) } });
  const used = () => table.budget("Bo").parts[2].spent;
  table.shoot("evade", [...SHOT, 9, 9]);
  expect(used()).toBe(true);
  table.next();
  expect(used()).toBe(false);
  table.next();
  table.shoot("evade", [...SHOT, 9, 9], { actor: "Cy" });
  table.next();
  expect(used()).toBe(true);
  table.next();
  expect(used()).toBe(false);
});

test("a player sees the dice of each reaction, and an NPC's stay off the prompt", () => {
  const labels = (player) =>
    duel({ bo: { player, gear: ["Shield", "Knife"] } }).shoot(undefined, [...SHOT, 1, 1], {
      answers: ["none"],
    }).asked[0].labels;
  expect(labels(true)).toContain("Block 2d10+4, stops 10");
  expect(labels(true)).toContain("Block with weapons 2d10+1, stops 2");
  expect(labels(false).join()).not.toMatch(/\d/);
});

describe("a standing choice skips the prompt", () => {
  test.each([
    ["an NPC with a shield blocks", { type: "flowNpc", gear: ["Shield"] }, [9, 9, 1, 1], "Blocked"],
    ["an NPC with nothing evades", { type: "flowNpc" }, [9, 9], "Evaded"],
    ["a named reaction is used", { standing: "lunge", gear: ["Shield"] }, [9, 9], "Lunged clear"],
    ["one that is ruled out gives way", { standing: "parry" }, [9, 9], "Evaded"],
    ["never means never", { standing: "none" }, [1, 1], "HP 30 → 28"],
  ])("%s", (_, bo, dice, said) => {
    const card = duel({ bo }).shoot(undefined, [...SHOT, ...dice]);
    expect(card.asked).toEqual([]);
    expect(card.text).toContain(said);
  });
});

describe("an answer meets the defender as they are by then", () => {
  function answerAfter(meanwhile, faces) {
    const table = duel({ fight: true });
    const { arena } = table;
    const order = {
      actor: "Ada",
      action: "attack",
      item: "Revolver",
      targets: ["Bo"],
      range: 5,
      choices: {},
    };
    const { memo } = attempt(arena.ruleset, arena, { order }, new ScriptedDice(SHOT, "")).outcome.prompt;
    meanwhile(table);
    const dice = new ScriptedDice(faces, "");
    const { lines } = attempt(arena.ruleset, arena, { memo, answers: [["evade"]] }, dice).outcome;
    dice.finish();
    return { table, said: lines[0].text.key };
  }

  test("a reaction spent on another attack is gone", () => {
    const { table, said } = answerAfter((t) => t.shoot("evade", [...SHOT, 9, 9], { waived: true }), [3, 3]);
    expect([said, table.lost()]).toEqual(["combat-flow.card.cannotReact", 6]);
  });

  test("a deleted defender is passed over", () => {
    expect(answerAfter((t) => t.arena.fighters.delete("Bo"), []).said).toBe("card.targetGone");
  });
});

describe("Block", () => {
  test("stops its protection from each hit that it beats, with one Durability Check", () => {
    const table = duel({ ada: { gear: ["Machine Pistol"] }, bo: { gear: ["Shield"] } });
    table.attack("Machine Pistol", "block", [5, 5, 4, 9, 9, 9, 9, 9, 9, 6, 6, 6, 5, 4, 1]);
    expect([table.lost(), table.durability()]).toEqual([9, [2]]);
  });

  test("can break what it is made with", () => {
    const table = duel({ bo: { gear: [{ name: "Shield", durability: 1 }] } });
    expect(table.shoot("block", [9, 9, 9, 5, 5, 1, 1, 1]).text).toContain("Shield breaks.");
  });
});

describe("the counter after a Parry", () => {
  const PARRIED = [7, 6, 7, 7];

  test("may be any Light melee or loaded Miniature weapon in hand, or none", () => {
    const unready = [
      { name: "Knife", as: "Spare", held: false },
      { name: "Holdout Pistol", as: "Empty", loaded: 0 },
    ];
    const table = duel({ bo: { gear: ["Sword", "Knife", "Holdout Pistol", "Revolver", ...unready] } });
    const { asked } = table.slash("parry", PARRIED, { answers: ["none"] });
    expect(asked[0].options).toEqual(["Knife", "Holdout Pistol", "none"]);
    expect(table.lost("Ada")).toBe(0);
  });

  test("is not offered with a sword alone", () => {
    expect(duel({ bo: { gear: ["Sword"] } }).slash("parry", PARRIED).asked).toEqual([]);
  });

  test("must reach the attacker, and a pistol uses a round", () => {
    const table = duel({
      bo: { gear: [{ name: "Knife", system: { parriesRanged: true } }, "Holdout Pistol"] },
    });
    const card = table.shoot("parry", [...SHOT, 9, 9, ...SHOT, 6], { range: 10 });
    expect(card.asked[0].options).toEqual(["Holdout Pistol", "none"]);
    expect([table.lost("Ada"), table.report("Bo").weapons[1].loaded]).toEqual([6, 1]);
  });
});

describe("a Lunge on a map", () => {
  const corner = (bo) =>
    duel({
      ada: { at: [1, 1] },
      bo: { at: [3, 1], skills: { spd: 4 }, ...bo },
      walls: [
        [
          [-9, 0],
          [9, 0],
        ],
      ],
    });
  const LUNGED = [7, 7, 5, 5, 5, 5];

  test("goes SPD metres in a direction free of walls and tokens", () => {
    const table = corner();
    const { asked } = table.slash("lunge", LUNGED, { answers: ["south"] });
    expect(asked[0].options).toEqual(["east", "south", "southEast", "southWest", "none"]);
    expect(table.fighter("Bo").place).toMatchObject({ x: 3, y: 5 });
  });

  test("goes away from the attacker when nobody is asked", () => {
    const table = corner({ standing: "lunge" });
    table.slash(undefined, LUNGED);
    expect(table.fighter("Bo").place).toMatchObject({ x: 7, y: 5 });
  });
});
