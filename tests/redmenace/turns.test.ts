import { describe, expect, test } from "vitest";
import { scenario } from "../support/scenario.ts";
import { foe, hero, skirmish, square } from "./skirmish.ts";

test("initiative is a plain d20, ties are rolled again, and a goon follows its owner", () => {
  const game = scenario({
    ruleset: "redmenace",
    fighters: { Ada: hero("Commander", { moves: ["Goon"] }), Bo: foe("Defender"), Cy: foe("Healer") },
  });
  game.step({ actor: "Ada", move: "Goon" });
  game.step({ tracker: "initiative", dice: [9, 9, 12, 15, 3] });
  expect(game.arena.fight.order.map((id) => game.arena.fighters.get(id).name)).toEqual([
    "Cy",
    "Ada",
    "Hired Goon",
    "Bo",
  ]);
});

test("outside a combat nothing is budgeted", () => {
  const game = scenario({ ruleset: "redmenace", fighters: { Ada: hero("Defender", { hp: 1 }) } });
  for (let i = 0; i < 3; i++) game.step({ actor: "Ada", move: "Recover" });
  expect(game.report("Ada")).toMatchObject({ hp: 4, ap: 0 });
});

test("free reactions outside a combat cannot answer each other for ever", () => {
  const parrier = { moves: ["Perfect Parry"], reactions: "always" };
  const game = scenario({
    ruleset: "redmenace",
    fighters: { Ada: hero("Duelist", parrier), Bo: foe("Duelist", parrier) },
  });
  game.step({ actor: "Ada", move: "Attack", targets: ["Bo"], dice: [20, 20] });
  expect([game.report("Ada").hp, game.report("Bo").hp]).toEqual([3, 4]);
});

test("a move that the GM allows with too few AP leaves 0, not a debt", () => {
  const game = skirmish({ Ada: hero("Duelist", { ap: 1 }), Bo: foe("Defender") });
  expect(game.tryTo("Ada", "Challenge", "Bo")).toMatchObject({
    refused: "That costs 2 AP, and Ada can spend 1.",
    remedy: "waiver",
  });
  game.use("Ada", "Challenge", "Bo", { waived: true });
  expect(game.ap("Ada")).toBe(0);
});

test("the same move from two users does not stack, but different moves do", () => {
  const helper = hero("Healer", { moves: ["Bolster", "Rally"], desperate: true });
  const game = skirmish({ Ada: helper, Bo: helper, Cy: hero("Saboteur") });
  game.use("Ada", "Bolster", "Cy");
  game.use("Ada", "Rally");
  game.next();
  game.use("Bo", "Bolster", "Cy");
  game.next();
  expect(game.use("Cy", "Attack", [], { dice: [10] }).totals).toEqual([10 + 1 + 1 + 2]);
});

describe("dragging a token", () => {
  const start = (ada = {}) =>
    skirmish({
      Ada: hero("Duelist", { at: square(0), ...ada }),
      Bo: foe("Marksman", { at: square(0, 9), moves: ["Valorant", "Danger Zone"] }),
    });

  test("on its own turn is one Move, however many legs it takes", () => {
    const game = start();
    game.walk("Ada", square(2));
    expect(game.walk("Ada", square(6)).lines).toEqual([]);
    expect(game.walk("Ada", square(7)).text).toBe("Not a legal Move: Ada has already used Move this turn.");
    expect(game.ap("Ada")).toBe(3);
  });

  test.each([
    { ada: { ap: 0 }, to: 1, problem: "That costs 1 AP, and Ada can spend 0." },
    { ada: {}, to: 7, problem: "One Move goes at most 6 squares." },
  ])("is pointed out when it is not legal: $problem", ({ ada, to, problem }) => {
    expect(start(ada).walk("Ada", square(to)).text).toMatch(problem);
  });

  test("out of turn costs nothing and draws no attack", () => {
    const game = start();
    game.next();
    game.use("Bo", "Valorant", [], { pick: "ranged" });
    expect(game.walk("Ada", square(1)).lines).toEqual([]);
    game.next();
    expect(game.walk("Ada", square(2), { dice: [11] }).totals).toEqual([14, 14]);
  });

  test("straight across a zone enters it", () => {
    const game = start();
    game.next();
    game.use("Bo", "Danger Zone", [], { point: square(3) });
    game.next();
    game.walk("Ada", square(6));
    expect(game.hp("Ada")).toBe(3);
  });
});

