import { expect, test } from "vitest";
import { readAmount } from "../../src/applications/forms/amount.ts";

test.each([
  ["+1000", "500", { amount: 1000, reason: "" }],
  [" + 1,000 eb ", "500", { amount: 1000, reason: "" }],
  ["＋１０００", "500", { amount: 1000, reason: "" }],
  ["−50 taxi to the docks", "500", { amount: -50, reason: "taxi to the docks" }],
  ["+20 ip, first job", "0", { amount: 20, reason: "first job" }],
  ["+5 ebony dice", "0", { amount: 5, reason: "ebony dice" }],
  ["12 000", "500", { total: 12000, reason: "" }],
  ["5000", "500", { total: 5000, reason: "" }],
  ["=-20", "500", { total: -20, reason: "" }],
  ["500+1000", "500", { amount: 1000, reason: "" }],
  ["-200 +1000", "-200", { amount: 1000, reason: "" }],
])("a box of money reads %j, typed where it showed %j", (typed, shown, meant) => {
  expect(readAmount(typed, shown)).toEqual(meant);
});

test.each(["", "+", "lots", "1.5", "1.000", "1,5", "10k", "1e3", "2d6", "5+100", "+10 20", "9".repeat(20)])(
  "a box of money refuses %j",
  (typed) => expect(readAmount(typed, "500")).toBeNull(),
);
