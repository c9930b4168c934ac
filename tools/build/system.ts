import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { notOneOf } from "../../src/simulation/bad-input.ts";
import { drawArt } from "./art.ts";
import { bundleSystem } from "./bundle.ts";
import { checkLanguages, languages } from "./languages.ts";
import { manifestOf, releaseAddresses } from "./manifest.ts";
import { write, writeJson } from "./output.ts";
import { compilePacks } from "./packs.ts";
import { filesIn, readCatalogue, readLanguage, ROOT } from "./sources.ts";
import { GUIDES_PACK } from "../../src/foundry/guide-address.ts";
import { documentsOf } from "./documents.ts";
import { guidesOf } from "./guides.ts";

export interface BuildOptions {
  /** The ids of rulesets to leave out. */
  readonly without?: readonly string[];
  /** Leaves out the numbers of Black ICE and Demons, which may count as stat blocks. */
  readonly withoutIce?: boolean;
  /** The address of the GitHub repository whose releases will hold the zip. */
  readonly repository?: string;
}

/** The sample run has copies of some ICE. */
export const ICE_PACKS = ["red-ice", "red-run"];

const FONTS = ["barlow", "barlow-condensed"];

/** Builds the installable system. `template.json` stays out: V14 warns about it, and it can erase `htmlFields`. */
export async function buildSystem(
  folder: string,
  { without = [], withoutIce = false, repository }: BuildOptions = {},
): Promise<void> {
  // The first ruleset is the one that a new world starts with.
  const optional = RULESETS.slice(1).map(({ id }) => id);
  const wrong = without.find((id) => !optional.includes(id));
  if (wrong !== undefined) throw notOneOf("--without", wrong, optional);
  const catalogues = RULESETS.filter(({ id }) => !without.includes(id)).map((ruleset) =>
    readCatalogue(ruleset, withoutIce ? ICE_PACKS : []),
  );
  checkLanguages();
  const guides = guidesOf(
    catalogues.map(({ ruleset }) => ruleset.id),
    without,
  );
  const packs = new Map(
    catalogues.flatMap(({ ruleset, packs }) => packs.map((pack) => [pack.name, documentsOf(ruleset, pack)])),
  ).set(GUIDES_PACK, guides.entries);

  rmSync(folder, { recursive: true, force: true });
  drawArt(catalogues, without, folder);
  for (const file of [
    "LICENSE",
    ...guides.pictures,
    ...filesIn("templates", without),
    ...filesIn("assets", without),
  ]) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  for (const font of FONTS) {
    const licence = join(ROOT, "node_modules/@fontsource", font, "LICENSE");
    cpSync(licence, join(folder, "assets/fonts", `${font}-LICENSE.txt`));
  }
  // The bundler lists the other libraries in LIBRARIES.md, and does not look inside the workers.
  for (const library of ["pure-rand", "chardet", "marked", "papaparse", "yaml"])
    cpSync(join(ROOT, "node_modules", library, "LICENSE"), join(folder, `chunks/${library}-LICENSE.txt`));
  for (const { lang, path } of languages()) writeJson(join(folder, path), readLanguage(without, lang));
  await Promise.all([bundleSystem(folder, without), compilePacks(packs, folder)]);
  // Written last, so that a build which failed is never taken for a system.
  const addresses = repository ? releaseAddresses(repository) : {};
  writeJson(join(folder, "system.json"), { ...manifestOf(catalogues), ...addresses });
}

/** Zips a built system beside its folder, with `system.json` at the root of the archive. */
export function zipSystem(folder: string): void {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)] as const);
  write(`${folder}.zip`, zipSync(Object.fromEntries(files)));
}
