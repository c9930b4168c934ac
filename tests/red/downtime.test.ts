import { expect, test } from "vitest";
import { ledgerOf } from "../../src/rules/red/derive/ledger.ts";
import { daysUntilBills } from "../../src/rules/red/features/downtime/bills.ts";
import { DAY } from "../../src/rules/red/mechanics/clock.ts";
import { refereed, storedState } from "../support/memory-world.ts";

async function crew() {
  const member = { player: true, money: 5000, roles: { Solo: 4 } };
  const table = refereed({ ruleset: "red", fighters: { Ada: member, Bo: member } });
  for (const actor of ["Ada", "Bo"])
    await table.act({ actor, action: "payBills", choices: { food: "Kibble" } });
  return {
    table,
    pass: (days, actor = "Ada") => table.act({ actor, action: "downtime", choices: { days } }),
    due: () => ["Ada", "Bo"].map((id) => daysUntilBills(table.fighter(id), table.arena.gameTime)),
  };
}

test("downtime moves the world's clock, once for everyone, and Undo moves it back", async () => {
  const { table, pass, due } = await crew();
  const before = storedState(table.arena);
  const { card } = await pass(35);
  expect([table.arena.gameTime, ...due()]).toEqual([35 * DAY, 25, -5]);
  expect(ledgerOf(table.fighter("Ada"), "money").at(-1)).toMatchObject({ balance: 4800, time: 30 * DAY });
  expect((await table.undo(card)).refused).toBeNull();
  expect([table.arena.gameTime, storedState(table.arena)]).toEqual([0, before]);
});

test("Undo takes back only the downtime's days when the clock has run on", async () => {
  const { table, pass } = await crew();
  const { card } = await pass(7);
  table.arena.gameTime += 9;
  expect((await table.undo(card)).refused).toBeNull();
  expect(table.arena.gameTime).toBe(9);
});

test("a later downtime blocks Undo, and goes with it if the GM agrees", async () => {
  const { table, pass } = await crew();
  const { card } = await pass(7);
  await pass(2, "Bo");
  expect((await table.undo(card)).refused).toMatch("Downtime");
  await table.send({ kind: "undo", card: card.id, withLater: true });
  expect(table.arena.gameTime).toBe(0);
});

test("one character's hustle leaves the world's clock alone", async () => {
  const { table, due } = await crew();
  await table.act({ actor: "Ada", action: "hustle" }, { dice: [1] });
  expect([table.arena.gameTime, ...due()]).toEqual([0, 23, 30]);
});
