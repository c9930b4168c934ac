import { describe, expect, test } from "vitest";
import { scenario } from "../support/scenario.ts";
import { foe, hero, skirmish, square } from "./skirmish.ts";

test("banked AP sets the next turn's AP", () => {
  const game = scenario({ ruleset: "redmenace", fighters: { Ada: hero("Duelist") } });
  const spendable = ["Guard", "Recover", "Interact"];
  game.step({ tracker: "start" });
  const starts = [game.report("Ada").ap];
  for (const spent of [1, 0, 0, 2, 3]) {
    for (const move of spendable.slice(0, spent)) game.step({ actor: "Ada", move });
    game.step({ tracker: "next" });
    starts.push(game.report("Ada").ap);
  }
  expect(starts).toEqual([2, 3, 4, 4, 3, 2]);
});

test.each([
  { shows: "equalling Defense hits", face: 12, guard: false, totals: [15, 15], hp: 4 },
  { shows: "one under Defense misses", face: 11, guard: false, totals: [14, 15], hp: 5 },
  { shows: "Guard turns a hit into a miss", face: 16, guard: true, totals: [19, 20], hp: 5 },
])("$shows", ({ face, guard, totals, hp }) => {
  const game = skirmish({ Bo: foe("Defender"), Ada: hero("Duelist") });
  if (guard) game.use("Bo", "Guard");
  game.next();
  expect(game.use("Ada", "Attack", "Bo", { type: "melee", dice: [face] }).totals).toEqual(totals);
  expect(game.hp("Bo")).toBe(hp);
});

test("a move is repeated only with Double Time, which costs its own AP too", () => {
  const game = skirmish({ Ada: hero("Duelist", { ap: 3, moves: ["Double Time"] }), Bo: foe("Defender") });
  game.use("Ada", "Attack", "Bo", { dice: [12] });
  expect(game.tryTo("Ada", "Attack", "Bo").refused).toBe("Ada has already used Attack this turn.");
  game.use("Ada", "Attack", "Bo", { again: true, dice: [12] });
  expect([game.ap("Ada"), game.hp("Bo")]).toEqual([0, 3]);
});

test("a natural 20 is no automatic hit", () => {
  const game = skirmish({
    Bo: foe("Defender"),
    Cy: foe("Healer", { moves: ["Guardian"] }),
    Ada: hero("Saboteur"),
  });
  game.use("Bo", "Guard");
  game.next();
  game.use("Cy", "Guardian", "Bo");
  game.next();
  expect(game.use("Ada", "Attack", "Bo", { type: "ranged", dice: [20] }).totals).toEqual([21, 22]);
  expect(game.hp("Bo")).toBe(5);
});

test("a Challenge helps the Duelist and hinders everyone else", () => {
  const game = skirmish({ Ada: hero("Duelist", { ap: 3 }), Mo: hero("Marksman"), Sy: foe("Scoundrel") });
  game.use("Ada", "Challenge", "Sy");
  expect(game.use("Ada", "Attack", "Sy", { type: "melee", dice: [9] }).totals).toEqual([13, 13]);
  game.next();
  expect(game.use("Mo", "Attack", "Sy", { type: "ranged", dice: [14] }).totals).toEqual([12, 13]);
  game.next();
  expect(game.use("Sy", "Attack", "Mo", { type: "ranged", dice: [14] }).totals).toEqual([11, 12]);
  expect([game.hp("Sy"), game.hp("Mo")]).toEqual([2, 3]);
});

describe("Fatal Clash", () => {
  const clash = (rest) => {
    const game = skirmish({ Ada: hero("Duelist", { ap: 2 }), Bo: foe("Defender") });
    const { totals } = game.use("Ada", "Fatal Clash", "Bo", rest);
    return { totals, hp: [game.hp("Ada"), game.hp("Bo")], ap: game.ap("Ada") };
  };

  test("a tie costs each 1", () => {
    expect(clash({ dice: [10, 11] })).toEqual({ totals: [13, 13], hp: [3, 4], ap: 1 });
  });

  test("a reroll replaces the tie and its damage", () => {
    expect(clash({ dice: [10, 11, 15, 4], answers: ["reroll"] })).toEqual({
      totals: [13, 13, 18, 6],
      hp: [4, 3],
      ap: 0,
    });
  });
});

