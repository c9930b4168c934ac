import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseFormula, rollFormula } from "../../src/rules/core/dice.ts";
import { adjacent, crosses, intersects } from "../../src/rules/core/space.ts";
import { text, word } from "../../src/rules/core/text.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";

describe("a damage formula", () => {
  test.each([
    ["3d6", 9],
    [" 5D6 - 1 ", 14],
    ["d10+2d4+2", 11],
    ["1d4 × 10", 30],
    ["1d6−9", 0],
    ["7", 7],
  ])("%s with every die a 3 is %i", (source, total) => {
    expect(rollFormula({ roll: () => 3 }, parseFormula(source)).total).toBe(total);
  });

  test.each([
    "",
    "3d",
    "d0",
    "3d6+",
    "-1d6",
    "101d6",
    "60d6+60d6",
    "1d6x0",
    "3 d 6",
    "@stats.ref",
    "2d6[fire]",
  ])("“%s” cannot be rolled", (source) => expect(parseFormula(source)).toBeNull());

  test("is either refused or rolls a whole number, whatever is typed", () => {
    const typed = fc.string({ unit: fc.constantFrom(..."0123456789d+-x* "), maxLength: 12 });
    const property = fc.property(typed, (source) => {
      const formula = parseFormula(source);
      return !formula || Number.isSafeInteger(rollFormula({ roll: (sides) => sides }, formula).total);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("geometry", () => {
  const at = (x, y, more) => ({ x, y, width: 2, height: 2, elevation: 0, ...more });

  test("tokens touch at a side or a corner, and not across a gap or a storey", () => {
    const others = [
      at(3, 1),
      at(3, 3),
      at(4, 4, { width: 4, height: 4 }),
      at(5, 1),
      at(3, 1, { elevation: 4 }),
    ];
    expect(others.map((other) => adjacent(at(1, 1), other, { square: 2 }))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test("a line of fire crosses a footprint, but not one that it grazes or that is behind the target", () => {
    const line = [at(1, 1), at(9, 9)];
    expect([at(5, 5), at(5, 3), at(13, 13)].map((place) => crosses(line, place))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("a shot cannot slip through the joint of two walls, and is not stopped by one that it runs along", () => {
    const line = [at(1, 1), at(7, 7)];
    expect(intersects(line, [at(4, 4), at(4, 0)])).toBe(true);
    expect(intersects(line, [at(2, 2), at(5, 5)])).toBe(false);
  });
});

test("braces in a user's text are never taken for a gap", () => {
  const line = text("hit", { name: "{target} $& <b>", target: "Bo" });
  expect(word(line, () => "{name} hits {target}")).toBe("{target} $& <b> hits Bo");
});

test("numbers are written as the caller asks, and bare otherwise", () => {
  const line = [text("has", { money: 1240 }), 2240];
  const grouped = (value) => value.toLocaleString("en");
  expect(word(line, () => "has {money}", undefined, grouped)).toBe("has 1,240, 2,240");
  expect(word(line, () => "has {money}")).toBe("has 1240, 2240");
});

test("no two rulesets share a subtype, and no two statuses share the 16 letters that make their id", () => {
  const types = RULESETS.flatMap(({ actors, items }) => [...Object.keys(actors), ...Object.keys(items)]);
  const statuses = [...new Set(RULESETS.flatMap((ruleset) => Object.keys(ruleset.statuses)))];
  for (const names of [types, statuses.map((id) => id.slice(0, 16))])
    expect(names).toEqual([...new Set(names)]);
});
