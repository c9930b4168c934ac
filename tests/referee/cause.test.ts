import { describe, expect, test } from "vitest";
import { isLive } from "../../src/referee/card.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { seededDice } from "../../src/simulation/dice.ts";
import { clumsyTable } from "../support/clumsy-table.ts";
import { storedState } from "../support/memory-world.ts";
import { chooser, randomAnswer, randomOrder, sampleFight } from "../support/random-fights.ts";
import { begun, condition, hp, RANGE, rounds, shot } from "./fighters.ts";

const { Ada, Goon } = RANGE.fighters;
const HIT = { dice: [5, 5, 5, 5] };
const PLUS_ONE = { modifiers: [{ label: "", value: 1 }] };

test("Undo stops counting the cards in its way at 100, and still takes back all of them", async () => {
  const table = await begun("red", { Ada, Goon: {} });
  const before = storedState(table.arena);
  const change = (action) => table.act({ actor: "Goon", action, choices: { amount: 1 } });
  const { card } = await change("damage");
  for (let n = 0; n < 120; n++) await change(n % 2 ? "damage" : "heal");
  expect((await table.undo(card)).later).toBe(100);
  await table.send({ kind: "undo", card: card.id, withLater: true });
  expect([storedState(table.arena), table.titles()]).toEqual([before, []]);
});

describe("Undo of a shot", () => {
  async function killed() {
    const table = await begun("red", { Ada, Goon: { hp: 5 } });
    const before = storedState(table.arena);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    return { table, before, card };
  }

  test("takes back the Death Save that it led to, and leaves the tracker", async () => {
    const { table, before, card } = await killed();
    await table.next({ dice: [10] });
    expect(table.fighter("Goon").statuses).toContain("dead");
    expect((await table.undo(card)).refused).toBeNull();
    expect([storedState(table.arena), table.titles(), table.turn()]).toEqual([before, [], "1 Goon"]);
  });

  test("takes back a Death Save that was rolled from the sheet", async () => {
    const { table, before, card } = await killed();
    await table.act({ actor: "Goon", action: "deathSave" }, { dice: [10] });
    await table.undo(card);
    expect(storedState(table.arena)).toEqual(before);
  });

  test("closes a Death Save that is still being asked for", async () => {
    const table = await begun("red", { Ada, Bo: { hp: 5, player: true } });
    const { card } = await table.act(shot("Ada", "Bo"), HIT);
    await table.next();
    await table.undo(card);
    expect(table.titles("undone")).toContain("Death Save: Bo");
  });

  test("keeps a burn that would have come anyway", async () => {
    const table = await begun("red", { Ada, Goon });
    await table.act({ actor: "Goon", action: "hazard", choices: { hazard: "mildFire" } });
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    await table.moveTo(2, 0);
    expect(hp(table, "Goon")).toBe(34);
    await table.undo(card);
    expect(condition(table, "Goon")).toEqual({ hp: 38, sp: 11 });
    await table.previous();
    expect(hp(table, "Goon")).toBe(40);
  });

  test("amended to a miss takes back the Death Save too", async () => {
    const { table, card } = await killed();
    await table.next({ dice: [10] });
    await table.amend(card, { range: 20 });
    expect([hp(table, "Goon"), table.fighter("Goon").statuses]).toEqual([5, []]);
  });
});

test("Undo of a fire takes back its burns", async () => {
  const table = await begun("red", { Ada, Goon });
  const before = storedState(table.arena);
  const { card } = await table.act({ actor: "Ada", action: "hazard", choices: { hazard: "mildFire" } });
  await table.moveTo(3, 0);
  expect(hp(table, "Ada")).toBe(36);
  await table.undo(card);
  expect(storedState(table.arena)).toEqual(before);
});

test("Undo of a stabilization takes back the waking", async () => {
  const table = clumsyTable({ ruleset: "red", fighters: { Ada, Bo: { hp: 0 } } });
  const before = storedState(table.arena);
  const { card } = await table.act(
    { actor: "Ada", action: "stabilize", targets: ["Bo"], range: 1 },
    { dice: [10, 9] },
  );
  await table.wait(60);
  await table.undo(card);
  expect([storedState(table.arena), table.titles()]).toEqual([before, []]);
});

test("Undo of a Xyberpunk wound takes back the saves at the start of the turn, and leaves the tracker", async () => {
  let face = 1;
  const table = await begun("xyberpunk", { Ada: {}, Bo: { wounds: 12 } }, { roll: () => face });
  const before = storedState(table.arena);
  const { card } = await table.act({ actor: "Bo", action: "damage", choices: { amount: 4 } });
  face = 10;
  await table.next();
  expect(table.fighter("Bo").statuses).toContain("dead");
  expect((await table.undo(card)).refused).toBeNull();
  expect([storedState(table.arena), table.turn()]).toEqual([before, "1 Bo"]);
});