describe("Parry", () => {
  const duel = () => skirmish({ Bo: foe("Defender"), Ada: hero("Duelist", { ap: 2, moves: ["Parry"] }) });

  test("beating the attack cancels its damage and buys a counter at +2, out of the bank", () => {
    const game = duel();
    const { totals } = game.use("Bo", "Attack", "Ada", {
      type: "melee",
      dice: [13, 13, 10],
      answers: ["Parry", "Parry"],
    });
    expect(totals).toEqual([15, 14, 16, 15, 15]);
    expect([game.hp("Ada"), game.hp("Bo"), game.ap("Ada")]).toEqual([4, 4, 0]);
    game.next();
    expect(game.ap("Ada")).toBe(2);
  });

  test("a tie fails", () => {
    const game = duel();
    game.use("Bo", "Attack", "Ada", { type: "melee", dice: [13, 12], answers: ["Parry"] });
    expect(game.hp("Ada")).toBe(3);
  });

  test("it is not offered against a move that costs more than the bank, but Unbroken is", () => {
    const game = skirmish({
      Ada: hero("Duelist", { moves: ["Power Attack"] }),
      Bo: foe("Defender", { ap: 2, moves: ["Parry"] }),
    });
    const { asked } = game.use("Ada", "Power Attack", "Bo", { dice: [15], answers: ["Unbroken"] });
    expect(asked.map(({ options }) => options)).toEqual([["Unbroken", "none"]]);
    expect([game.hp("Bo"), game.ap("Bo")]).toEqual([4, 1]);
    game.next();
    expect(game.ap("Bo")).toBe(3);
  });
});

test.each([
  { face: 6, hp: 5, lostMoves: [], woundState: "unhurt" },
  { face: 5, hp: 3, lostMoves: [], woundState: "hurt" },
  { face: 4, hp: 3, lostMoves: ["Unbroken"], woundState: "hurt" },
  { face: 3, hp: 1, lostMoves: ["Unbroken"], woundState: "hurt" },
  { face: 2, hp: 1, lostMoves: ["Hold the Line", "Unbroken"], woundState: "hurt" },
  { face: 1, hp: 0, lostMoves: [], woundState: "out" },
])("Massive Damage of $face leaves $hp HP of 5", ({ face, ...result }) => {
  const game = skirmish({ Bo: foe("Defender", { hp: 1, ap: 0 }) });
  game.step({ actor: "Bo", action: "damage", amount: 2, dice: [face] });
  expect(game.report("Bo")).toMatchObject(result);
});

test("Urgent Care keeps the better die, and half rounds up", () => {
  const game = skirmish({
    Mo: hero("Marksman", { at: square(0) }),
    Hal: hero("Healer", { ap: 1, at: square(1) }),
  });
  game.step({ actor: "Mo", action: "damage", amount: 3, dice: [1, 5], answers: ["Urgent Care"] });
  expect([game.hp("Mo"), game.ap("Hal")]).toEqual([2, 0]);
});

describe("Special Beam Cannon", () => {
  test.each([
    { ap: 4, charged: 3, total: 15, hp: 1 },
    { ap: 3, charged: 2, total: 10, hp: 5 },
  ])("$charged Charged AP roll $total, and are spent", ({ ap, charged, total, hp }) => {
    const game = skirmish({
      Sol: hero("Sorcerer", { ap, moves: ["Special Beam Cannon"] }),
      Bo: foe("Defender", { reactions: "never" }),
    });
    game.use("Sol", "Special Beam Cannon");
    game.next();
    expect(game.report("Sol")).toMatchObject({ charged, ap: 0 });
    game.next();
    expect(game.ap("Sol")).toBe(2);
    expect(game.use("Sol", "Special Beam Cannon", "Bo", { dice: [7] }).totals).toEqual([total, 15]);
    expect([game.hp("Bo"), game.report("Sol").charged]).toEqual([hp, 0]);
  });

  test("Massive Damage loses the charge", () => {
    const game = skirmish({ Sol: hero("Sorcerer", { charged: 2, moves: ["Special Beam Cannon"] }) });
    game.step({ actor: "Sol", action: "damage", amount: 2, dice: [6] });
    expect(game.report("Sol")).toMatchObject({ hp: 2, charged: 0 });
  });
});

test("a ranged Energy Shield ignores melee, and takes 1 off Chips Down, which needs a desperate side", () => {
  const game = skirmish({
    Sy: hero("Scoundrel", { moves: ["Energy Shield"] }),
    Bo: foe("Defender"),
    Rex: foe("Scoundrel", { ap: 3 }),
  });
  game.use("Sy", "Energy Shield", [], { pick: "ranged" });
  game.next();
  game.use("Bo", "Attack", "Sy", { type: "melee", dice: [15] });
  expect(game.report("Sy")).toMatchObject({ hp: 2, tempHp: 1 });
  game.next();
  expect(game.tryTo("Rex", "Chips Down", "Sy", { range: 10 }).refused).toMatch("needs a Desperate Situation");
  game.step({ actor: "Bo", action: "desperate" });
  const { text } = game.use("Rex", "Chips Down", "Sy", { range: 10, dice: [6] });
  expect(text).toMatch("Temporary HP 1 → 0\nHP 2 → 0\nMassive Damage 6");
});

