import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { type Data, dataOf, textOf } from "../shared/data.ts";
import { type Manifest, manifest as manifestSchema } from "../shared/protocol.ts";

/** A built game system, as Foundry would find it under Data/systems. */
export interface System {
  folder: string;
  manifest: Manifest;
  packs: Map<string, Data[]>;
}

/** Reads a compiled pack from a copy, because opening a LevelDB folder rewrites its files. */
async function readPack(folder: string): Promise<Data[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), "flatline-pack-"));
  const [copy, sources] = [path.join(scratch, "copy"), path.join(scratch, "sources")];
  try {
    await cp(folder, copy, { recursive: true });
    await extractPack(copy, sources);
    const texts = await Promise.all(
      (await readdir(sources)).map((file) => readFile(path.join(sources, file), "utf8")),
    );
    return texts
      .map((text) => dataOf(JSON.parse(text)))
      .filter(({ _key }) => !textOf(_key).startsWith("!folders!"));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export async function loadSystem(folder: string): Promise<System> {
  const manifestPath = path.join(folder, "system.json");
  if (!existsSync(manifestPath)) throw new Error(`${manifestPath} is missing. Run "npm run build" first.`);
  const manifest = v.parse(manifestSchema, JSON.parse(await readFile(manifestPath, "utf8")));

  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...[...manifest.languages, ...manifest.packs].map((entry) => entry.path),
  ];
  const missing = named.filter((file) => !existsSync(path.join(folder, file)));
  if (missing.length > 0) throw new Error(`${manifestPath} names missing files: ${missing.join(", ")}.`);

  const packs = await Promise.all(
    manifest.packs.map(async (pack) => [pack.name, await readPack(path.join(folder, pack.path))] as const),
  );
  return { folder, manifest, packs: new Map(packs) };
}
