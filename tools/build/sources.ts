import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, sep } from "node:path";
import { merge, type Data } from "../../src/rules/core/data.ts";
import type { Ruleset } from "../../src/rules/core/ruleset.ts";
import { BadInput, parse } from "../../src/simulation/bad-input.ts";
import { Catalogue, DATA } from "../../src/simulation/catalogue.ts";
import { parseJson } from "../../src/simulation/json.ts";

/** The package's folder, found by name so that it is the same from here and from the bundled command. */
export const ROOT = dirname(createRequire(import.meta.url).resolve("flatline/package.json"));

/** @param omitted The names of packs to leave out, such as `red-ice`. */
export function readCatalogue(ruleset: Ruleset, omitted: readonly string[] = []): Catalogue {
  const files = Object.entries(readJsonFolder(join("packs", ruleset.id)));
  return new Catalogue(
    ruleset,
    Object.fromEntries(files.filter(([file]) => !omitted.includes(`${ruleset.id}-${file}`))),
  );
}

/** A language's file, which is kept in parts: the shared ones, and those of each ruleset. */
export function readLanguage(without: readonly string[] = [], locale = "en"): Data {
  return Object.values(readJsonFolder(join("lang", locale), without)).reduce(
    (all, part) => merge(all, part),
    {},
  );
}

/** Whether a path, from the package's folder, has a folder or file named after one of these rulesets. */
export function belongsTo(rulesets: readonly string[], path: string): boolean {
  const names = path.split(/[\\/]/);
  return rulesets.some((id) => names.some((name) => new RegExp(`^_?${id}($|[.-])`).test(name)));
}

/** Every file below one of the package's folders, with forward slashes, in order. */
export function filesIn(folder: string, without: readonly string[] = []): string[] {
  if (!existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((file) => !belongsTo(without, file))
    .sort();
}

export function readText(file: string): string {
  return readFileSync(join(ROOT, file), "utf8");
}

export function readJson(file: string): Data {
  try {
    return parse(DATA, parseJson(readText(file)), "");
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(file, error.message) : error;
  }
}

function readJsonFolder(folder: string, without: readonly string[] = []): Record<string, Data> {
  const files = filesIn(folder, without).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(files.map((file) => [basename(file, ".json"), readJson(file)]));
}
