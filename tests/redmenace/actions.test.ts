import { describe, expect, test } from "vitest";
import { objection } from "../../src/rules/core/engine/attempt.ts";
import { Library } from "../../src/rules/core/situation.ts";
import { REDMENACE } from "../../src/rules/redmenace/index.ts";
import { odds } from "../../src/rules/redmenace/offers/odds.ts";
import { offers } from "../../src/rules/redmenace/offers/offers.ts";
import { refereed } from "../support/memory-world.ts";
import { catalogueOf, say, scenario } from "../support/scenario.ts";
import { foe, hero, skirmish, square } from "./skirmish.ts";

describe("a refusal gives its reason and spends nothing", () => {
  test.each([
    [{ actor: "Bo", move: "Guard" }, "It is not Bo’s turn."],
    [{ move: "Rally" }, "Ada does not have that move."],
    [{ move: "Assist" }, "Assist is a reaction."],
    [{ move: "Auto Gun" }, "Auto Gun goes off by itself"],
    [{ move: "Double Time" }, "To use Double Time, click a move"],
    [{ move: "Bolster" }, "Target someone first."],
    [{ move: "Bolster", targets: ["Ada"] }, "Target someone else."],
    [{ move: "Bolster", targets: ["Bo"] }, "Bo is not an ally."],
    [{ move: "Attack", targets: ["Bo", "Di"] }, "This takes one target"],
    [{ move: "Attack", targets: ["Gone"] }, "Gone is out of the scene."],
    [{ move: "Attack", targets: ["Di"] }, "A wall hides Di."],
    [{ move: "Attack", targets: ["Bo"], type: "psychic" }, "It can be: melee, ranged."],
    [{ move: "Shove", targets: ["Bo"] }, "Pick where to on the map."],
    [{ move: "Move", point: square(-4) }, "A wall is in the way."],
    [{ move: "Smoke Screen" }, "Pick the location on the map."],
    [{ action: "deathSave" }, "Ada is not at 0 HP."],
    [{ action: "dismiss" }, "Ada has no action called “dismiss”."],
    [{ action: "reload" }, "Ada has no action called “reload”."],
    [{ action: "release" }, "Ada has no such effect to end."],
  ])("%j", (step, reason) => {
    const game = skirmish(
      {
        Ada: hero("Engineer", { at: square(0), moves: ["Bolster", "Double Time", "Smoke Screen"] }),
        Bo: foe("Defender", { at: square(1) }),
        Di: foe("Defender", { at: square(-3) }),
        Gone: foe("Healer", { system: { out: true } }),
      },
      {
        walls: [
          [
            [-3, -9],
            [-3, 9],
          ],
        ],
      },
    );
    const before = structuredClone(game.arena.fighters);
    expect(game.step({ actor: "Ada", ...step }).refused).toMatch(reason);
    expect(game.arena.fighters).toEqual(before);
  });

  test("a missing table is named before any die is rolled", () => {
    const game = skirmish({ Ada: hero("Duelist"), Bo: foe("Defender") });
    game.arena.library = new Library(
      catalogueOf(REDMENACE).items.filter(({ type }) => type !== "menaceDamageTable"),
    );
    expect(game.tryTo("Ada", "Attack", "Bo").refused).toMatch("“massive-damage” is missing");
  });
});

test("an archetype makes a character, and a second replaces the first but not the general moves", () => {
  const game = scenario({ ruleset: "redmenace", fighters: { Ada: { gear: ["Parry", "Duelist"] } } });
  const names = () => game.fighter("Ada").items.map(({ name }) => name);
  game.step({ actor: "Ada", action: "archetype", item: "Duelist" });
  expect(names()).toEqual(["Parry", "Duelist", "Challenge", "Fatal Clash"]);
  expect(game.fighter("Ada").system).toMatchObject({
    hp: { value: 4, max: 4 },
    melee: 3,
    range: 2,
    defense: 14,
  });
  game.step({ actor: "Ada", action: "archetype", archetype: "healer" });
  expect([names(), game.report("Ada").maxHp]).toEqual([
    ["Parry", "Healer", "Urgent Care", "Preventative"],
    2,
  ]);
});

test("a general move is added once, and only up to the limit", () => {
  const game = scenario({
    ruleset: "redmenace",
    fighters: { Ada: hero("Duelist", { moves: ["Aim", "Ram"] }) },
  });
  const learn = (move) => game.step({ actor: "Ada", action: "learn", move }).refused;
  expect(["aim", "goon", "parry"].map(learn)).toEqual([
    "Ada already has Aim.",
    null,
    "Ada has more general moves than the limit of 3.",
  ]);
  expect(game.fighter("Ada").items.at(-1).name).toBe("Goon");
});

test("a GM's own move works from its data alone", () => {
  const effects = [
    { kind: "damage", amount: 2 },
    { kind: "defense", amount: -1 },
    { kind: "heal", on: "user" },
  ];
  const system = { ap: 2, attack: { roll: "roll", type: "ranged", bonus: 1 }, effects };
  const game = skirmish({
    Ada: hero("Duelist", { hp: 1, gear: [{ name: "Leech", type: "menaceMove", system }] }),
    Bo: foe("Duelist"),
  });
  game.step({ actor: "Ada", action: "attack", item: "Leech", targets: ["Bo"], dice: [11] });
  expect([game.report("Ada"), game.report("Bo")]).toMatchObject([
    { hp: 2, ap: 2 },
    { hp: 2, conditions: ["Leech"] },
  ]);
});

