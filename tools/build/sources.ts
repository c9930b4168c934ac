import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isData, merge, type Data } from "../../src/rules/core/data.ts";
import type { Ruleset } from "../../src/rules/core/ruleset.ts";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { Catalogue } from "../../src/simulation/catalogue.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function readCatalogue(ruleset: Ruleset): Catalogue {
  return new Catalogue(ruleset, readJsonFolder(join("packs", ruleset.id)));
}

/** The language file, which is kept in parts: one shared, and one for each ruleset. */
export function readLanguage(): Data {
  return Object.values(readJsonFolder(join("lang", "en"))).reduce((all, part) => merge(all, part), {});
}

function readJsonFolder(folder: string): Record<string, Data> {
  const files = readdirSync(join(ROOT, folder)).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(
    files.sort().map((file) => [basename(file, ".json"), readJson(join(folder, file))]),
  );
}

function readJson(file: string): Data {
  try {
    const data: unknown = JSON.parse(readFileSync(join(ROOT, file), "utf8"));
    if (isData(data)) return data;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new BadInput(file, error.message);
  }
  throw new BadInput(file, "expected an object");
}