describe("Amend", () => {
  test("measures from where the two stood, with the wounds that the shooter had", async () => {
    const table = await begun("red", { Ada: { ...Ada, at: [0, 0] }, Goon: { ...Goon, at: [12, 0] } });
    const { card } = await table.act(shot("Ada", "Goon", { range: undefined }), { dice: [4, 5, 5, 5] });
    await table.tracker(table.arena.walk(table.fighter("Ada"), { x: -4, y: 0 }));
    table.fighter("Ada").system.hp.value = 3;
    const { text } = await table.amend(card, PLUS_ONE);
    expect([text, hp(table, "Goon"), hp(table, "Ada")]).toEqual([expect.stringContaining("17 vs 15"), 36, 3]);
  });

  test("a round later spends nothing of that round", async () => {
    const table = await begun("red", { Ada, Goon });
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    await table.next();
    expect((await table.amend(card, { range: 20 })).refused).toBeNull();
    await table.next();
    await table.act(shot("Ada", "Goon"), { dice: [1, 9] });
    expect((await table.amend(card, { range: 5 })).refused).toBeNull();
    expect([hp(table, "Goon"), table.fighter("Ada").system.turn]).toEqual([
      36,
      expect.objectContaining({ stamp: "fight:2", attacks: 1 }),
    ]);
  });

  test("of the first of two shots works the second out again, and both still undo", async () => {
    const table = await begun("red", { Ada, Goon });
    const before = storedState(table.arena);
    const first = await table.act(shot("Ada", "Goon"), HIT);
    await table.act(shot("Ada", "Goon"), HIT);
    expect(condition(table, "Goon")).toEqual({ hp: 31, sp: 9 });
    await table.amend(first.card, { range: 20 });
    expect([condition(table, "Goon"), rounds(table, "Ada")]).toEqual([{ hp: 36, sp: 10 }, 6]);
    await table.amend(first.card, { range: 5 });
    expect(condition(table, "Goon")).toEqual({ hp: 31, sp: 9 });
    await table.send({ kind: "undo", card: first.card.id, withLater: true });
    expect(storedState(table.arena)).toEqual(before);
  });

  test("still works when the combat is over", async () => {
    const table = await begun("red", { Ada, Goon });
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    await table.tracker(table.arena.endFight());
    expect((await table.amend(card, { range: 20 })).refused).toBeNull();
    expect([hp(table, "Goon"), rounds(table, "Ada")]).toEqual([40, 7]);
  });

  test.each(RULESETS)(
    "that changes nothing leaves a $id fight as it was, whichever card it is",
    async (ruleset) => {
      const table = clumsyTable(sampleFight(ruleset), seededDice(5));
      const { arena, world } = table;
      const random = chooser(6);
      await table.begin();
      await table.rollAll();
      for (let click = 0; click < 90; click++) {
        const actor = arena.fighters.get(arena.fight.current) ?? random.pick([...arena.fighters.values()]);
        const order = randomOrder(arena, actor, random);
        const answer = random.oneIn(4) ? null : randomAnswer(world.cards(), random);
        if (answer) await table.send(answer);
        else if (!order || random.oneIn(3)) await table.next();
        else await table.send({ kind: "act", orders: [order], appeal: true });
      }
      const before = [table.turn(), storedState(arena)];
      const actions = world.cards().filter((card) => isLive(card) && card.parts[0].order?.targets.length > 0);
      expect(actions.length).toBeGreaterThan(5);
      for (const card of actions) {
        const { range, modifiers, action } = card.parts[0].order;
        expect([action, (await table.amend(card, { range, modifiers })).refused]).toEqual([action, null]);
        expect([table.turn(), storedState(arena)]).toEqual(before);
      }
    },
  );
});

test("a hit's stored card stays under 5 KB, with Foundry's long ids", async () => {
  const table = await begun("red", { Ada, Goon });
  const { card } = await table.act(shot("Ada", "Goon"), HIT);
  const uuid = JSON.stringify(`Scene.${"s".repeat(16)}.Token.${"t".repeat(16)}.Actor.${"a".repeat(16)}`);
  const stored = JSON.stringify(card).replaceAll(/"(Ada|Goon)"/g, uuid);
  expect(Buffer.byteLength(stored)).toBeLessThan(5000);
});
