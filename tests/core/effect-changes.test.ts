import { expect, test } from "vitest";
import { changeInWords, changeProblem } from "../../src/applications/sheets/effect-changes.ts";
import { frozen, merge, patchAt, valueAt } from "../../src/rules/core/data.ts";
import { fitted } from "../../src/rules/core/helpers/fitted.ts";
import { initialData } from "../../src/rules/core/shape.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";

const SHAPES = Object.assign({}, ...RULESETS.map(({ actors }) => actors));

test.each([
  ["character", "system.stats.ref", "2", undefined],
  ["character", "system.stats.ref", "@rank", undefined],
  ["character", "flags.module.anything", "two", undefined],
  ["flowCharacter", "system.hp.max", "10", undefined],
  ["character", "system.hp.max", "10", "key"],
  ["xyberCharacter", "system.hp.max", "10", "key"],
  ["character", "system.stats.reff", "2", "key"],
  ["character", "system.stats", "2", "key"],
  ["character", "system.sp.body", "2", "key"],
  ["character", "stats.ref", "2", "prefix"],
  ["character", "system.stats.ref", "two", "number"],
  ["character", "system.stats.ref", "", "number"],
  ["character", "system.role", "solo", "choice"],
  ["character", "system.maxHp", "10", "empty"],
  ["mook", "system.initiative", "2", "empty"],
])(
  "an Active Effect on a %s that adds to %s the value “%s” has the problem %s",
  (type, key, value, problem) => {
    const found = changeProblem({ key, type: "add", value }, [SHAPES[type]], initialData(SHAPES[type]));
    expect(found?.key).toBe(problem && `effects.problem.${problem}`);
  },
);

test.each([
  ["add", "2", "add", "+2"],
  ["add", "-2", "add", "−2"],
  ["subtract", "2", "add", "−2"],
  ["override", "8", "override", "8"],
  ["add", "@rank", "other", "@rank"],
])("a change of the type %s by %s is worded as %s %s", (type, value, key, shown) => {
  expect(changeInWords({ key: "system.stats.ref", type, value }, "REF")).toEqual({
    key: `effects.change.${key}`,
    data: { label: "REF", value: shown },
  });
});

test.each([
  ["system.role", "solo", undefined],
  ["system.role", "wizard", "effects.problem.choice"],
  ["system.maxHp", "70", undefined],
])("an Active Effect that overrides %s with “%s” has the problem %s", (key, value, problem) => {
  const shape = SHAPES.character;
  expect(changeProblem({ key, type: "override", value }, [shape], initialData(shape))?.key).toBe(problem);
});

test.each([
  ["character", "stats.ref", 9, 9],
  ["character", "stats.ref", -14, 0],
  ["character", "stats.ref", 3.5, 3],
  ["character", "stats.ref", NaN, 6],
  ["character", "stats.ref", null, 6],
  ["character", "maxHp", -100, 1],
  ["character", "defence", "wizard", "ask"],
  ["flowCharacter", "skills.guns", -6, 1],
  ["flowCharacter", "traits.ref", 12, 5],
  ["flowCharacter", "traits", "3", { ref: 3, int: 3, tech: 3 }],
])("when an effect leaves a %s's %s at %s, the rules see %s", (type, path, changed, seen) => {
  const stored = initialData(SHAPES[type]);
  expect(valueAt(fitted(SHAPES[type], merge(stored, patchAt(path, changed)), stored), path)).toEqual(seen);
});

test("freezing what the rules see leaves the stored data writable", () => {
  const stored = structuredClone(initialData(SHAPES.mook));
  frozen(fitted(SHAPES.mook, { stats: "3", totals: "3" }, stored));
  expect([stored.stats, stored.totals].map(Object.isFrozen)).toEqual([false, false]);
});
