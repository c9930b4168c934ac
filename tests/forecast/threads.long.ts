import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { FOUR_AGAINST_SIX } from "../../tools/bench/forecast-fights.ts";

test.each(FOUR_AGAINST_SIX)(
  "$ruleset: the built command gives the same figures on one thread and on three",
  (fight) => {
    const figuresOn = (threads) => {
      const args = ["dist/cli.mjs", "forecast", "-", "--runs", "210", "--threads", threads, "--json"];
      return {
        ...JSON.parse(execFileSync(process.execPath, args, { input: JSON.stringify(fight) })),
        seconds: 0,
      };
    };
    const alone = figuresOn("1");
    expect(alone.runs).toBe(210);
    expect(figuresOn("3")).toEqual(alone);
  },
);
