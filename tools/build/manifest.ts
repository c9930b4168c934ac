import * as v from "valibot";
import { isData, mapValues, valueAt, type Data } from "../../src/rules/core/data.ts";
import type { Shapes } from "../../src/rules/core/fighter.ts";
import { initialData, type Shape } from "../../src/rules/core/shape.ts";
import { parse } from "../../src/simulation/bad-input.ts";
import type { Catalogue, Pack } from "../../src/simulation/catalogue.ts";
import { languages } from "./languages.ts";
import { readJson, readLanguage } from "./sources.ts";
import { GUIDES_PACK } from "../../src/foundry/guide-address.ts";

const FOLDER_COLOUR = "#8f1230";

const GUIDES = { name: GUIDES_PACK, label: "Flatline Guides", type: "JournalEntry" } as const;

const WRITTEN = readJson("system.json");

/** The fields of the manifest that the rest of the build reads. The version is the package's. */
export const SYSTEM = parse(
  v.object({
    id: v.string(),
    version: v.string(),
    compatibility: v.object({ minimum: v.string() }),
    primaryTokenAttribute: v.string(),
  }),
  { ...WRITTEN, version: readJson("package.json").version },
  "system.json",
);

/** `system.json`: its hand-written fields, with those that follow from the rulesets and their packs. */
export function manifestOf(catalogues: readonly Catalogue[]): Data {
  const { actors, items } = subtypesOf(catalogues);
  const declared = (shape: Shape): Data => ({ htmlFields: htmlFieldsOf(shape) });
  const language = readLanguage();
  return {
    ...WRITTEN,
    version: SYSTEM.version,
    languages: languages(),
    documentTypes: {
      Actor: mapValues(actors, declared),
      Item: mapValues(items, declared),
      ChatMessage: { card: {} },
    },
    packs: [...catalogues.flatMap(({ packs }) => packs), GUIDES].map(packEntry),
    packFolders: catalogues.map(({ ruleset, packs }) => {
      const name = valueAt(language, `FLATLINE.${ruleset.id}.name`);
      return {
        name: name === undefined || isData(name) ? ruleset.id : name,
        sorting: "a",
        color: FOLDER_COLOUR,
        packs: packs.map((pack) => pack.name),
      };
    }),
  };
}

/** `template.json`. Foundry reads `htmlFields` only beside `types` here, so it lists those of every type. */
export function templateOf(catalogues: readonly Catalogue[]): Data {
  const { actors, items } = subtypesOf(catalogues);
  return mapValues({ Actor: actors, Item: items }, (shapes) => ({
    types: Object.keys(shapes),
    htmlFields: [...new Set(Object.values(shapes).flatMap(htmlFieldsOf))],
    ...mapValues(shapes, (shape) => initialData(shape)),
  }));
}

/** Where Foundry finds a GitHub repository's newest manifest, and this version's zip. */
export function releaseAddresses(repository: string): Data {
  const url = repository.replace(/\/+$/, "");
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${SYSTEM.version}/${SYSTEM.id}.zip`,
  };
}

function subtypesOf(catalogues: readonly Catalogue[]): { actors: Shapes; items: Shapes } {
  return {
    actors: Object.fromEntries(catalogues.flatMap(({ ruleset }) => Object.entries(ruleset.actors))),
    items: Object.fromEntries(catalogues.flatMap(({ ruleset }) => Object.entries(ruleset.items))),
  };
}

function htmlFieldsOf(shape: Shape): string[] {
  return Object.keys(shape).filter((name) => shape[name]?.kind === "html");
}

function packEntry(pack: Pack | typeof GUIDES): Data {
  const secret = pack.type === "Actor" && pack.entries.some(({ side }) => side === "hostile");
  return {
    name: pack.name,
    label: pack.label,
    path: `packs/${pack.name}`,
    type: pack.type,
    system: SYSTEM.id,
    ownership: { PLAYER: secret ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
  };
}
