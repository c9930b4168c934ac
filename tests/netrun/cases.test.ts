import { describe, expect, test } from "vitest";
import { generate } from "../../src/rules/red/features/netrun/generator.ts";
import { ScriptedDice } from "../../src/simulation/dice.ts";
import { faces, red, verdict } from "../red/support.ts";
import { hunted, inside, NYX, run } from "./support.ts";

const OPEN = [{ file: 0 }, { file: 0 }];

describe("the turn and the deck", () => {
  test.each([
    [3, 2],
    [4, 3],
    [7, 4],
    [10, 5],
  ])("1. Interface %i gives %i NET Actions", (Netrunner, actions) => {
    expect(inside(OPEN, { roles: { Netrunner } }).left()).toBe(actions);
  });

  test("1. NET Actions replace the Action, and leave the Move Action", () => {
    const game = run(OPEN, { deck: ["Worm"], gear: ["Heavy Pistol"] }, { others: { B: { initiative: 1 } } });
    game.do("jackIn");
    game.do("rez", "", { item: "Worm" });
    game.do("copyFile");
    game.do("goTo", "", { floor: 2 });
    expect(game.left()).toBe(1);
    expect(game.refusal("attack", { item: "Heavy Pistol", targets: ["B"] })).toMatch(/Action/);
    expect(game.refusal("scanner")).toMatch(/Action/);
    expect(game.budget().movement.walk).toBe(12);
  });

  test("2. a Bodyweight Suit adds a slot for hardware only", () => {
    const deck = ["Hellhound", "KRASH Barrier", "Sword", "Worm", "Armor"];
    const bare = red({ A: { ...NYX, deck, gear: ["Range Upgrade"] } });
    expect(bare.refusal("loadDeck", { item: "Range Upgrade" })).toMatch(/no room/);
    const suited = red({ A: { ...NYX, deck, gear: ["Bodyweight Suit", "Shield", "Range Upgrade"] } });
    expect(suited.refusal("loadDeck", { item: "Shield" })).toMatch(/no room/);
    expect(suited.do("loadDeck", "", { item: "Range Upgrade" }).text).toMatch(/8 of 8/);
  });

  test("3. an access point must be within reach, with no wall between", () => {
    const from = (x, deck = [], walls = []) =>
      run(OPEN, { at: [x, 0], deck }, { net: { at: [0, 0] }, walls }).step({ actor: "A", action: "jackIn" })
        .refused;
    expect(from(6)).toBeNull();
    expect(from(7)).toMatch(/7 m away, and this deck reaches 6 m/);
    expect(from(7, ["Range Upgrade"])).toBeNull();
    expect(
      from(
        4,
        [],
        [
          [
            [2, -2],
            [2, 2],
          ],
        ],
      ),
    ).toMatch(/wall/);
  });
});

describe("Interface abilities", () => {
  test("4. a failed check needs a higher bonus", () => {
    const game = inside([{ password: 8 }, { file: 0 }], { deck: ["Worm"] });
    expect(verdict(game.do("backdoor", "4"))).toMatch(/^Failure.*8/);
    expect(game.refusal("backdoor")).toMatch(/needs a higher one/);
    game.do("rez", "", { item: "Worm" });
    expect(verdict(game.do("backdoor", "3"))).toMatch(/^Success.*9/);
    expect([game.architecture().system.opened, game.left()]).toEqual([["1"], 0]);
  });

  test("5. wounds, Luck and the extra die apply", () => {
    expect(verdict(inside([{ file: 14 }], { hp: 19 }).do("eyeDee", "10 1", { luck: 2 }))).toMatch(
      /^Success.*15/,
    );
    expect(verdict(inside([{ file: 6 }]).do("eyeDee", "1 3"))).toMatch(/^Failure.*2/);
  });

  test.each([
    ["3", ["1", "2"]],
    ["4", ["1", "2", "3", "4"]],
    ["6", ["1", "2", "3", "4", "5", "6"]],
  ])("6. Pathfinder with a %s stops at a Password above its total", (die, seen) => {
    const game = inside([{ file: 0 }, { password: 8 }, { file: 0 }, { password: 10 }, ...OPEN]);
    game.do("pathfinder", die);
    expect(game.seen()).toEqual(seen);
  });

  test("19. a Virus is paid for across Turns, and a Cloak hides it", () => {
    const game = inside(
      [{ file: 0 }],
      {},
      { others: { B: { ...NYX, roles: { Netrunner: 5 }, initiative: 1 } } },
    );
    expect(game.do("virus", "", { answers: ["10", "4"] }).text).toMatch(/3 of 4/);
    game.until("A");
    expect(game.do("virus", "7").text).toMatch(/DV 10[^]*A cosmetic change. Removing it is DV 11/);
    expect(game.do("cloak", "8").totals).toEqual([12]);
    game.do("jackOut");
    game.until("B");
    game.do("jackIn", "", { actor: "B" });
    expect(game.do("pathfinder", "7", { actor: "B" }).text).not.toMatch(/Traces/);
    expect(game.do("pathfinder", "8", { actor: "B" }).text).toMatch(/Traces of A: Virus/);
  });
});

