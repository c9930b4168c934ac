import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as v from "valibot";
import { build } from "vite";
import { ROOT } from "../build/sources.ts";
import type { Figure } from "./figure.ts";
import { FOUR_AGAINST_SIX } from "./forecast-fights.ts";

const FIGURES = v.array(
  v.object({
    measure: v.string(),
    value: v.number(),
    unit: v.string(),
    atMost: v.optional(v.number()),
    atLeast: v.optional(v.number()),
  }),
);

/** Times the code as it ships, bundled and in a process of its own: tsx's wrappers slow every closure. */
export async function measureForecast(): Promise<Figure[]> {
  const outDir = join(ROOT, "dist/bench");
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    build: {
      ssr: join(ROOT, "tools/bench/forecast-run.ts"),
      outDir,
      target: "node20.19",
      rolldownOptions: { output: { entryFileNames: "forecast.mjs", codeSplitting: false } },
    },
  });
  return FOUR_AGAINST_SIX.flatMap(({ ruleset }) => {
    const args = ["--expose-gc", join(outDir, "forecast.mjs"), ruleset];
    return v.parse(FIGURES, JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
  });
}
