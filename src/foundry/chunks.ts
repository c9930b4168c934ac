import { text } from "../rules/core/text.ts";
import { say, warn } from "./words.ts";

const FAILED = text("loading.script");

/** One window may need several chunks, and they fail together. */
const WARNING_MILLISECONDS = 100;

const fetched = new Set<string>();
const warnSoon = foundry.utils.debounce(() => warn(FAILED), WARNING_MILLISECONDS);

/**
 * The build passes every `import()` through this, with the files that it needs. Chromium remembers a failed import
 * until the page is reloaded, but not a failed `fetch`, so the files are imported only once they have all arrived.
 */
export async function fetchThenImport<T>(
  load: () => Promise<T>,
  files: readonly string[] = [],
  base?: string,
): Promise<T> {
  const wanted = files.map((file) => new URL(file, base).href).filter((address) => !fetched.has(address));
  try {
    await Promise.all(wanted.map(fetchWhole));
  } catch (cause) {
    warnSoon();
    throw new Error(say(FAILED), { cause });
  }
  return load();
}

async function fetchWhole(address: string): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  await response.arrayBuffer();
  fetched.add(address);
}
