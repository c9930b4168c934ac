import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: ["tests/**/*.test.ts"],
    // The tests share no state, and a worker for each file costs more than the tests themselves.
    isolate: false,
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...(mode === "long" && {
      include: ["tests/**/*.{test,long}.ts"],
      env: { FLATLINE_LONG: "1" },
      testTimeout: 1_800_000,
      hookTimeout: 1_800_000,
    }),
  },
}));
