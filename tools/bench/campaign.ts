import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as v from "valibot";
import { decode } from "../../src/import/decode.ts";
import { read } from "../../src/import/read.ts";
import type { Context } from "../../src/import/red/imported.ts";
import { percentile, type Figure } from "./figure.ts";
import { campaignOf } from "./import-inputs.ts";

const ACTORS = 50;
const GROWTH = 10;
const RUNS = 3;
const MEGABYTE = 1024 * 1024;

/** The time and memory to read a campaign from Cyberpunk RED - Core, at one and ten times its size. */
export function measureCampaign(context: Context): Figure[] {
  const [small, large] = [cost(ACTORS, context), cost(ACTORS * GROWTH, context)];
  const ratio = (what: "time" | "memory"): Figure => ({
    measure: `Campaign ${what} for ${GROWTH} times the actors`,
    value: large[what].value / small[what].value,
    unit: "×",
    atMost: 1.5 * GROWTH,
  });
  return [small.time, large.time, ratio("time"), small.memory, large.memory, ratio("memory")];
}

function cost(actors: number, context: Context): { time: Figure; memory: Figure } {
  const bytes = Buffer.from(campaignOf(actors));
  const campaign = `a campaign of ${actors} actors (${Math.round(bytes.length / MEGABYTE)} MB)`;
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    if (read(decode(bytes), context).fighters.length !== actors) throw new Error("Actors were left out.");
    return process.cpuUsage(start).user / 1000;
  });

  // Most is held as the last document is reached: the text, its parsed form and nearly all the results.
  const before = liveBytes();
  let [held, count] = [0, 0];
  const progress = (): void => {
    if (++count === actors) held = liveBytes() - before;
  };
  read(decode(bytes), { ...context, progress });
  return {
    time: { measure: `Read ${campaign}`, value: percentile(times, 50), unit: "ms" },
    memory: { measure: `Memory held for ${campaign}`, value: held / MEGABYTE, unit: "MB" },
  };
}

function liveBytes(): number {
  setFlagsFromString("--expose-gc");
  const collect = v.parse(v.function(), runInNewContext("gc"));
  // Memory outside the heap is given back one collection late.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
