import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { manifestOf, templateOf } from "./manifest.ts";
import { write } from "./output.ts";
import { readCatalogue, ROOT } from "./sources.ts";

const catalogues = RULESETS.map((ruleset) => readCatalogue(ruleset));
const files = { "system.json": manifestOf(catalogues), "template.json": templateOf(catalogues) };

for (const [name, data] of Object.entries(files)) {
  const filepath = join(ROOT, name);
  write(filepath, await format(JSON.stringify(data), { ...(await resolveConfig(filepath)), filepath }));
}
