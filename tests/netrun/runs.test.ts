import { describe, expect, test } from "vitest";
import { maskCard } from "../../src/referee/secrets.ts";
import { deepestFloors } from "../../src/rules/red/derive/floors.ts";
import { generate } from "../../src/rules/red/features/netrun/generator.ts";
import { WHOLE_RED } from "../../src/rules/red/whole.ts";
import { readCatalogue } from "../../tools/build/sources.ts";
import { ICE_PACKS } from "../../tools/build/system.ts";
import { faces, red } from "../red/support.ts";
import { clumsyTable } from "../support/clumsy-table.ts";
import { storedState } from "../support/memory-world.ts";
import { sayLine } from "../support/scenario.ts";
import { hunted, inside, NYX, run } from "./support.ts";

const NET = "NET Architecture";

describe("effects", () => {
  test("a Giant throws the runner out past the other ICE, unless a KRASH Barrier stops it", () => {
    const meetGiant = (deck, dice) => {
      const game = inside([{ file: 0 }, { ice: ["Wisp"] }, { ice: ["Giant"] }], { deck });
      game.do("goTo", "2 9", { floor: 2 });
      game.do("goTo", dice, { floor: 3 });
      return [game.hp(), game.net()?.floor];
    };
    expect(meetGiant([], "9 2 1 1 1 4")).toEqual([33, undefined]);
    expect(meetGiant(["KRASH Barrier"], "9 2 1 1 1")).toEqual([37, 3]);
  });

  test("a Kraken's pin lasts through the runner's next Turn, and lets her go up", () => {
    const game = hunted("Kraken", [], {}, "9 2 1 1 1");
    game.next("2 9");
    game.next();
    expect(game.refusal("goTo", { floor: 3 })).toMatch(/pinned/);
    expect(game.refusal("jackOut")).toMatch(/pinned/);
    game.do("goTo", "", { floor: 1 });
    game.next("2 9");
    game.next();
    game.do("jackOut");
  });

  test("a Backup Drive keeps what an Asp destroys, and an Action brings it back", () => {
    const game = hunted("Asp", ["Backup Drive", "Sword"]);
    game.next("9 2");
    game.next();
    expect(game.refusal("attack", { item: "Sword" })).toMatch(/not installed/);
    game.do("restoreBackup");
    expect(game.item("A", "Sword").system.backedUp).toBe(false);
  });

  test("a runner's own Killer joins the order and hunts the ICE that it is set on", () => {
    const game = hunted("Wisp", ["Killer"]);
    game.do("rez", "", { item: "Killer", targets: ["Wisp"] });
    expect(game.order()).toEqual(["Killer", "Wisp", "A"]);
    expect(game.next("9 2 6 6 6 6").text).toMatch(/Wisp is destroyed/);
    expect(game.order()).toEqual(["Killer", "A"]);
  });

  test("a runner who asked is asked about Luck before each Speed check", () => {
    const game = inside([{ file: 0 }, { ice: ["Wisp", "Wisp"] }], { system: { netLuck: true } });
    const { asked } = game.do("goTo", "5 4 5 5", { floor: 2, answers: ["1", "0"] });
    expect([asked.length, game.hp(), game.report("A").luck]).toEqual([2, 40, 5]);
  });

  test("with no Virtuality the body is unconscious until the run ends", () => {
    const game = run([{ file: 0 }]);
    game.fighter("A").items = game.fighter("A").items.filter(({ name }) => name !== "Virtuality Goggles");
    game.do("jackIn");
    expect(game.report("A").conditions).toEqual(["unconscious"]);
    game.do("jackOut");
    expect(game.report("A").conditions).toEqual([]);
  });

  test("a Virus disables an ICE for later runs", () => {
    const game = red({ A: NYX }, { net: { floors: [{ ice: ["Wisp"] }] } });
    game.do("jackIn", "2 9");
    game.do("virus", "9", { changes: ["disable"], targets: ["Wisp"] });
    game.do("jackOut");
    expect(game.do("jackIn").text).not.toMatch(/wakes/);
  });
});