describe("Assist", () => {
  const helper = (x, y) => hero("Healer", { ap: 1, at: square(x, y) });
  const start = () =>
    skirmish({
      Ada: hero("Duelist", { at: square(0), moves: ["Parry"] }),
      Cy: helper(0, 1),
      Di: helper(0, -1),
      Far: helper(-4, 0),
      Bo: foe("Defender", { at: square(1) }),
    });

  test.each([
    [12, 0],
    [11, 2],
    [8, 1],
    [7, 0],
  ])("after a %i, %i allies are asked: only while it could save the roll", (face, count) => {
    expect(start().use("Ada", "Attack", "Bo", { dice: [face] }).asked).toHaveLength(count);
  });

  test("adds up over several allies, and raises checks", () => {
    const { text } = start().step({
      actor: "Ada",
      action: "check",
      dv: 12,
      dice: [8],
      answers: ["assist", "assist"],
    });
    expect(text).toMatch("Success 12 vs 12");
  });

  test("can turn a Fatal Clash", () => {
    const game = start();
    expect(game.use("Ada", "Fatal Clash", "Bo", { dice: [10, 12], answers: ["assist"] }).text).toMatch(
      "Clash won 15 vs 14",
    );
  });

  test("can save a Parry", () => {
    const game = start();
    const { text } = game.use("Bo", "Attack", "Ada", {
      waived: true,
      dice: [13, 12],
      answers: ["Parry", "assist"],
    });
    expect(text).toMatch("Parried 17 vs 15");
  });
});

describe("consent", () => {
  const start = () =>
    skirmish({ Ada: hero("Duelist", { player: true }), Cy: hero("Healer", { player: true }) });

  test("refused, it stops the attack and spends nothing", () => {
    const game = start();
    expect(game.use("Ada", "Attack", "Cy").asked).toMatchObject([
      { fighter: "Cy", options: ["agree", "none"] },
    ]);
    expect([game.ap("Ada"), game.hp("Cy")]).toEqual([4, 2]);
  });

  test("given, it holds both ways for the scene", () => {
    const game = start();
    game.use("Ada", "Attack", "Cy", { answers: ["agree"], dice: [15] });
    game.next();
    expect([game.hp("Cy"), game.use("Cy", "Attack", "Ada", { dice: [1] }).asked]).toEqual([1, []]);
    game.step({ tracker: "end" });
    expect(game.use("Ada", "Attack", "Cy").asked).toHaveLength(1);
  });
});

test("HP set to 0 by hand waits for its Massive Damage roll, and the GM's healing brings someone back", () => {
  const game = skirmish({ Ada: hero("Duelist", { hp: 0 }) });
  expect(game.tryTo("Ada", "Recover").refused).toMatch("must roll Massive Damage first");
  game.step({ actor: "Ada", action: "deathSave", dice: [1] });
  game.step({ actor: "Ada", action: "heal", amount: 2 });
  expect(game.report("Ada")).toMatchObject({ hp: 2, woundState: "hurt" });
});

describe("through the Referee", () => {
  async function table(fighters) {
    const game = refereed({ ruleset: "redmenace", fighters });
    await game.tracker(game.arena.startFight(Object.keys(fighters)));
    return game;
  }

  test("a reaction that can no longer be paid for is dropped when its answer comes", async () => {
    const game = await table({ Ada: hero("Duelist"), Bo: foe("Defender", { ap: 1, moves: ["Parry"] }) });
    const { card } = await game.act({ actor: "Ada", action: "attack", targets: ["Bo"] }, { dice: [20] });
    const other = await game.act({ actor: "Bo", action: "damage", choices: { amount: 2 } });
    await game.answer(other.card, "Unbroken");
    await game.answer(card, "Parry");
    expect(game.fighter("Bo").system).toMatchObject({ hp: { value: 3 }, ap: 0 });
  });

  test("a player cannot make a side desperate, clear an effect or order an undirected goon", async () => {
    const game = await table({
      Ada: { type: "menaceSummon", ap: 2, system: { acts: "ownTurn", directed: false } },
    });
    const refusals = [];
    for (const action of ["desperate", "clear", "attack"])
      refusals.push((await game.act({ actor: "Ada", action }, { by: "Ada" })).refused);
    expect(refusals).toEqual([
      "Only the GM can do that.",
      "Only the GM can do that.",
      "The GM directs Ada this round.",
    ]);
  });
});

test("a used move is offered again at Double Time's price", () => {
  const game = skirmish({ Ada: hero("Duelist", { moves: ["Double Time"] }) });
  game.use("Ada", "Guard");
  const offer = offers(game.fighter("Ada"), game.arena, []).find(({ label }) => label === "Guard");
  expect(say(offer.detail)).toBe("again, 2 AP");
  expect(objection(REDMENACE, game.arena, { actor: "Ada", targets: [], ...offer })).toBeNull();
});

test("the odds agree with playing all twenty faces", () => {
  const start = () =>
    skirmish({
      Ada: hero("Duelist", { moves: ["Power Attack"] }),
      Rat: foe("Scoundrel", { minion: true, hp: 2 }),
    });
  const faces = Array.from({ length: 20 }, (_, i) => i + 1);
  const drops = faces.filter((face) =>
    start()
      .use("Ada", "Power Attack", "Rat", { dice: [face] })
      .text.includes("Out of the scene"),
  );
  const order = { actor: "Ada", action: "use", item: "Power Attack", targets: ["Rat"], choices: {} };
  expect(drops).toHaveLength(11);
  expect(odds(order, start().arena)).toEqual({ open: null, hit: 0.55, damage: 1.1, drop: 0.55 });
});

test("an NPC's Defense is on no line that players see", () => {
  const { lines } = skirmish({ Ada: hero("Duelist", { player: true }), Bo: foe("Defender") }).use(
    "Ada",
    "Attack",
    "Bo",
    { dice: [4] },
  );
  expect(JSON.stringify(lines.filter(({ secret }) => secret !== "Bo"))).not.toMatch("15");
});
