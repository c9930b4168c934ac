import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/scripts/browser.ts";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test spends much of its time waiting, so two finish sooner than one even on two cores.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // `npm test` runs the first, and `npm run test:long` the second.
  projects: [
    { name: "quick", grepInvert: /@sweep/ },
    { name: "sweeps", grep: /@sweep/ },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
  },
});