describe("the room", () => {
  const yard = (net) =>
    run(
      [{ node: 6, links: ["Gun"] }],
      { at: [0, 2] },
      {
        others: { Gun: { from: "Turret", at: [20, 2] } },
        fight: { round: 1, current: "A", order: ["A"] },
        net: { at: [0, 0], ...net },
      },
    );

  test("a turret that nobody holds fights alone, and leaves the order when it is taken", () => {
    const game = yard();
    game.do("jackIn");
    expect(game.order()).toEqual(["Gun", "A"]);
    game.next("5 1 1 1 1 1");
    expect(game.hp()).toBe(35);
    game.next();
    game.do("control", "9");
    expect(game.order()).toEqual(["A"]);
  });

  test("a Demon waits for the GM who has taken over", () => {
    const game = yard({ demons: ["Imp"], manual: true });
    game.do("jackIn");
    expect(game.next().text).toBe("");
    game.do("takeOver", "9 2 3", { actor: "Imp", targets: ["A"] });
    expect(game.hp()).toBe(37);
  });

  test("a device that has been deleted costs nothing to try", () => {
    const game = yard();
    game.do("jackIn");
    game.do("control", "9");
    game.arena.fighters.delete("Gun");
    expect(game.refusal("operateDevice")).toMatch(/no longer on the map/);
  });

  test("Scanner reveals the access points that the GM ticks", () => {
    const game = red({ A: { ...NYX, at: [0, 2] } }, { net: { floors: [{ file: 0 }], at: [0, 0] } });
    const net = game.fighter(NET);
    net.fixtures = [{ id: "panel", kind: "token", state: "hidden", place: net.place }];
    expect(game.refusal("jackIn")).toMatch(/knows of no access point/);
    game.do("scanner", "5");
    game.do("jackIn");
  });
});

describe("slips", () => {
  test("a deleted architecture ends the run with no harm, and takes its ICE from the tracker", () => {
    const game = hunted("Hellhound", ["Worm"]);
    game.arena.fighters.delete(NET);
    expect(game.do("check", "5", { skill: "Perception" }).text).toMatch(/architecture is gone/);
    expect([game.hp(), game.order(), game.item("A", "Worm").system.on]).toEqual([40, ["A"], false]);
  });

  test("a copy of a runner's token is not jacked in", () => {
    const game = inside([{ file: 0 }]);
    game.arena.fighters.set("Copy", { ...structuredClone(game.fighter("A")), id: "Copy", name: "Copy" });
    game.do("pathfinder", "5");
    expect([game.net("Copy"), game.net().floor]).toEqual([null, 1]);
  });

  test("a Demon does not take the first Turn of a combat that began before initiative", async () => {
    const net = { floors: [{ file: 0 }], demons: ["Imp"] };
    const table = clumsyTable({ ruleset: "red", fighters: { B: {}, A: NYX }, net });
    table.arena.fight = { id: "fight", round: 0, current: null, order: ["B", "A"], state: {} };
    await table.moveTo(1, 0);
    await table.rollAll({ dice: faces("2 9") });
    await table.act({ actor: "A", action: "jackIn" }, { by: "A" });
    await table.tell({ kind: "tracker" });
    expect([table.arena.fight.order.length, table.turn()]).toEqual([3, "1 A"]);
  });

  test("Amend of an old card brings in no second line for ICE whose line was deleted", async () => {
    const fighters = { A: { ...NYX, initiative: 17 }, B: { initiative: 9 } };
    const table = clumsyTable({ ruleset: "red", fighters, net: { floors: [{ file: 0 }], demons: ["Imp"] } });
    table.arena.fight = { id: "fight", round: 0, current: null, order: ["A", "B"], state: {} };
    await table.moveTo(1, 0);
    await table.act({ actor: "A", action: "jackIn" });
    const { card } = await table.act({ actor: "A", action: "pathfinder" }, { dice: [5] });
    await table.remove(table.arena.fight.order[0]);
    await table.next();
    const order = [...table.arena.fight.order];
    expect(order).toHaveLength(3);
    const { refused } = await table.amend(card, { modifiers: [{ label: "", value: 0 }] });
    expect([refused, table.arena.fight.order]).toEqual([null, order]);
  });

  async function atTheTable() {
    const floors = [{ password: 8 }, { ice: ["Hellhound"] }, { file: 13, label: "Payroll" }];
    const fighters = { A: { ...NYX, initiative: 17 } };
    const table = clumsyTable({ ruleset: "red", fighters, net: { floors } });
    table.arena.fight = { id: "fight", round: 0, current: null, order: ["A"], state: {} };
    await table.moveTo(1, 0);
    const act = (action, dice = "", choices = {}) =>
      table.act({ actor: "A", action, choices }, { by: "A", dice: faces(dice) });
    return { table, act };
  }

  test("Undo of meeting a Hellhound takes back its Turn, the fire, the map and the tracker", async () => {
    const { table, act } = await atTheTable();
    await act("jackIn");
    await act("backdoor", "9");
    const before = storedState(table.arena);
    const { card } = await act("goTo", "9 2 3 3", { floor: "2" });
    await table.next({ dice: faces("9 2 1 1") });
    expect(table.fighter("A").system.hp.value).toBe(30);
    expect((await table.undo(card)).refused).toBeNull();
    expect(storedState(table.arena)).toEqual(before);
  });

  test("a player's cards and refusals give no DV, no REZ and no floor that is not earned", async () => {
    const { table, act } = await atTheTable();
    await act("jackIn");
    const refusals = [await act("goTo", "", { floor: "3" }), await act("zap", "", { target: "Hellhound" })];
    await act("backdoor", "9");
    await act("goTo", "2 9", { floor: "2" });
    await act("zap", "9 2 3");
    const read = (viewer) =>
      [...table.cards.values()]
        .flatMap((card) => maskCard(card, viewer).parts.flatMap(({ lines }) => lines.map(sayLine)))
        .join("\n");
    expect(read({ isGm: true, owns: () => true })).toMatch(/DV 8[^]*REZ/);
    expect(read({ isGm: false, owns: (id) => id === "A" })).not.toMatch(/DV|REZ|Payroll/);
    expect(refusals.map(({ refused }) => refused)).toEqual([
      "The Password on this floor blocks the way down.",
      "There is nothing on this floor to attack.",
    ]);
  });
});

