import { describe, expect, test } from "vitest";
import { refereed, storedState } from "../support/memory-world.ts";
import { condition, defences, RANGE, rounds, shot } from "./fighters.ts";

const HIT = { dice: [5, 5, 5, 5] };

describe("Undo", () => {
  test("takes back a Critical Injury with the rest, and only once", async () => {
    const table = refereed(RANGE);
    const before = storedState(table.arena);
    const { card } = await table.act(shot("Ada", "Goon"), { dice: [5, 6, 6, 3, 4, 4] });
    expect(table.fighter("Goon").items.map(({ name }) => name)).toContain("Broken Leg");
    expect((await table.undo(card)).card.state).toBe("undone");
    expect(storedState(table.arena)).toEqual(before);
    expect((await table.undo(card)).refused).toBe("That has been settled already.");
  });

  test("leaves alone a later card that wrote elsewhere", async () => {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    await table.act(shot("Bo", "Quick", { reactions: [{ fighter: "Quick", choice: "dodge" }] }), {
      dice: [9, 2, 5, 5, 5],
    });
    expect((await table.undo(card)).refused).toBeNull();
    expect([condition(table, "Goon").hp, condition(table, "Quick").hp]).toEqual([40, 36]);
  });

  test("names the later card that is in the way, and can undo back through it", async () => {
    const table = refereed(RANGE);
    const before = storedState(table.arena);
    const first = await table.act(shot("Ada", "Goon"), HIT);
    const second = await table.act(shot("Bo", "Goon"), HIT);
    const blocked = await table.undo(first.card);
    expect([blocked.refused, blocked.later]).toEqual([
      expect.stringMatching(/A later card .*Bo, Heavy Pistol/),
      1,
    ]);

    await table.send({ kind: "undo", card: first.card.id, withLater: true });
    expect(table.cards.get(second.card.id).state).toBe("undone");
    expect(storedState(table.arena)).toEqual(before);
  });

  test("is blocked by later cards that moved a value and moved it back", async () => {
    const table = refereed(RANGE);
    const change = (action) => table.act({ actor: "Ada", action, choices: { amount: 10 } });
    const { card } = await change("damage");
    await change("heal");
    await change("damage");
    expect(await table.undo(card)).toMatchObject({
      refused: expect.stringMatching("A later card"),
      later: 2,
    });
  });

  test("names a value that was edited by hand, and changes nothing", async () => {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    table.fighter("Goon").system.hp.value = 12;
    const edited = storedState(table.arena);
    expect((await table.undo(card)).refused).toMatch("Goon’s HP has been edited since");
    expect(storedState(table.arena)).toEqual(edited);
  });

  test("refunds the shooter when the target has been deleted", async () => {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    table.arena.fighters.delete("Goon");
    expect([(await table.undo(card)).refused, rounds(table, "Ada")]).toEqual([null, 8]);
  });

  test("goes by the order of the writes when an answer came after a later card", async () => {
    const table = refereed(RANGE);
    const before = storedState(table.arena);
    const first = await table.act(shot("Ada", "Quick"));
    const second = await table.act(shot("Ada", "Quick"));
    const { stand } = defences(first.card);
    await table.answer(second.card, stand, HIT);
    await table.answer(first.card, stand, HIT);
    await table.send({ kind: "undo", card: second.card.id, withLater: true });
    expect(storedState(table.arena)).toEqual(before);
  });
});

describe("Amend", () => {
  const amend = (table, card, change, options) =>
    table.send({ kind: "amend", card: card.id, range: 5, ...change }, options);

  test("turns a hit into a miss and back with the same dice, and still undoes exactly", async () => {
    const table = refereed(RANGE);
    const before = storedState(table.arena);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    await amend(table, card, { range: 20 });
    expect([condition(table, "Goon"), rounds(table, "Ada")]).toEqual([{ hp: 40, sp: 11 }, 7]);
    const again = await amend(table, card, { range: 20, modifiers: [{ label: "Rested", value: 4 }] });
    expect([again.text, condition(table, "Goon")]).toEqual([
      expect.stringContaining("Amended"),
      { hp: 36, sp: 10 },
    ]);
    await table.undo(card);
    expect(storedState(table.arena)).toEqual(before);
  });

  test("asks a new target about a dodge, and keeps the dice for the answer", async () => {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    const moved = await amend(table, card, { targets: ["Quick"] });
    expect([moved.card.state, condition(table, "Goon").hp]).toEqual(["waiting", 40]);
    await table.answer(card, defences(moved.card).stand, { by: "Quick" });
    expect(condition(table, "Quick")).toEqual({ hp: 36, sp: 10 });
  });

  test("that would be refused leaves the attack as it was", async () => {
    const table = refereed(RANGE);
    const { card } = await table.act(shot("Ada", "Goon"), HIT);
    expect((await amend(table, card, { range: 900 })).refused).not.toBeNull();
    expect([table.cards.get(card.id).state, condition(table, "Goon").hp]).toEqual(["applied", 36]);
  });
});
