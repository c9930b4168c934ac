import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { PackDocument } from "./documents.ts";
import { writeJson } from "./output.ts";

/** Compiles LevelDB packs with Foundry's own tool, which reads a folder of one file for each document. */
export async function compilePacks(
  packs: ReadonlyMap<string, readonly PackDocument[]>,
  folder: string,
): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "flatline-packs-"));
  try {
    for (const [name, documents] of packs) {
      const sources = join(scratch, name);
      mkdirSync(sources);
      documents.forEach((document, i) => writeJson(join(sources, `${i}.json`), document));
      await compilePack(sources, join(folder, "packs", name));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
