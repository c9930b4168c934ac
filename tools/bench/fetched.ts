import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

const SYSTEM = "/systems/flatline/";

/** The system's scripts that a tab at the practice table has fetched, as paths in the built folder. */
export async function scriptsFetched(page: Page): Promise<{ beforeReady: string[]; later: string[] }> {
  const fetches = await page.evaluate(() => {
    const [ready] = performance.getEntriesByName("ready", "mark");
    if (!ready) throw new Error("The table is not ready.");
    return performance
      .getEntriesByType("resource")
      .map(({ name, startTime }) => ({ path: new URL(name).pathname, early: startTime < ready.startTime }));
  });
  const scripts = fetches.filter(({ path }) => path.startsWith(SYSTEM) && path.endsWith(".mjs"));
  const files = (early: boolean): string[] => [
    ...new Set(scripts.filter((each) => each.early === early).map(({ path }) => path.slice(SYSTEM.length))),
  ];
  const beforeReady = files(true);
  return { beforeReady, later: files(false).filter((file) => !beforeReady.includes(file)) };
}

/** In units of 1,000 bytes, at zlib's default level. */
export function gzippedKb(folder: string, files: readonly string[]): number {
  return files.reduce((all, file) => all + gzipSync(readFileSync(join(folder, file))).length, 0) / 1000;
}
