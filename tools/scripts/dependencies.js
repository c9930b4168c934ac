// @ts-check
// Plain JavaScript, since it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import * as process from "node:process";

/**
 * @param {string} file
 * @returns {{ version?: string, devDependencies?: Record<string, string> }}
 */
function readPackage(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

// An alias, such as `npm:typescript@7.1.2`, has its version last.
const missing = Object.entries(readPackage("package.json").devDependencies ?? {}).some(
  ([name, version]) => readPackage(`node_modules/${name}/package.json`).version !== version.split("@").at(-1),
);

if (missing) {
  process.stderr.write("Installing dependencies…\n");
  try {
    execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
  } catch {
    process.exit(1);
  }
}
