import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { filesIn } from "../build/sources.ts";
import { ensureBrowser } from "./browser.ts";

const PROJECTS = [
  "tsconfig.json",
  "tsconfig.pure.json",
  ...filesIn("tools").filter((file) => file.endsWith("/tsconfig.json")),
];

/** TypeScript 7 checks several times faster. The linter and Foundry's types still need 5, which is also called tsc. */
const TSC = "node node_modules/typescript7/bin/tsc --checkers 1";

/** Each of these keeps one core busy, so they run side by side, the slowest first. */
const CHECKS = ["eslint .", ...PROJECTS.map((file) => `${TSC} --project ${file}`), "prettier --check ."];

const failed: string[] = [];

/** Output is held back when commands run side by side, so that their lines do not mix. */
async function run(command: string, stdio: "pipe" | "inherit"): Promise<boolean> {
  const started = Date.now();
  const child = spawn(command, { shell: true, stdio });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on("data", (chunk: Buffer) => output.push(chunk));
  await once(child, "close");
  const passed = child.exitCode === 0;
  if (!passed) {
    failed.push(command);
    process.stdout.write(Buffer.concat(output));
  }
  console.log(`${passed ? "✓" : "✗"} ${command} (${Math.round((Date.now() - started) / 1000)} s)`);
  return passed;
}

async function runSideBySide(commands: readonly string[]): Promise<void> {
  const waiting = commands.values();
  const worker = async (): Promise<void> => {
    for (const command of waiting) await run(command, "pipe");
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}

/** The checks share the cores with the unit tests. The browser has them to itself, since its tests wait on it. */
async function runAll(checks: readonly string[], unitTests: string, browserTests: string): Promise<void> {
  ensureBrowser();
  const isBuilt = await run("npm run --silent build", "pipe");
  await Promise.all([runSideBySide(checks), isBuilt && run(unitTests, "inherit")]);
  if (isBuilt) await run(browserTests, "inherit");
}

if (process.argv.includes("--checks-only")) await runSideBySide(CHECKS);
else if (process.argv.includes("--long"))
  await runAll([], "vitest run --mode long", "playwright test --project sweeps");
else await runAll(CHECKS, "vitest run", "playwright test --project quick");

if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join("; ")}`);
  process.exitCode = 1;
}
