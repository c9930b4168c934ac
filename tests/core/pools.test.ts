import { describe, expect, test } from "vitest";
import { filledUp, poolsIn, refitted } from "../../src/rules/core/helpers/pools.ts";

const hp = (value, max) => ({ hp: { value, max } });

describe("a pool whose maximum changes", () => {
  test.each([
    ["stays full as it rises", hp(40, 40), hp(40, 50), { hp: { value: 50 } }],
    ["stays full as it falls", hp(40, 40), hp(40, 20), { hp: { value: 20 } }],
    ["keeps a wound", hp(30, 40), hp(30, 50), undefined],
    ["is cut down to it", hp(30, 40), hp(30, 20), { hp: { value: 20 } }],
    ["keeps a value below 0", hp(-3, 14), hp(-3, 20), undefined],
    ["counts as full if it was over", hp(40, 20), hp(40, 25), { hp: { value: 25 } }],
    ["fills from a maximum of 0", hp(0, 0), hp(0, 30), { hp: { value: 30 } }],
  ])("%s", (_, before, after, patch) => {
    expect(refitted(before, after)).toEqual(patch);
  });

  test("keeps a value that is set with it, within the maximum", () => {
    expect(refitted(hp(40, 40), hp(40, 50), { given: hp(40, 50) })).toBeUndefined();
    expect(refitted(hp(40, 40), hp(60, 50), { given: hp(60, 50) })).toEqual({ hp: { value: 50 } });
  });

  test("is refitted in a list too, unless rows have come or gone", () => {
    const parts = (...rows) => ({ parts: rows.map(([value, max]) => ({ name: "Arm", value, max })) });
    expect(refitted(parts([10, 10], [4, 9]), parts([10, 25], [4, 9]))).toEqual(parts([25, 25], [4, 9]));
    expect(refitted(parts([10, 10], [4, 9]), parts([4, 9]))).toBeUndefined();
  });
});

test("a pool has the maximum that is in play, and a new one is full unless it was given a value", () => {
  const pools = poolsIn({ ...hp(40, 40), sdc: { value: 0, max: 12 }, level: 3 }, hp(40, 55));
  expect(pools).toEqual({ ...hp(40, 55), sdc: { value: 0, max: 12 } });
  expect(filledUp(pools, { sdc: { value: 0 } })).toEqual({ hp: { value: 55 } });
});