describe("Black ICE", () => {
  test("7a. the runner wins a tied Speed check, and the ICE enters at the top", () => {
    const game = hunted("Hellhound", [], {}, "3 5");
    expect([game.hp(), game.line("Hellhound").initiative, game.order()]).toEqual([
      40,
      18,
      ["Hellhound", "A"],
    ]);
  });

  test("7b. ICE that wins the Speed check has its effect at once", () => {
    const game = hunted("Hellhound", [], {}, "4 5 6 6");
    expect(game.report("A")).toMatchObject({ hp: 28, injuries: [] });
    game.next("2 9");
    expect(game.hp()).toBe(26);
  });

  test("8. Armor takes brain damage to 0, and the fire still follows", () => {
    for (const [deck, burns] of [
      [["Armor"], true],
      [["Armor", "Insulated Wiring"], false],
    ]) {
      const game = hunted("Hellhound", deck);
      expect(verdict(game.next("5 6 1 2"))).toMatch(/^Hit.*11.*10/);
      expect([game.hp(), game.burning()]).toEqual([40, burns]);
    }
  });

  test("9. each copy of an Attacker runs once a Round", () => {
    const game = hunted("Hellhound", ["Sword", "Sword"]);
    const targets = ["Hellhound"];
    game.do("attack", "5 7 6 5 4", { item: "Sword", targets });
    expect(game.net().ice).toEqual({ Hellhound: 5 });
    expect(game.refusal("attack", { item: "Sword", targets })).toMatch(/in this Round already/);
    expect(verdict(game.do("attack", "4 7", { item: "Sword 2", targets }))).toMatch(/^Miss.*9.*9/);
    expect(game.do("zap", "6 3 5", { targets }).text).toMatch(/Hellhound derezzed/);
    expect(game.order()).toEqual(["A"]);
  });

  test("10. a Demon counts as ICE for damage, and cannot be escaped by Slide", () => {
    const game = run(OPEN, { deck: ["Banhammer"] }, { net: { demons: ["Imp"] } });
    game.do("jackIn");
    game.do("attack", "5 6 4 4", { item: "Banhammer", targets: ["Imp"] });
    expect(game.ice("Imp").rez.value).toBe(7);
    expect(game.refusal("slide", { floor: 2 })).toMatch(/a Demon cannot be escaped/);
  });

  test("11. Slide must beat PER, once a Turn, and a Skunk's mark hinders it", () => {
    const met = (ice, dice) => {
      const game = inside([...OPEN, { ice }]);
      game.do("goTo", dice, { floor: 3 });
      return game;
    };
    const tied = met(["Hellhound"], "2 9");
    expect(verdict(tied.do("slide", "7 5", { floor: 2 }))).toMatch(/^Failure.*11.*11/);
    expect(tied.refusal("slide", { floor: 2 })).toMatch(/once a Turn/);

    const escaped = met(["Hellhound"], "2 9");
    escaped.do("slide", "8 5", { floor: 2 });
    expect([escaped.net().floor, escaped.ice("Hellhound").at, escaped.order()]).toEqual([2, "3", ["A"]]);

    const marked = met(["Hellhound", "Skunk"], "2 9 9 2");
    expect(verdict(marked.do("slide", "9 5", { floor: 2, targets: ["Hellhound"] }))).toMatch(
      /^Failure.*11.*11/,
    );
  });

  test("12. a Killer picks a rezzed program, and destroys it at 0", () => {
    const destroyed = hunted("Killer", ["Worm", "Armor"], {}, "1 2 9");
    expect(verdict(destroyed.next("2 3 8 2 2 2 1"))).toMatch(/^Hit.*9.*8/);
    expect(destroyed.item("A", "Armor")).toBeUndefined();
    const damaged = hunted("Killer", ["Worm", "Armor"], {}, "1 2 9");
    damaged.next("2 3 8 2 2 1 1");
    expect(damaged.item("A", "Armor").system.rez.value).toBe(1);
  });

  test("13. a Raven strips Armor first, and that copy has served", () => {
    const game = hunted("Raven", ["Armor"]);
    game.next("6 5 4");
    expect([game.hp(), game.net().rezzed]).toEqual([36, []]);
    game.next();
    expect(game.refusal("rez", { item: "Armor" })).toMatch(/derezzed/);
    game.do("switchOff", "", { item: "Armor" });
    expect(game.refusal("rez", { item: "Armor" })).toMatch(/has served on this run/);
  });

  test.each([4, 3])("14. a Wisp leaves 2 NET Actions at Interface %i", (Netrunner) => {
    const game = hunted("Wisp", [], { roles: { Netrunner } });
    game.next("7 2 3");
    game.next();
    expect([game.hp(), game.left()]).toEqual([37, 2]);
  });

  test("15. a Liche drains with one die, and never below 1", () => {
    const game = hunted("Liche", [], { stats: { int: 7, ref: 6, dex: 3 } });
    game.next("5 2 4");
    expect(game.report("A")).toMatchObject({ hp: 40, stats: { int: 3, ref: 2, dex: 1 } });
  });
});

