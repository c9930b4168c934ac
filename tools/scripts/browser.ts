import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first: the tests take a third less time in it. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** The browser that `FLATLINE_BROWSER` names, or one on the PATH. With neither, Playwright uses its own. */
export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.FLATLINE_BROWSER || onPath.find((file) => existsSync(file));
}

export function ensureBrowser(): void {
  const found = findBrowser();
  if (found && !existsSync(found)) throw new Error(`FLATLINE_BROWSER names ${found}, which does not exist.`);
  if (found) return;
  // Ubuntu has apt too, but its chromium is only a pointer to a snap.
  const debian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  const command =
    debian && process.getuid?.() === 0
      ? "apt-get update && apt-get install --yes --no-install-recommends chromium-headless-shell fonts-dejavu-core"
      : "npx playwright install chromium";
  try {
    execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  } catch (cause) {
    throw new Error("No browser could be installed. Set FLATLINE_BROWSER to Chrome's full path.", { cause });
  }
}
