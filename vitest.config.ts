import { defineConfig } from "vitest/config";

export default defineConfig({
  // The tests share no state, and a worker for each file costs more than the tests themselves.
  test: { include: ["tests/**/*.test.ts"], isolate: false, testTimeout: 120_000 },
});