describe("16. leaving", () => {
  function deepIn() {
    const floors = [{ file: 0 }, { ice: ["Hellhound"] }, { ice: ["Raven"] }, { ice: ["Wisp"] }];
    const nyx = { deck: ["Armor", "Sword"], at: [4, 0], roles: { Netrunner: 4 } };
    const game = inside(floors, nyx, { net: { at: [0, 0] } });
    game.do("rez", "", { item: "Armor" });
    game.do("goTo", "2 9", { floor: 2 });
    game.do("slide", "9 2 2 9", { floor: 3 });
    game.do("attack", "9 2 5 5 5", { item: "Sword", targets: ["Raven"] });
    game.do("goTo", "2 9", { floor: 4 });
    game.next("2 9");
    game.next();
    return game;
  }

  test("walking out of reach brings the effect of all ICE that is still rezzed", () => {
    const game = deepIn();
    game.step({ actor: "A", walk: [8, 0], dice: faces("5 4 6") });
    expect([game.hp(), game.burning(), game.net(), game.order()]).toEqual([33, true, null, ["A"]]);
  });

  test("jacking out does no harm, and resets the ICE", () => {
    const game = deepIn();
    game.do("jackOut");
    expect([game.hp(), game.net(), game.order()]).toEqual([40, null, ["A"]]);
    expect(
      game.architecture().items.map(({ system }) => [system.rez.value, system.at, system.prey.fighter]),
    ).toEqual([
      [20, "", ""],
      [15, "", ""],
      [15, "", ""],
    ]);
  });
});

test.each([
  [[], "3 5 4 3", /^Hit.*10.*9/, 33, true, []],
  [["Flak"], "3 5", /^Miss.*8.*9/, 40, false, ["Flak"]],
  [["Shield"], "3 5", /^Hit.*10.*9/, 40, false, []],
])("17. Hellbolt against a runner with %j", (deck, dice, result, hp, burning, rezzed) => {
  const B = { roles: { Netrunner: 5 }, deck: ["Hellbolt"], initiative: 1 };
  const game = inside(OPEN, { deck }, { others: { B } });
  for (const item of deck) game.do("rez", "", { item });
  game.next();
  game.do("jackIn", "", { actor: "B" });
  expect(verdict(game.do("attack", dice, { actor: "B", item: "Hellbolt", targets: ["A"] }))).toMatch(result);
  expect([game.hp(), game.burning(), game.net().rezzed]).toEqual([hp, burning, rezzed]);
});

test("18. a runner takes a turret from an Imp, which then fights for it", () => {
  const others = { Turret: { from: "Turret" }, Guard: { gear: ["Light Armorjack (Body)"], initiative: 1 } };
  const fight = { round: 1, current: "A", order: ["A", "Guard"] };
  const game = run(
    [{ node: 8, links: ["Turret"] }],
    { skills: { "Shoulder Arms": 4 }, roles: { Netrunner: 4 } },
    { others, fight, net: { demons: ["Imp"] } },
  );
  game.do("jackIn");
  expect(verdict(game.do("control", "7"))).toMatch(/^Success.*11/);
  const shot = { device: "Turret", targets: ["Guard"], range: 20 };
  expect(verdict(game.do("operateDevice", "6 3 3 4 4 5", shot))).toMatch(/^Hit.*16.*15/);
  expect(game.report("Guard")).toMatchObject({ hp: 32, sp: { body: 10 } });
  expect(game.refusal("operateDevice", shot)).toMatch(/operated in this Turn/);
  game.next();
  expect(game.next("8 6 4 2").text).toMatch(/Imp cannot retake the node.*11.*11[^]*^Hit.*9.*8/m);
  expect(game.hp()).toBe(38);
});

test("20. the generator rerolls repeats, and fills the main path first", () => {
  const dice = new ScriptedDice(faces("2 2 2  7 3  2 2 5  2 3 3  3 4 4  4 2 2  3 3 4  4 4 4"), "dice");
  const { floors, ice } = generate(red({}).arena, dice, { difficulty: "standard" });
  dice.finish();
  const on = (id) => ice.filter(({ system }) => system.floor === id).map(({ name }) => name);
  expect(
    floors.map(({ id, parent, kind, dv }) => [parent, kind === "ice" ? on(id).join() : `${kind} ${dv}`]),
  ).toEqual([
    ["", "password 6"],
    ["1", "Wisp"],
    ["2", "Hellhound"],
    ["3", "node 8"],
    ["4", "file 8"],
    ["2", "password 8"],
  ]);
});
