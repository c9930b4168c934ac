import { describe, expect, test } from "vitest";
import { canCancel } from "../../src/referee/card.ts";
import { isForGmOnly, maskCard } from "../../src/referee/secrets.ts";
import { withoutNames } from "../../src/rules/core/secrets.ts";
import { text } from "../../src/rules/core/text.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { refereed } from "../support/memory-world.ts";
import { chooser, randomAnswer, randomOrder, sampleFight } from "../support/random-fights.ts";
import { say, sayLine } from "../support/scenario.ts";
import { playerOf, wordsOn } from "../support/viewers.ts";
import { RANGE, shot } from "./fighters.ts";

const GM = { isGm: true, owns: () => true };

const conceal = (table, id, how = { hidden: true }) =>
  Object.assign(table.fighter(id), { name: "SECRET", ...how });

test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))(
  "no card of %s names a hidden fighter",
  async (_, ruleset) => {
    const cards = [];
    for (const seed of [1, 2, 3]) {
      const table = refereed(sampleFight(ruleset), seededDice(seed));
      const { arena, world } = table;
      const random = chooser(seed);
      conceal(table, "Fighter 3");
      await table.tracker(arena.rollInitiative([...arena.fighters.keys()]));
      await table.tracker(arena.startFight([]));
      for (let click = 0; click < 60; click++) {
        const answer = randomAnswer(world.cards(), random);
        const order = randomOrder(arena, random.pick([...arena.fighters.values()]), random);
        if (answer) await table.send(answer);
        else if (random.oneIn(4)) await table.tracker(arena.nextTurn());
        else if (order) await table.send({ kind: "act", orders: [order], appeal: true });
        cards.push(...world.cards().slice(-1));
      }
    }
    expect(cards.filter((card) => wordsOn(card, GM).includes("SECRET")).length).toBeGreaterThan(10);
    for (const card of cards) expect(wordsOn(card, playerOf("Fighter 1"))).not.toContain("SECRET");
  },
);

describe("a hidden fighter", () => {
  const ambush = () => {
    const table = refereed({ ...RANGE, fighters: { ...RANGE.fighters, Bo: { gear: ["Heavy Pistol"] } } });
    conceal(table, "Bo");
    return table;
  };

  test("keeps a card about nobody else to the GM, but not a shot at a player", async () => {
    const table = ambush();
    const alone = await table.act({ actor: "Bo", action: "damage", choices: { amount: 3 } });
    const { card } = await table.act(shot("Bo", "Ada"), { dice: [9, 1, 1, 1] });
    expect([alone.card, card].map(isForGmOnly)).toEqual([true, false]);
    expect(wordsOn(card, playerOf("Ada"))).toMatch(/40 → 37/);
    expect(wordsOn(card, playerOf("Ada"))).not.toContain("SECRET");
  });

  test("keeps its card to the GM though a player is still targeted, if the action takes no target", async () => {
    const table = ambush();
    const { card } = await table.act({
      actor: "Bo",
      action: "damage",
      targets: ["Ada"],
      choices: { amount: 3 },
    });
    expect([card.parts[0].order.targets, isForGmOnly(card)]).toEqual([[], true]);
  });

  test("is seen to be hit by a shot that was aimed at it, and no more", async () => {
    const { card } = await ambush().act(shot("Ada", "Bo"), { dice: [9, 6, 6, 1, 4, 4] });
    expect(wordsOn(card, playerOf("Ada"))).toMatch("21 vs 13");
    expect(wordsOn(card, playerOf("Ada"))).not.toMatch(/SECRET|HP/);
  });

  test("is named to its own player", async () => {
    const table = refereed(RANGE);
    conceal(table, "Bo");
    const { card } = await table.act(shot("Bo", "Goon"), { dice: [9, 1, 1, 1] });
    expect(["Bo", "Ada"].map((id) => wordsOn(card, playerOf(id)).includes("SECRET"))).toEqual([true, false]);
  });

  test("takes nothing from a visible one of the same name", async () => {
    const table = ambush();
    table.fighter("Bo").name = "Goon";
    await table.tracker(table.arena.rollInitiative(["Goon", "Bo"]), { dice: [7, 3] });
    const seen = maskCard(table.world.cards()[0], playerOf("Ada")).parts[0].lines.map(sayLine);
    expect(seen).toEqual(["13 · Goon"]);
  });

  test("is left out of a list, and is Someone in a sentence", () => {
    const masked = (name) => say(withoutNames(text("refuse.notYourTurn", { name }), new Set(["Bo"])));
    expect([masked("Bo"), masked(["Ada", "Bo"])]).toEqual([
      say(text("refuse.notYourTurn", { name: "Someone" })),
      say(text("refuse.notYourTurn", { name: "Ada" })),
    ]);
  });
});

test("someone hidden only in the tracker is off the initiative card, and can still be seen to be shot", async () => {
  const table = refereed(RANGE);
  conceal(table, "Goon", { unlisted: true });
  const { card } = await table.act(shot("Ada", "Goon"), { dice: [9, 1, 1, 1] });
  const [initiative] = await table.tracker(table.arena.rollInitiative(["Ada", "Goon"]), { dice: [7, 3] });
  const named = [card, initiative.card].map((each) => wordsOn(each, playerOf("Ada")).includes("SECRET"));
  expect(named).toEqual([true, false]);
});

describe("a grenade beside a shut door", () => {
  const yard = (lurker = {}) =>
    refereed({
      ruleset: "red",
      walls: [
        [
          [9, 2],
          [9, 9],
        ],
      ],
      fighters: {
        Ada: { at: [0, 0], gear: ["Grenade"], skills: { Athletics: 10 }, player: true },
        Goon: { at: [12, 0] },
        Lurker: { at: [12, 4], ...lurker },
      },
    });
  const lob = { actor: "Ada", action: "attack", item: "Grenade", point: { x: 12, y: 0 } };

  test("lists only those whom the thrower can see, and still catches the rest", async () => {
    const table = yard();
    const { card } = await table.act(lob, { by: "Ada" });
    expect(wordsOn(card, playerOf("Ada"))).not.toContain("Lurker");
    await table.answer(card, "Goon", { by: "Ada", dice: [9, 1, 1, 1, 1, 1, 1] });
    expect(["Goon", "Lurker"].map((id) => table.fighter(id).system.hp.value)).toEqual([34, 34]);
  });

  test("cannot be cancelled once it waits for one of them to dodge", async () => {
    const table = yard({ stats: { ref: 8 }, system: { defence: "ask" } });
    const { card } = await table.act(lob, { by: "Ada" });
    const { card: later } = await table.answer(card, "Goon", { by: "Ada" });
    expect([canCancel(card), later.state, canCancel(later)]).toEqual([true, "waiting", false]);
  });
});
