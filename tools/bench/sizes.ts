import { RULESETS } from "../../src/rules/rulesets.ts";
import { documentsOf } from "../build/documents.ts";
import { readCatalogue } from "../build/sources.ts";
import { gzippedKb, scriptsFetched } from "./fetched.ts";
import type { Figure } from "./figure.ts";
import { BUILT, onStage } from "./stage.ts";

const KB = 1000;

/** Counts what a player's tab in a RED-only world really fetches. */
async function measureScripts(): Promise<Figure[]> {
  const { beforeReady, later } = await onStage({ enemies: 1 }, async ({ seatPlayer }) => {
    const page = await seatPlayer();
    await page.waitForLoadState("networkidle");
    return scriptsFetched(page);
  });
  return [
    {
      measure: "Script before ready in a RED-only world, gzipped",
      value: gzippedKb(BUILT, beforeReady),
      unit: "KB",
      atMost: 100,
    },
    { measure: "RED's rules, fetched straight after", value: gzippedKb(BUILT, later), unit: "KB" },
  ];
}

export async function measureSizes(): Promise<Figure[]> {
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
    ...(await measureScripts()),
    { measure: `Largest of ${mooks.length} ready enemies, as JSON`, value: largest, unit: "KB", atMost: 8 },
  ];
}
