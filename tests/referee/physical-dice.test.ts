import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { storedState } from "../support/memory-world.ts";
import { chooser, randomOrder, sampleFight } from "../support/random-fights.ts";
import { hp, rounds, shot } from "./fighters.ts";
import { tableWith } from "./hand.ts";

function type(table, { id }, faces, options) {
  const { parts } = table.cards.get(id);
  const part = parts.findIndex(({ wanted }) => wanted);
  return table.send({ kind: "roll", card: id, part, serial: parts[part].dice.length, faces }, options);
}

describe("physical dice", () => {
  test("are asked for a roll at a time, each from its own roller, and checked", async () => {
    const table = tableWith({ typists: ["Ada", "Quick"] });
    const { card } = await table.act(shot("Ada", "Quick"), { by: "Ada" });
    await table.answer(card, "dodge", { by: "Quick" });
    const wanted = () => table.cards.get(card.id).parts[0].wanted;
    expect(wanted()).toMatchObject({ user: "Ada", sides: 10, count: 1 });
    for (const faces of [[11], [0], [2.5], [], [3, 3]])
      expect((await type(table, card, faces, { by: "Ada" })).refused).toMatch(/face/);
    expect((await type(table, card, [9], { by: "Quick" })).refused).toMatch(/someone else/);
    await type(table, card, [9], { by: "Ada" });
    await table.takeSeat();
    expect((await type(table, card, [2], { by: "Quick" })).text).toMatch(/Hit/);
    expect(wanted()).toMatchObject({ user: "Ada", what: "damage", sides: 6, count: 3 });

    table.world.hand.allowsTyping = false;
    expect((await type(table, card, [5, 5, 5], { by: "Ada" })).refused).toMatch(/does not allow/);
    const done = await type(table, card, undefined, { by: "Ada", dice: [5, 5, 5] });
    expect([done.card.state, hp(table, "Quick"), rounds(table, "Ada")]).toEqual(["applied", 36, 7]);
    expect(done.text).toMatch(/typed/);
  });
});

describe.each(RULESETS)("in $id", (ruleset) => {
  /** Plays seeded clicks, and sees each card through. Typed faces come from the table's own dice. */
  async function fight(hand, seed) {
    const table = tableWith(hand, sampleFight(ruleset), seededDice(seed));
    const { arena, world } = table;
    const [random, seen] = [chooser(seed), new Set()];
    const { situation } = world;
    let click = 0;
    // A card that is worked out twice must name what it creates as one that is worked out once.
    world.situation = (...args) => ({ ...situation(...args), newId: () => `new${click}-${random.ids++}` });
    const send = (wish) => ((random.ids = 0), table.send(wish));
    const seeThrough = async () => {
      for (let card; (card = world.cards().find(({ state }) => ["held", "waiting"].includes(state)));) {
        const part = card.parts.findIndex(({ wanted, prompt }) => wanted ?? prompt);
        const { wanted, prompt, dice, answered } = card.parts[part] ?? {};
        const question = prompt?.picks.indexOf(null);
        const faces = wanted && Array.from({ length: wanted.count }, () => world.dice.roll(wanted.sides));
        const wish =
          card.state === "held"
            ? { kind: "apply" }
            : wanted
              ? { kind: "roll", part, serial: dice.length, faces }
              : {
                  kind: "answer",
                  part,
                  serial: answered.length,
                  question,
                  picks: prompt.questions[question].fallback,
                };
        seen.add(wish.kind);
        expect((await send({ ...wish, card: card.id })).refused).toBeNull();
      }
    };
    for (const events of [() => arena.rollInitiative([...arena.fighters.keys()]), () => arena.startFight([])])
      for (const event of events()) await send({ kind: "event", fight: "fight", event }).then(seeThrough);
    for (; click < 40; click++) {
      const order = randomOrder(arena, random.pick([...arena.fighters.values()]), random);
      if (order) await send({ kind: "act", orders: [order], appeal: true }).then(seeThrough);
    }
    return { table, seen, state: JSON.stringify(storedState(arena)).replace(/(new\d+)-\d+/g, "$1") };
  }

  test("a fight that is held and typed ends as the same dice would end it at once", async () => {
    for (const seed of [1, 2]) {
      const typists = ["gm", "Fighter 1", "Fighter 2"];
      const [plain, slow] = [await fight({}, seed), await fight({ hold: "all", typists }, seed)];
      expect(JSON.parse(slow.state)).toEqual(JSON.parse(plain.state));
      expect([...slow.seen]).toEqual(expect.arrayContaining(["apply", "roll"]));
    }
  });
});