test("every size of generated architecture has that many floors, and one deepest", () => {
  const { arena } = red({});
  let turn = 0;
  const dice = { roll: (sides) => 1 + (Math.floor(++turn * turn * 0.618) % sides) };
  for (let floors = 1; floors <= 18; floors++) {
    for (const branches of [0, 1, 2, 5]) {
      const made = generate(arena, dice, { difficulty: "advanced", floors, branches }).floors;
      expect([made.length, deepestFloors(made).length]).toEqual([floors, 1]);
    }
  }
});

test("the packs hold together with no ICE or Demon in them", () => {
  const { items, actors } = readCatalogue(WHOLE_RED, ICE_PACKS);
  const types = [...items, ...actors.flatMap((actor) => actor.items)].map(({ type }) => type);
  expect(types).toContain("program");
  expect(types.filter((type) => type === "blackIce" || type === "demon")).toEqual([]);
});

test.each([
  [{ net: { floors: [{ password: 8, file: 6 }] } }, {}, /net.floors\[0\].*exactly one of/],
  [{ net: { floors: [{ ice: ["Helhound"] }] } }, {}, /did you mean "Hellhound"/],
  [{}, { deck: ["Giant", "Giant", "Giant", "Giant"] }, /takes 8 slots/],
  [{}, { deck: ["Heavy Pistol"] }, /not of the type program/],
])("a mistake in a scenario's run is named (%#)", (envelope, runner, message) => {
  expect(() => red({ A: runner }, envelope)).toThrow(message);
});

test.each(["damage", "heal"])("the GM's %s is refused for an ICE's line in the tracker", (action) => {
  const game = hunted("Wisp");
  expect(game.refusal(action, { actor: game.line("Wisp").id, amount: 3 })).toMatch(/line in the tracker/);
});