describe("leaving the scene", () => {
  test("takes a fighter's summons, zones and effects along, and may lose the scene", () => {
    const game = skirmish({
      Ada: hero("Scoundrel", { ap: 5, at: square(0), moves: ["Goon", "Diminish"] }),
      Bo: foe("Defender", { at: square(4) }),
    });
    game.use("Ada", "Goon");
    game.use("Ada", "Scramble for Cover");
    game.use("Ada", "Diminish", "Bo");
    const { text } = game.step({ actor: "Ada", action: "damage", amount: 9, dice: [1] });
    expect(text).toMatch("Ada’s side has nobody left");
    expect([[...game.arena.fighters.keys()], game.conditions("Bo")]).toEqual([["Ada", "Bo"], []]);
  });

  test("minions and summons leave at 0 HP without a roll", () => {
    const game = skirmish({ Ada: hero("Engineer"), Rat: foe("Saboteur", { minion: true }) });
    game.use("Ada", "Deploy Security Turret");
    for (const actor of ["Rat", "Security Turret"]) game.step({ actor, action: "damage", amount: 2 });
    expect([game.report("Rat").woundState, game.fighter("Security Turret")]).toEqual(["out", undefined]);
  });

  test("stops the second half of a Double Strike", () => {
    const game = skirmish({
      Ada: hero("Duelist", { moves: ["Double Strike"] }),
      Rat: foe("Saboteur", { minion: true, hp: 1 }),
    });
    expect(game.use("Ada", "Double Strike", "Rat", { dice: [15] }).totals).toEqual([16, 10]);
  });
});

test("the scene's end restores HP and moves, and clears everything else", () => {
  const game = skirmish({
    Ada: hero("Scoundrel", { ap: 5, desperate: true, moves: ["Goon"] }),
    Bo: foe("Defender", { hp: 1 }),
  });
  for (const move of ["Goon", "Scramble for Cover", "Guard"]) game.use("Ada", move);
  game.step({ actor: "Ada", action: "damage", amount: 3, dice: [2] });
  game.step({ actor: "Bo", action: "damage", amount: 1, dice: [1] });
  expect(game.step({ actor: "Ada", action: "endScene" }).refused).toMatch("End the combat");
  game.step({ tracker: "end" });
  const fresh = { woundState: "unhurt", ap: 0, desperate: false, conditions: [], lostMoves: [] };
  expect([...game.arena.fighters.keys()].map(game.report)).toMatchObject([fresh, fresh]);
});

test("an onlooker is not shot at, and does not keep its side desperate after the scene", () => {
  const fighters = { Eng: hero("Engineer"), Bo: foe("Defender") };
  const game = skirmish(fighters, { fight: { round: 1, current: "Eng", order: ["Eng"] } });
  game.step({ actor: "Bo", action: "desperate" });
  expect(game.next().totals).toEqual([]);
  game.step({ tracker: "end" });
  expect(game.report("Bo").desperate).toBe(false);
});

describe("house rules", () => {
  const under = (houseRules, fighters) => skirmish(fighters, { houseRules });

  test("generalMoves limits a character's general moves", () => {
    const game = under({ generalMoves: 1 }, { Ada: hero("Duelist", { moves: ["Berserk", "Goon"] }) });
    expect([game.tryTo("Ada", "Berserk").refused, game.tryTo("Ada", "Goon").refused]).toEqual([
      null,
      "Ada has more general moves than the limit of 1.",
    ]);
  });

  test("startingAp sets the first turn only", () => {
    const game = scenario({
      ruleset: "redmenace",
      houseRules: { startingAp: 1 },
      fighters: { Ada: hero("Duelist") },
    });
    game.step({ tracker: "start" });
    expect(game.report("Ada").ap).toBe(1);
    game.step({ tracker: "next" });
    expect(game.report("Ada").ap).toBe(3);
  });

  test.each([
    [true, 2],
    [false, 3],
  ])("reactionsDrainBank %s gives %i AP after a reaction", (reactionsDrainBank, ap) => {
    const game = under(
      { reactionsDrainBank },
      { Bo: foe("Defender", { ap: 1, reactions: "always" }), Ada: hero("Duelist") },
    );
    game.next();
    game.step({ actor: "Bo", action: "damage", amount: 2 });
    game.next();
    expect(game.ap("Bo")).toBe(ap);
  });

  test.each(["Disarm", "Disarmament", "Inflict", "Sunder", "Tow Cable"])(
    "debuffDamage makes %s deal 1",
    (move) => {
      const game = under(
        { debuffDamage: true },
        { Ada: hero("Duelist", { moves: [move] }), Bo: foe("Defender") },
      );
      game.use("Ada", move, "Bo", { dice: [20] });
      expect(game.hp("Bo")).toBe(4);
    },
  );

  test("moveSquares sets how far a Move goes", () => {
    const game = under({ moveSquares: 2 }, { Ada: hero("Duelist", { at: square(0) }) });
    expect(game.tryTo("Ada", "Move", [], { point: square(3) }).refused).toBe(
      "One Move goes at most 2 squares.",
    );
  });

  test.each([
    [false, null],
    [true, "Ada has lost Guard for this scene."],
  ])("loseBasicMoves %s", (loseBasicMoves, refused) => {
    const game = under({ loseBasicMoves }, { Ada: hero("Duelist") });
    game.step({ actor: "Ada", action: "damage", amount: 4, dice: [2] });
    expect(game.tryTo("Ada", "Guard").refused).toBe(refused);
  });

  test.each([true, false])("autoDesperate %s", (autoDesperate) => {
    const game = under(
      { autoDesperate },
      { Ada: hero("Duelist"), Cy: hero("Marksman"), Bo: foe("Defender") },
    );
    game.step({ actor: "Ada", action: "damage", amount: 4, dice: [6] });
    expect([game.report("Cy").desperate, game.report("Bo").desperate]).toEqual([autoDesperate, false]);
  });
});
