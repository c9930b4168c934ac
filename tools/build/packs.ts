import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Catalogue } from "../../src/simulation/catalogue.ts";
import { documentsOf } from "./documents.ts";
import { writeJson } from "./output.ts";

/** Compiles LevelDB packs with Foundry's own tool, which reads a folder of one file for each document. */
export async function compilePacks(catalogues: readonly Catalogue[], folder: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "flatline-packs-"));
  try {
    for (const { ruleset, packs } of catalogues) {
      for (const pack of packs) {
        const sources = join(scratch, pack.name);
        mkdirSync(sources);
        documentsOf(ruleset, pack).forEach((document, i) => writeJson(join(sources, `${i}.json`), document));
        await compilePack(sources, join(folder, "packs", pack.name));
      }
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
