import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { readJson } from "../../tools/build/sources.ts";
import { buildSystem, zipSystem } from "../../tools/build/system.ts";
import { contentsOf, scratchFolders } from "../support/scratch.ts";

const scratch = scratchFolders();
const folder = join(scratch(), "flatline");
let files, manifest;

beforeAll(async () => {
  await buildSystem(folder, { repository: "https://github.com/example/flatline" });
  zipSystem(folder);
  files = contentsOf(folder);
  manifest = JSON.parse(files["system.json"]);
});

describe("the built system", () => {
  test("has every file that its manifest names", () => {
    const named = [
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map(({ path }) => path),
      ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
      manifest.license,
    ];
    expect(named.filter((file) => !files[file])).toEqual([]);
  });

  const start = () => /^import "\.\/(.+)";\n$/.exec(files["flatline.mjs"])[1];

  test("has an entry that only imports one script, and that no other script imports", () => {
    expect(files[start()]).not.toMatch(/(^|[;}])import\s*(["{*]|\w+\s*(,|from))/);
    const scripts = Object.keys(files).filter((file) => file.endsWith(".mjs"));
    expect(scripts.filter((file) => files[file].includes("flatline.mjs"))).toEqual([]);
  });

  test("keeps the names of its classes, by which Foundry saves a choice of sheet", () => {
    const { sourcesContent } = JSON.parse(files[`${start()}.map`]);
    const sheets = sourcesContent.join("\n").match(/(?<=^export class )\w+Sheet\b/gm);
    expect(sheets.length).toBeGreaterThan(0);
    for (const name of sheets)
      expect(files[start()]).toMatch(new RegExp(`\\b${name}=class|class ${name}\\b`));
  });

  test("holds nothing of Node or the practice table", () => {
    const { sources } = JSON.parse(files[`${start()}.map`]);
    expect(sources.filter((source) => /\/(tools|tests)\//.test(source))).toEqual([]);
    expect(files[start()]).not.toMatch(/process\.env|["`]node:/);
  });

  test("has its fonts beside the style sheet, with their licence", () => {
    const fonts = files["flatline.css"].match(/(?<=url\()[^)]+\.woff2?/g);
    expect(fonts.length).toBeGreaterThan(0);
    expect(fonts.filter((font) => !files[posix.normalize(font)])).toEqual([]);
    expect(files["assets/fonts/barlow-LICENSE.txt"]).toContain("SIL Open Font License");
  });

  test("has every template and image that its script and templates name", () => {
    const text = Object.entries(files).flatMap(([file, content]) =>
      /\.(mjs|hbs)$/.test(file) ? content : [],
    );
    const named = text.join().match(/(?<=systems\/flatline\/)[\w/-]+\.(hbs|svg)/g) ?? [];
    expect(named.filter((file) => !files[file])).toEqual([]);
  });

  test("is zipped whole with the manifest at the root, and without template.json", () => {
    const zipped = Object.keys(unzipSync(readFileSync(`${folder}.zip`)));
    expect(zipped.sort()).toEqual(Object.keys(files).sort());
    expect(zipped).toContain("system.json");
    expect(zipped).not.toContain("template.json");
  });

  test("points Foundry at the releases of the repository that it was built for", () => {
    const releases = "https://github.com/example/flatline/releases";
    expect(manifest.manifest).toBe(`${releases}/latest/download/system.json`);
    expect(manifest.download).toBe(`${releases}/download/v${readJson("package.json").version}/flatline.zip`);
  });
});

describe.each(RULESETS.map(({ id }) => id))("the compiled packs of %s", (id) => {
  const packs = [];

  beforeAll(async () => {
    for (const pack of manifest.packs.filter(({ name }) => name.startsWith(`${id}-`))) {
      const extracted = scratch();
      await extractPack(join(folder, pack.path), extracted);
      const documents = Object.values(contentsOf(extracted)).map((text) => JSON.parse(text));
      const source = readJson(`packs/${id}/${pack.name.slice(id.length + 1)}.json`);
      packs.push({ ...pack, documents, source });
    }
  });

  test("give back every entry of their sources, and every actor's gear", () => {
    const summary = (name, gear = []) => `${name}: ${gear.length}`;
    expect(packs.length).toBeGreaterThan(0);
    for (const { documents, source } of packs) {
      expect(documents.map(({ name, items }) => summary(name, items)).sort()).toEqual(
        source.entries.map(({ name, gear }) => summary(name, gear)).sort(),
      );
    }
  });

  test("hold documents with a valid id, a declared type, the oldest core's stamp and an image that exists", () => {
    const typed = packs.flatMap(({ type, documents }) =>
      documents.flatMap((document) => [
        [type, document],
        ...(document.items ?? []).map((item) => ["Item", item]),
      ]),
    );
    for (const [kind, { _id, type, _stats, img }] of typed) {
      expect(_id).toMatch(/^[a-zA-Z\d]{16}$/);
      expect(manifest.documentTypes[kind]).toHaveProperty([type]);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
      if (img) expect(files[img.replace("systems/flatline/", "")], img).toMatch(/^<svg [^>]*width=/);
    }
  });

  test("are hidden from players when they hold enemies, and sit in one folder", () => {
    for (const { ownership, documents } of packs) {
      const enemies = documents.some(({ prototypeToken }) => prototypeToken?.disposition === -1);
      expect(ownership).toEqual({ PLAYER: enemies ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" });
    }
    expect(manifest.packFolders.map((each) => each.packs)).toContainEqual(packs.map(({ name }) => name));
  });
});
