import { expect, test } from "vitest";
import { fightIds, parseFight, readFight } from "../../tools/practice/server/fight.ts";
import type { System } from "../../tools/practice/server/system.ts";
import { buildWorld } from "../../tools/practice/server/world.ts";

const system = {
  manifest: { grid: { distance: 2, units: "m" } },
  packs: new Map([["gang", [{ name: "Goon", type: "mook" }]]]),
} as unknown as System;

function build(entry: object, extra: object = {}) {
  const tokens = [{ pack: "gang", actor: "Goon", squares: [[1, 2]], ...entry }];
  return buildWorld(parseFight({ title: "Test", hint: "", tokens, ...extra }), system).documents;
}

test.each(fightIds())("every token of the %s fight stands on its map", (id) => {
  const { map, tokens } = readFight(id);
  const isOff = ([column, row]: number[]) =>
    column! < 0 || row! < 0 || column! >= map.columns || row! >= map.rows;
  expect(tokens.length).toBeGreaterThan(1);
  expect(tokens.flatMap(({ squares }) => squares).filter(isOff)).toEqual([]);
});

test("several squares give numbered, unlinked tokens of one actor", () => {
  expect(
    build({
      squares: [
        [1, 2],
        [3, 4],
      ],
    }),
  ).toMatchObject({
    actors: [{ name: "Goon" }],
    scenes: [
      {
        tokens: [
          { name: "Goon 1", x: 100, y: 200, actorLink: false },
          { name: "Goon 2", x: 300, y: 400 },
        ],
      },
    ],
    combats: [{ combatants: [{}, {}] }],
  });
});

test.each([
  [{ pack: "crew" }, {}, 'No pack is called "crew". Try gang.'],
  [{ actor: "Boss" }, {}, 'The pack "gang" has no actor called "Boss".'],
  [{ ownr: "player1" }, {}, "tokens.0.ownr"],
  [{}, { sheet: "Boss" }, 'the sheet of "Boss", but no token has that name'],
])("a mistake in a fight is named (%#)", (entry, extra, message) => {
  expect(() => build(entry, extra)).toThrow(message);
});
