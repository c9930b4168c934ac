import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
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
  const documents: Data[] = [];
  const collect = (entry: object): Promise<false> => {
    const document = dataOf(entry);
    if (!textOf(document._key).startsWith("!folders!")) documents.push(document);
    return Promise.resolve(false);
  };
  try {
    await cp(folder, path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "out"), { transformEntry: collect });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return documents;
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
