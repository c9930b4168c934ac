import { expect, test } from "vitest";
import { changeInWords, changeProblem } from "../../src/applications/sheets/effect-changes.ts";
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
])(
  "an Active Effect on a %s that adds to %s the value “%s” has the problem %s",
  (type, key, value, problem) => {
    const found = changeProblem({ key, type: "add", value }, [SHAPES[type]]);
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
