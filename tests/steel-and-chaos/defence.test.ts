import { describe, expect, test } from "vitest";
import { attempt } from "../../src/rules/core/engine/attempt.ts";
import { ScriptedDice } from "../../src/simulation/dice.ts";
import { sayLine } from "../support/scenario.ts";
import { duel, ones, resolving, TWO_PISTOLS, TWO_SWORDS, withUsed } from "./cast.ts";

const PAIRED = { paired: true, gear: TWO_SWORDS, melee: { sword: {} } };

function optionsAgainst(weapon, kay) {
  const dice = [10, ...ones(weapon === "Pistol" ? 3 : 2)];
  return resolving("Foe", { kay }).attacked(weapon, dice, { answers: ["none"] }).asked[0].labels;
}

describe("the choice", () => {
  test("each option shows its bonus and its cost", () => {
    expect(optionsAgainst("Sword", { autoDodge: 1 })).toEqual([
      "Parry +8 (free)",
      "Automatic dodge +4 (free)",
      "Dodge +6 (1 action)",
      "Strike back (1 action)",
      "Take it",
    ]);
  });

  test("an untrained parry costs an action, and only a dodge can borrow one", () => {
    expect(optionsAgainst("Sword", { handToHand: false })[0]).toBe("Parry +8 (1 action)");
    expect(optionsAgainst("Sword", { handToHand: false, ...withUsed(5) })).toEqual([
      "Dodge +6 (borrows an action)",
      "Take it",
    ]);
  });

  test("nobody borrows more than one round's actions", () => {
    const table = resolving("Foe", { kay: withUsed(10) });
    expect(table.attacked("Pistol", [10, ...ones(3)]).asked).toEqual([]);
    table.act("endRound");
    expect(table.left()).toBe(0);
  });

  test("parrying a shot takes a shield or permission, and no training counts", () => {
    const bonuses = { parry: { handToHand: 3, physical: 2, other: 1 } };
    expect(optionsAgainst("Pistol", { bonuses })[0]).toBe("Dodge −1 (1 action)");
    expect(optionsAgainst("Pistol", { bonuses, parriesShots: true })[0]).toBe("Parry +0 (free)");
    expect(optionsAgainst("Pistol", { bonuses, gear: ["Shield"] })[0]).toBe("Parry +0 (free)");
  });

  test("a house rule makes the roll against gunfire a bare d20", () => {
    const table = duel({ houseRules: { straightRolls: "bare" } });
    expect(table.attacked("Pistol", [14, 14], { feet: 61, answers: ["dodge"] }).text).toContain(
      "Dodged 14 vs 14",
    );
  });

  test("an NPC's options show no numbers", () => {
    const { asked } = duel({ foe: { defence: "ask" } }).attack("Sword", [5, 19]);
    expect(asked[0].labels).toEqual(["Parry", "Dodge", "Strike back", "Take it"]);
  });

  test.each([
    ["usual", "Sword", [2, 19], "Parried", 4],
    ["usual", "Pistol", [5, ...ones(3)], "Hit", 4],
    ["best", "Pistol", [5, 19], "Dodged", 3],
  ])("an NPC on the standing choice %s answers a %s unasked", (defence, weapon, dice, verdict, left) => {
    const table = resolving("Kay", { foe: { defence } });
    expect(table.attack(weapon, dice)).toMatchObject({ asked: [], text: expect.stringContaining(verdict) });
    expect(table.left("Foe")).toBe(left);
  });

  test("a defense declared ahead needs no prompt", () => {
    const { asked, text } = duel().attacked("Sword", [10, 4], { reactions: { Kay: "dodge" } });
    expect([asked, text]).toEqual([[], expect.stringContaining("Dodged 10 vs 10")]);
  });

  test("an attack that cannot be seen coming allows only the natural 20, and no roll with impact", () => {
    const { asked } = duel().attacked("Club", [10, 1, 1], { unseen: true });
    expect(asked.map(({ options }) => options)).toEqual([["naturalTwenty", "none"]]);
  });

  test.each([
    [
      "can no longer pay",
      (table) => (table.fighter("Kay").system.round = { fight: "fight", number: 1, used: 10 }),
      [1, 1],
      "no longer possible",
    ],
    ["is gone", (table) => table.arena.fighters.delete("Kay"), [], "no longer there"],
  ])("an answer from a defender who %s is settled as things now stand", (_, meanwhile, dice, line) => {
    const table = resolving("Foe");
    const play = (trigger, faces) =>
      attempt(table.arena.ruleset, table.arena, trigger, new ScriptedDice(faces, "")).outcome;
    const { prompt } = play(
      { order: { actor: "Foe", action: "attack", item: "Sword", targets: ["Kay"], choices: {} } },
      [10],
    );
    meanwhile(table);
    const memo = JSON.parse(JSON.stringify(prompt.memo));
    expect(sayLine(play({ memo, answers: [["dodge"]] }, dice).lines[0])).toContain(line);
  });
});

