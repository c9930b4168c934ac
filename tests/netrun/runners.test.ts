import { describe, expect, test } from "vitest";
import { isForGmOnly, maskCard } from "../../src/referee/secrets.ts";
import { faces, red } from "../red/support.ts";
import { clumsyTable } from "../support/clumsy-table.ts";
import { sayLine } from "../support/scenario.ts";
import { hunted, inside, NYX } from "./support.ts";

const RIVAL = { roles: { Netrunner: 4 }, deck: [], side: "hostile" };

describe("a Virus", () => {
  const halfWritten = () => {
    const game = inside([{ file: 0 }, { ice: ["Wisp"] }]);
    game.do("goTo", "2 9", { floor: 2 });
    game.do("virus", "", { changes: ["disable"], targets: ["Wisp"], dv: 10, netActions: 4 });
    game.next("2 9");
    game.next();
    return game;
  };

  test("keeps its DV from one Turn to the next", () => {
    const game = halfWritten();
    expect(game.do("virus", "6").text).toMatch(/Failure[^]*is lost/);
    expect(game.architecture().system.viruses).toEqual([]);
  });

  test("keeps its changes from one Turn to the next", () => {
    const game = halfWritten();
    game.do("virus", "7");
    expect(game.architecture().system.viruses).toMatchObject([{ dv: 11, changes: ["disable"] }]);
    expect(game.order()).toEqual(["A"]);
  });

  test("is removed by a runner who has found it, and beats the total that planted it", () => {
    const game = red({ A: NYX, B: RIVAL }, { net: { floors: [{ file: 0 }] } });
    game.do("jackIn");
    game.do("virus", "7", { dv: 6, netActions: 1 });
    const rival = { actor: "B" };
    game.do("jackIn", "", rival);
    expect(game.refusal("removeVirus", rival)).toMatch(/found no Virus/);
    game.do("pathfinder", "2", rival);
    expect(game.do("removeVirus", "7", rival).text).toMatch(/Failure/);
    expect(game.do("removeVirus", "8", rival).text).toMatch(/is removed/);
  });
});

describe("runner against runner", () => {
  function hitBy(item, dice, deck = []) {
    const game = red(
      { A: { ...NYX, deck: [item] }, B: { ...RIVAL, deck } },
      { net: { floors: [{ file: 0 }, { file: 0 }] } },
    );
    game.do("jackIn");
    game.do("jackIn", "", { actor: "B" });
    return { ...game, ...game.do("attack", `9 2 ${dice}`, { item, targets: ["B"] }) };
  }

  test("DeckKRASH throws the other out", () => {
    expect(hitBy("DeckKRASH", "").report("B").net).toBeNull();
  });

  test("Nervescrub drains three stats by one die", () => {
    expect(hitBy("Nervescrub", "4").text).toMatch(/INT 6 → 2[^]*REF 6 → 2[^]*DEX 6 → 2/);
  });

  test("Poison Flatline destroys a program, and never ICE", () => {
    const { fighter } = hitBy("Poison Flatline", "", ["Killer", "Worm"]);
    const names = fighter("B").items.map(({ name }) => name);
    expect([names.includes("Killer"), names.includes("Worm")]).toEqual([true, false]);
  });

  test("Superglue pins, once a run", () => {
    const game = hitBy("Superglue", "3");
    expect(game.refusal("goTo", { actor: "B", floor: 2 })).toMatch(/pinned/);
    expect(game.refusal("attack", { item: "Superglue", targets: ["B"] })).toMatch(/served on this run/);
  });
});

test("a deck that changes hands keeps its programs, and its DNA Lock has to be cracked", () => {
  const game = red(
    {
      A: { ...NYX, deck: ["Worm"], gear: ["DNA Lock"] },
      B: { ...RIVAL, skills: { "Electronics/Security Tech": 4 } },
    },
    { net: { floors: [{ file: 0 }] } },
  );
  const thief = { actor: "B" };
  game.fighter("B").items = game.fighter("B").items.filter(({ type }) => type !== "cyberdeck");
  game.do("loadDeck", "", { item: "DNA Lock" });
  game.do("give", "", { item: "Standard Cyberdeck", targets: ["B"] });
  expect(game.refusal("jackIn", thief)).toMatch(/DNA Lock locks B out/);
  expect(game.do("crackLock", "7", thief).text).toMatch(/Failure/);
  game.do("crackLock", "8", thief);
  game.do("jackIn", "", thief);
  game.do("rez", "", { ...thief, item: "Worm" });
});

test("a Kraken does not pin a runner who has left", () => {
  const { text } = hunted("Kraken").do("jackOut", "1 1 1", { unsafe: true });
  expect(text).toMatch(/HP 40 → 37/);
  expect(text).not.toMatch(/Pinned/);
});

test("ICE that stops in its own Turn says that it leaves the order", () => {
  const game = hunted("Wisp", ["Killer"]);
  game.do("rez", "", { item: "Killer", targets: ["Wisp"] });
  game.next("9 2 6 6 6 6");
  expect(game.next().text).toMatch(/Killer leaves the order/);
});

describe("what players read", () => {
  function atTheTable() {
    const floors = [{ node: 6 }, { ice: ["Wisp"] }];
    const fighters = { A: NYX, B: { ...RIVAL, deck: ["Worm"] } };
    const table = clumsyTable({ ruleset: "red", fighters, net: { floors, staff: ["B"] } });
    const act = async (actor, action, dice = "", more = {}) =>
      (await table.act({ actor, action, ...more }, { dice: faces(dice) })).card;
    return { table, act };
  }

  test("an NPC's runner is seen only by a player whom they touch", async () => {
    const { act } = atTheTable();
    await act("A", "jackIn");
    const own = await act("A", "control", "3");
    const unseen = [
      await act("B", "jackIn"),
      await act("B", "pathfinder", "5"),
      await act("B", "cloak", "5"),
    ];
    const felt = [await act("B", "control", "9"), await act("B", "zap", "2 9", { targets: ["A"] })];
    expect(unseen.map(isForGmOnly)).toEqual([true, true, true]);
    expect([own, ...felt].map(isForGmOnly)).toEqual([false, false, false]);
  });

  test("a hidden access point does not hide the fight inside", async () => {
    const { table, act } = atTheTable();
    await act("A", "jackIn");
    await act("A", "goTo", "2 9", { choices: { floor: "2" } });
    table.fighter("NET Architecture").hidden = true;
    const card = maskCard(await act("A", "zap", "9 2 3"), { isGm: false, owns: (id) => id === "A" });
    expect(card.parts[0].lines.map(sayLine).join("\n")).toMatch(/Hit[^]*Damage/);
  });
});