test.each([
  { shows: "Defend comes before smoke", dice: [11, 10], totals: [], swapped: true, hp: [2, 5] },
  {
    shows: "a swapped attack meets the defender's Defense",
    dice: [11, 11, 11],
    totals: [14, 15],
    swapped: true,
    hp: [2, 5],
  },
  { shows: "Defend fails on a 10", dice: [10, 11, 9], totals: [12, 12], swapped: false, hp: [1, 5] },
])("$shows", ({ dice, totals, swapped, hp }) => {
  const game = skirmish({
    Bo: foe("Defender", { at: square(5), moves: ["Defend", "Smoke Screen"] }),
    Mo: hero("Marksman", { at: square(0) }),
    Hal: foe("Healer", { at: square(6) }),
  });
  game.use("Bo", "Defend", "Hal");
  game.use("Bo", "Smoke Screen", [], { point: square(5) });
  game.next();
  expect(game.use("Mo", "Attack", "Hal", { dice }).totals).toEqual(totals);
  expect([game.hp("Hal"), game.hp("Bo")]).toEqual(hp);
  expect([game.where("Hal"), game.where("Bo")]).toEqual(
    swapped ? [square(5), square(6)] : [square(6), square(5)],
  );
});

test.each([
  { face: 13, hp: 2 },
  { face: 14, hp: 4 },
])("a trap's $face leaves $hp HP of 4, and spends the trap", ({ face, hp }) => {
  const game = skirmish({ Nix: hero("Saboteur", { at: square(0) }), Ada: foe("Duelist", { at: square(5) }) });
  game.use("Nix", "Trapcrafting", [], { point: square(1) });
  game.next();
  game.walk("Ada", square(2), { dice: [face] });
  expect(game.hp("Ada")).toBe(hp);
  expect(game.fighter("Trapcrafting")).toBeUndefined();
});

test("Spotter and Aim go on the first roll of a Double Strike only", () => {
  const game = skirmish({
    Mo: hero("Marksman", { ap: 3, moves: ["Aim", "Double Strike"] }),
    Ada: foe("Duelist"),
  });
  game.use("Mo", "Spotter", "Ada", { ap: 2 });
  game.use("Mo", "Aim", "Ada");
  game.turnOf("Mo");
  expect(game.use("Mo", "Double Strike", "Ada", { type: "ranged", dice: [4, 12] }).totals).toEqual([
    14, 14, 13, 14,
  ]);
  expect([game.hp("Ada"), game.ap("Mo")]).toEqual([3, 0]);
});

test.each([
  { move: "Guard", bearer: "Mo", last: "round 2, Mo" },
  { move: "Berserk", bearer: "Mo", last: "round 3, Mo" },
  { move: "Love Tap", bearer: "Bo", last: "round 2, Bo", dice: [20] },
])("$move, used in round 1, last holds in $last", ({ move, bearer, last, dice }) => {
  const game = skirmish({ Mo: hero("Marksman", { moves: ["Berserk"] }), Bo: foe("Defender") });
  game.use("Mo", move, "Bo", { dice });
  const held = [];
  for (let turn = 0; turn < 8; turn++) {
    const { round, current } = game.arena.fight;
    if (game.conditions(bearer).includes(move)) held.push(`round ${round}, ${current}`);
    game.next();
  }
  expect(held.at(-1)).toBe(last);
});

test("Auto Gun shoots the nearest enemy, and the Security Turret one who comes close", () => {
  const game = skirmish({
    Eng: hero("Engineer", { at: square(0) }),
    Sol: foe("Sorcerer", { at: square(0, -5) }),
    Bo: foe("Defender", { at: square(9) }),
  });
  game.use("Eng", "Deploy Security Turret");
  expect(game.next({ dice: [10] }).totals).toEqual([10, 10]);
  expect(game.hp("Sol")).toBe(1);
  expect(game.where("Security Turret")).toEqual(square(0, -1));
  expect(game.walk("Sol", square(0, -2), { dice: [5, 1] }).totals).toEqual([10, 10]);
  expect(game.report("Sol")).toMatchObject({ hp: 0, woundState: "out" });
});
