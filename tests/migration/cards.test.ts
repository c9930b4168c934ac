import { describe, expect, test } from "vitest";
import { migratedCard, withMovedWords } from "../../src/migration/cards.ts";
import { valueAt } from "../../src/rules/core/data.ts";
import { DATA_FORMAT } from "../../src/rules/core/data-format.ts";
import { count, group, list, plainText } from "../../src/rules/core/shape.ts";
import { readLanguage } from "../../tools/build/sources.ts";
import { readJson } from "../../tools/build/sources.ts";
import { RANGE, rounds, shot } from "../referee/fighters.ts";
import { refereed, storedState } from "../support/memory-world.ts";

const HIT = { dice: [5, 5, 5, 5] };

/** A table after one hit, whose saved card has been rewritten as another release would have saved it. */
async function afterHit(rewrite) {
  const table = refereed(RANGE);
  const { card } = await table.act(shot("Ada", "Goon"), HIT);
  table.cards.set(card.id, JSON.parse(rewrite(JSON.stringify(card))));
  return { table, card, hit: storedState(table.arena) };
}

describe("a card from another release", () => {
  test.each([
    ["an item's", "loaded", "rounds"],
    ["an actor's", "hp.value", "health"],
  ])("is not undone by half when %s field has gone", async (_, path, old) => {
    const { table, card, hit } = await afterHit((json) =>
      json.replace(`"path":"${path}"`, `"path":"${old}"`),
    );
    expect((await table.undo(card)).refused).toMatch(/cannot be undone exactly.*does not store/);
    expect(storedState(table.arena)).toEqual(hit);
    expect(table.cards.get(card.id).state).toBe("applied");
  });

  test("is still undone when what it wrote to has been deleted", async () => {
    const { table, card } = await afterHit((json) => json);
    table.arena.fighters.delete("Goon");
    expect((await table.undo(card)).card.state).toBe("undone");
    expect(rounds(table, "Ada")).toBe(8);
  });

  test("is left alone if its format is newer, even when an earlier card is undone through it", async () => {
    const { table, card: first } = await afterHit((json) => json);
    const { card: second } = await table.act(shot("Bo", "Goon"), HIT);
    expect(second.format).toBe(DATA_FORMAT);
    table.cards.set(second.id, { ...second, format: DATA_FORMAT + 1 });
    const before = storedState(table.arena);
    expect((await table.undo(second)).refused).toMatch(/later release/);
    const through = await table.send({ kind: "undo", card: first.id, withLater: true });
    expect(through.refused).toMatch(/later release/);
    expect(storedState(table.arena)).toEqual(before);
  });
});

describe("a format 1 card, as it is read", () => {
  const shapes = {
    actors: { hero: { foes: list(group({ name: plainText(), since: count(1) })) } },
    items: { tool: { uses: count(3), maker: plainText("unknown") } },
    fightState: {},
  };
  const tool = (system) => ({ _id: "saw", name: "Saw", type: "tool", system });
  const cardOf = (foe, saw) => ({
    steps: [
      {
        at: 1,
        changes: [
          { kind: "field", subject: "Ada", item: null, path: "foes", before: [], after: [foe] },
          { kind: "item", subject: "Ada", item: "saw", before: tool(saw), after: null },
        ],
      },
    ],
    writing: null,
  });

  test("gains the new fields inside the lists and items that it keeps whole", () => {
    expect(migratedCard(cardOf({ name: "Bo" }, { uses: 2 }), shapes)).toEqual({
      ...cardOf({ name: "Bo", since: 1 }, { uses: 2, maker: "unknown" }),
      format: DATA_FORMAT,
    });
  });
});

test("every word on the cards of the frozen format 1 world is in the language files", () => {
  const { FLATLINE } = readLanguage();
  const keys = readJson("tests/fixtures/world-format-1.json").documents.ChatMessage.flatMap(({ system }) =>
    [...withMovedWords(system.record).matchAll(/"key":"(\w+\.[\w.-]+)"/g)].map(([, key]) => key),
  );
  expect(keys).toContain("refuse.outOfReach");
  expect(keys.filter((key) => typeof valueAt(FLATLINE, key) !== "string")).toEqual([]);
});