describe("the roll", () => {
  test("a natural 20 answers a natural 20, whatever the totals", () => {
    const table = duel({ foe: { bonuses: { strike: 15 } } });
    expect(table.attacked("Sword", [20, 20], { answers: ["parry"] }).text).toContain("Parried");
  });

  test("a shield takes the shot that it parries, and no other", () => {
    const table = duel({ kay: { gear: ["Shield"] }, foe: { gear: ["Laser Pistol", "Pistol"] } });
    table.attacked("Laser Pistol", [10, 15, 6, 6], { answers: ["parry"] });
    table.attacked("Pistol", [10, ...ones(3)], { answers: ["none"] });
    expect(table.report("Kay")).toMatchObject({ armor: [{ body: 18 }], sdc: 17 });
  });

  test.each([
    ["a dodge", {}, "dodge"],
    ["a paired parry", PAIRED, "parry"],
  ])("%s stops both blades of a twin strike", (_, kay, answer) => {
    const table = duel({ kay, foe: PAIRED });
    table.attacked("Sword", [10, 15], { mode: "twin", answers: [answer] });
    expect(table.report("Kay").sdc).toBe(20);
  });

  test("each of two guns is defended by itself", () => {
    const table = resolving("Foe", { foe: { gear: TWO_PISTOLS } });
    table.attacked("Pistol", [19, 18, 19, 2, ...ones(3)], { mode: "dual", answers: ["dodge", "dodge"] });
    expect([table.left(), table.report("Kay").sdc]).toEqual([3, 17]);
  });

  test("rolling with impact costs an action, and is not offered when the blow does nothing", () => {
    const table = resolving("Foe");
    table.attacked("Club", [15, 1, 4, 4, 15], { answers: ["parry", "roll"] });
    expect([table.left(), table.report("Kay").sdc]).toEqual([4, 16]);
    const armored = duel({ kay: { gear: ["Light M.D.C. Armor"] } });
    expect(armored.attacked("Club", [15, 4, 4], { answers: ["none"] }).asked).toHaveLength(1);
  });
});

describe("a simultaneous attack", () => {
  test("both blows land undefended, even when the first is fatal", () => {
    const table = resolving("Foe", { kay: { sdc: 0, hp: 1 }, foe: { defence: "best" } });
    const { asked } = table.attacked("Club", [10, 5, 4, 4, 3, 3], { answers: ["counter"] });
    expect([asked.length, table.report("Kay").hp, table.lost(), table.left()]).toEqual([1, -7, 9, 4]);
  });

  test("a shot is answered with a gun that is loaded and in range", () => {
    const table = duel({
      kay: { gear: ["Pistol", { name: "Laser Pistol", loaded: 0 }, "Hunting Rifle"] },
      foe: { gear: ["Assault Rifle"] },
    });
    table.attacked("Assault Rifle", [10, 6, ...ones(9)], { feet: 200, answers: ["counter"] });
    expect([table.lost(), table.report("Kay").guns.map(({ loaded }) => loaded)]).toEqual([5, [15, 0, 4]]);
  });

  test("a Paired defender still parries with the other weapon", () => {
    const table = duel({ kay: PAIRED });
    table.attacked("Sword", [10, 5, 10, 3, 3], { answers: ["counterParry"] });
    expect([table.report("Kay").sdc, table.lost()]).toEqual([20, 9]);
  });

  test("so does a Paired attacker who struck with one", () => {
    const table = duel({ foe: { ...PAIRED, defence: "free" } });
    table.attacked("Sword", [10, 5, 1, 1, 15], { answers: ["counter"] });
    expect([table.report("Kay").sdc, table.lost()]).toEqual([18, 0]);
  });
});
