import { decode } from "../../src/import/decode.ts";
import { MOST_DOCUMENTS, MOST_BYTES, MOST_MEGABYTES } from "../../src/import/limits.ts";
import type { Context } from "../../src/import/red/imported.ts";
import { read } from "../../src/import/read.ts";
import { Stock } from "../../src/import/red/stock.ts";
import { Refused } from "../../src/rules/core/refusal.ts";
import { RED } from "../../src/rules/red/index.ts";
import { readCatalogue } from "../build/sources.ts";
import { say } from "../cli/wording.ts";
import { measureCampaign } from "./campaign.ts";
import type { Figure } from "./figure.ts";
import { AWKWARD, BLOCK, REAL, TOO_MANY, type Input } from "./import-inputs.ts";

/** A tenth of the limit, which is enough to show how time grows. */
const MEGABYTES = 10;
const FULL = MEGABYTES * 1024 * 1024;
const GROWTH = 10;

interface Run {
  readonly shape: string;
  readonly milliseconds: number;
  readonly refused: boolean;
}

export function measureImport(): Figure[] {
  const context = { stock: new Stock(readCatalogue(RED).library), say };
  const each = (inputs: Readonly<Record<string, Input>>, size: number): Run[] =>
    Object.entries(inputs).map(([shape, input]) => timed(shape, input(size), context));

  const campaign = measureCampaign(context);
  const blocks = timed("stat blocks", BLOCK.repeat(MOST_DOCUMENTS), context);
  const real = each(REAL, FULL);
  const [tooMany, tooLarge] = [each(TOO_MANY, FULL), each({ rows: () => "a".repeat(MOST_BYTES + 1) }, 0)];
  if (
    [blocks, ...real].some(({ refused }) => refused) ||
    ![...tooMany, ...tooLarge].every(({ refused }) => refused)
  )
    throw new Error("An input was read that should be refused, or the reverse.");
  const [small, large] = [each(AWKWARD, FULL / GROWTH), each(AWKWARD, FULL)];
  // A read of a few hundredths of a second is mostly noise, so a ratio is taken of no less than this.
  const growth = large.map(
    ({ milliseconds }, i) => milliseconds / Math.max(small[i]?.milliseconds ?? 0, 100),
  );

  const full = `${MEGABYTES} MB`;
  return [
    ...campaign,
    slowest([blocks], (shape) => `Import ${MOST_DOCUMENTS} ${shape}`),
    ...real.map((run) => slowest([run], (shape) => `Import ${full} of ${shape}`)),
    slowest(large, (shape) => `Import ${full} of the slowest awkward text (${shape})`),
    slowest(tooMany, (shape) => `Refuse ${full} of too many actors, at worst (${shape})`),
    slowest(tooLarge, () => `Refuse more than ${MOST_MEGABYTES} MB`),
    {
      measure: `Import time for ${GROWTH} times the text, at worst`,
      value: Math.max(...growth),
      unit: "×",
      atMost: 2 * GROWTH,
    },
  ];
}

function slowest(runs: readonly Run[], measure: (shape: string) => string): Figure {
  const { shape, milliseconds } = runs.reduce((worst, run) =>
    run.milliseconds > worst.milliseconds ? run : worst,
  );
  return { measure: measure(shape), value: milliseconds, unit: "ms" };
}

/** From a file's bytes to its actors, in processor time, which a busy machine disturbs less than the clock. */
function timed(shape: string, source: string, context: Context): Run {
  const bytes = Buffer.from(source);
  const start = process.cpuUsage();
  let refused = false;
  try {
    read(decode(bytes), context);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refused = true;
  }
  return { shape, milliseconds: process.cpuUsage(start).user / 1000, refused };
}
