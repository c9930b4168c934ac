import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { documentsOf } from "../build/documents.ts";
import { readCatalogue } from "../build/sources.ts";
import type { Figure } from "./figure.ts";
import { BUILT } from "./stage.ts";

const KB = 1000;

function gzipped(file: string): number {
  return gzipSync(readFileSync(join(BUILT, file))).length / KB;
}

export function measureSizes(): Figure[] {
  const script = gzipped("flatline.mjs");
  const layouts = readdirSync(join(BUILT, "chunks"))
    .filter((file) => /^layouts-.*\.mjs$/.test(file))
    .map((file) => gzipped(`chunks/${file}`));
  const mooks = RULESETS.flatMap((ruleset) =>
    readCatalogue(ruleset).packs.flatMap((pack) =>
      pack.type === "Actor"
        ? documentsOf(ruleset, { ...pack, entries: pack.entries.filter(({ side }) => side === "hostile") })
        : [],
    ),
  );
  // The compiler's keys are not stored.
  const stored = mooks.map((mook) =>
    JSON.stringify(mook, (key, value: unknown) => (key === "_key" ? undefined : value)),
  );
  const largest = Math.max(...stored.map((json) => Buffer.byteLength(json))) / KB;
  return [
    {
      measure: `Start script with ${RULESETS.length} rulesets, gzipped`,
      value: script,
      unit: "KB",
      atMost: 120,
    },
    {
      measure: "Layouts that a ruleset's first sheet loads, at most",
      value: Math.max(...layouts),
      unit: "KB",
    },
    { measure: `Largest of ${mooks.length} ready enemies, as JSON`, value: largest, unit: "KB", atMost: 8 },
  ];
}
