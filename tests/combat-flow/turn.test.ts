import { describe, expect, test } from "vitest";
import { duel, fighter } from "./duel.ts";

const used = (table) =>
  table
    .budget()
    .parts.slice(0, 2)
    .map(({ spent }) => spent);
const stowed = (name) => ({ name, held: false });

test.each([
  ["sprint", {}, [true, false]],
  ["hustle", {}, [false, true]],
  ["takeCover", {}, [false, true]],
  ["dropProne", {}, [false, true]],
  ["stow", { item: "Sword" }, [false, true]],
  ["throw", { item: "Sword", dice: [1, 1] }, [true, false]],
  ["interact", {}, [false, false]],
  ["sneak", {}, [false, false]],
  ["taunt", { targets: ["Bo"], dice: [1, 1, 1, 1] }, [false, false]],
  ["check", { skill: "ath", dice: [1, 1] }, [false, false]],
])("%s uses the Action and Bonus Action as listed", (action, more, spent) => {
  const table = duel({ fight: true });
  expect(table.act(action, more).refused).toBeNull();
  expect(used(table)).toEqual(spent);
  expect(table.nextRound().lines).toEqual([]);
  expect(used(table)).toEqual([false, false]);
});

test("outside a combat nothing is budgeted", () => {
  const table = duel();
  const refusals = ["sprint", "sprint", "interact", "interact"].map((action) => table.act(action).refused);
  expect([...refusals, table.act("move", { metres: 99 }).refused]).toEqual(Array(5).fill(null));
});

test("Interact is once a turn, and says what was done", () => {
  const table = duel({ fight: true });
  expect(table.act("interact", { what: "Opens the hatch" }).text).toContain("Opens the hatch");
  expect(table.act("interact").refused).toBe("Interact can be done only once a turn.");
});

test("an unknown action is refused by name", () => {
  expect(duel().act("toString").refused).toBe("Ada has no action called “toString”.");
});

describe("Reload", () => {
  const empty = (name) => duel({ fight: true, ada: { gear: [{ name, loaded: 0 }] } });

  test.each([
    ["Revolver", undefined, 6, [true, false]],
    ["Machine Pistol", undefined, 18, [false, true]],
    ["Holdout Pistol", undefined, 2, [false, true]],
    ["Holdout Pistol", "action", 2, [true, false]],
  ])("fills a %s at its own cost (asked: %s)", (item, cost, rounds, spent) => {
    const table = empty(item);
    table.act("reload", { item, cost });
    expect([table.report("Ada").weapons[0].loaded, used(table)]).toEqual([rounds, spent]);
  });

  test("falls back on the Action when the weapon takes either", () => {
    const table = empty("Holdout Pistol");
    table.act("hustle");
    table.act("reload", { item: "Holdout Pistol" });
    expect(used(table)).toEqual([true, true]);
  });

  test("is refused at the wrong cost, when full, and with no magazine", () => {
    expect(empty("Revolver").act("reload", { item: "Revolver", cost: "bonus" }).refused).toContain(
      "It can be: action",
    );
    expect(duel().act("reload", { item: "Revolver" }).refused).toBe("Revolver is already full.");
    expect(duel().act("reload", { item: "Sword" }).refused).toBe("Sword has no magazine.");
  });
});

describe("Draw or Stow", () => {
  test("one Bonus Action serves each hand once", () => {
    const table = duel({ fight: true, ada: { gear: ["Revolver", stowed("Knife"), stowed("Sword")] } });
    expect(table.act("stow", { item: "Revolver" }).refused).toBeNull();
    expect(table.act("draw", { item: "Knife" }).refused).toBeNull();
    expect(table.act("draw", { item: "Sword" }).refused).toContain("too few hands left this turn");
  });

  test("a two-handed weapon takes both hands to stow", () => {
    const table = duel({ fight: true, ada: { gear: ["Rifle", stowed("Knife")] } });
    table.act("stow", { item: "Rifle" });
    expect(table.act("draw", { item: "Knife" }).refused).toContain("too few hands left this turn");
  });

  test.each([
    ["draw", "Rifle", "Not enough free hands: Rifle takes 2, with 1 free."],
    ["draw", "Knife", "Knife is already in hand."],
    ["stow", "Rifle", "Rifle is already stowed."],
    ["stow", "Cyberarm", "Cyberarm is not something to draw or stow."],
  ])("%s %s is refused", (action, item, reason) => {
    expect(
      duel({ ada: { gear: ["Knife", "Cyberarm", stowed("Rifle")] } }).act(action, { item }).refused,
    ).toBe(reason);
  });
});

