import { isMainThread } from "node:worker_threads";
import type { Encounter } from "../../src/simulation/forecast/encounter.ts";
import { Pool } from "../../src/simulation/forecast/pool.ts";
import { readEncounter } from "../cli/forecast.ts";
import { serveChunks, startThread, threadPool } from "../cli/threads.ts";
import { percentile, type Figure } from "./figure.ts";
import { FOUR_AGAINST_SIX } from "./forecast-fights.ts";

const BATCHES = 5;
const RED_BATCH = 2000;

/** Each ruleset is timed on batches that take about this long. */
const BATCH_SECONDS = 1;

/** It counts the process's CPU time, collector threads included, so the figure is for one core. */
async function timeOneCore(encounter: Encounter): Promise<Figure[]> {
  const pool = threadPool(1);
  const rateOf = async (runs: number): Promise<number> => {
    const start = process.cpuUsage();
    await pool.run({ encounter, runs });
    const { user, system } = process.cpuUsage(start);
    return (1e6 * runs) / (user + system);
  };
  await rateOf(100);
  const runs = Math.ceil(BATCH_SECONDS * (await rateOf(500)));
  await rateOf(3 * runs);
  const rates: number[] = [];
  for (let n = 0; n < BATCHES; n++) rates.push(await rateOf(runs));

  // Memory is measured afterwards, since a forced collection throws optimised code away.
  const before = liveHeap();
  const results = await pool.run({ encounter, runs: runs * BATCHES });
  const growth = (liveHeap() - before) / 2 ** 20;
  const name = `Forecast of four against six in ${encounter.ruleset}`;
  return [
    { measure: `${name}, one core`, value: percentile(rates, 50), unit: "fights/s" },
    { measure: "Length of those fights", value: results?.meanRounds.value ?? NaN, unit: "rounds" },
    { measure: `Heap growth over ${runs * BATCHES} of them`, value: growth, unit: "MB", atMost: 2 },
  ];
}

/** The two pools take turns, so that both meet the same load on the machine. */
async function timeTwoWorkers(encounter: Encounter): Promise<Figure> {
  const [one, two] = [new Pool(1, startThread), new Pool(2, startThread)];
  const time = async (pool: Pool, runs: number): Promise<number> => {
    const start = performance.now();
    await pool.run({ encounter, runs });
    return performance.now() - start;
  };
  await time(one, 2 * RED_BATCH);
  await time(two, 4 * RED_BATCH);
  const ratios: number[] = [];
  for (let n = 0; n < BATCHES; n++) ratios.push((await time(one, RED_BATCH)) / (await time(two, RED_BATCH)));
  for (const pool of [one, two]) pool.close();
  return {
    measure: "Two warm workers against one",
    value: percentile(ratios, 50),
    unit: "times",
    atLeast: 1.5,
  };
}

function liveHeap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** One ruleset to a process, since code that has met several runs slower than it does in a worker. */
async function measure(id: string | undefined): Promise<Figure[]> {
  const encounter = await readEncounter(
    FOUR_AGAINST_SIX.find(({ ruleset }) => ruleset === id),
    1,
  );
  return [...(await timeOneCore(encounter)), ...(id === "red" ? [await timeTwoWorkers(encounter)] : [])];
}

if (isMainThread) console.log(JSON.stringify(await measure(process.argv[2])));
else serveChunks();