describe("movement", () => {
  test("may be split, and is halved while prone", () => {
    const table = duel({ fight: true, ada: { statuses: ["prone"] } });
    table.act("sprint");
    table.act("move", { metres: 4 });
    expect(table.act("move", { metres: 3 }).refused).toBe("Ada has 2 m of movement left.");
  });

  test("while sneaking keeps all of a Sprint, and cannot become a sneak after the fact", () => {
    const table = duel({ fight: true, ada: { statuses: ["sneaking"] } });
    expect(table.budget().movement).toEqual({ walk: 2, run: 14 });
    table.act("stopSneaking");
    table.act("move", { metres: 3 });
    expect(table.act("sneak").refused).toContain("already moved too far");
  });

  test("from cover is refused, though attacking is not", () => {
    const table = duel({ fight: true });
    table.act("takeCover");
    for (const card of [table.act("sprint"), table.act("move", { metres: 1 })])
      expect(card.refused).toBe("Ada must leave cover before moving.");
    expect(table.act("takeCover").refused).toBe("Ada is already In Cover.");
    expect(table.shoot("none", [1, 1, 1]).refused).toBeNull();
  });

  test("dragging a token out of cover pays the Bonus Action, or says that it could not", () => {
    const table = duel({ fight: true, ada: { at: [1, 1], statuses: ["inCover"] } });
    expect(table.step({ actor: "Ada", walk: [3, 1] }).text).toContain("spends the Bonus Action");
    expect([table.report("Ada").conditions, used(table)]).toEqual([[], [false, true]]);
    table.act("takeCover", { waived: true });
    expect(table.step({ actor: "Ada", walk: [5, 1] }).text).toContain("no Bonus Action to pay for it");
  });

  test("a drag is silent until it goes too far", () => {
    const table = duel({ fight: true, ada: { at: [1, 1] } });
    expect(table.step({ actor: "Ada", walk: [5, 1] }).lines).toEqual([]);
    expect(table.step({ actor: "Ada", walk: [7, 1] }).text).toBe("Ada has moved 1 m too far.");
  });
});

describe("Taunt", () => {
  test("is once a turn, and its reminder lasts until the NPC's next turn ends", () => {
    const table = duel({ fight: true });
    table.act("taunt", { targets: ["Bo"], dice: [8, 8, 1, 1] });
    expect(table.act("taunt", { targets: ["Bo"] }).refused).toBe("Taunt can be done only once a turn.");
    expect(table.next().text).toBe("Bo is more likely to go for Ada.");
    table.next();
    expect(table.report("Bo").conditions).toEqual([]);
  });

  test("cannot be aimed at a player's character", () => {
    expect(duel({ bo: { player: true } }).act("taunt", { targets: ["Bo"] }).refused).toContain("Only an NPC");
  });
});

test("initiative is SPD-d-REF, with ties to the higher REF and then to a reroll", () => {
  const table = duel({ ada: { traits: { ref: 3 } }, others: { Cy: fighter() } });
  table.step({ tracker: "initiative", dice: [4, 4, 4, 4, 4, 4, 1, 1, 2, 2] });
  expect(table.arena.fight.order).toEqual(["Cy", "Bo", "Ada"]);
});

test("a check takes its skill's usual trait and must exceed the DC, unless told otherwise", () => {
  const table = duel();
  expect(table.act("check", { skill: "aid", dice: [6, 6] }).text).toMatch(
    /AID-d-INT 2d8[^]*Failure 12 vs 12/,
  );
  const card = table.act("check", {
    skill: "aid",
    trait: "tech",
    dv: 5,
    edge: "advantage",
    dice: [1, 1, 3, 3],
  });
  expect(card.text).toMatch(/AID-d-TECH 2d6[^]*Success 6 vs 5/);
});
