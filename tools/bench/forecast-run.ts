import { Forecast } from "../../src/simulation/red/forecast/forecast.ts";
import { readEncounter } from "../cli/forecast.ts";
import { percentile, type Figure } from "./figure.ts";

const WARM_UP = 3000;
const BATCH = 1000;
const BATCHES = 5;

const crew = (from: string): object => ({ from, side: "crew" });
const gang = (from: string, count = 1): object => ({ from, count, side: "gang" });

const FOUR_AGAINST_SIX = {
  ruleset: "red",
  range: 14,
  fighters: {
    Juno: crew("Juno Vask"),
    Brick: crew("Brick Odalo"),
    Needle: crew("Needle"),
    Wren: crew("Wren Tallow"),
    Rat: gang("Rust Rat", 3),
    Bruiser: gang("Rust Rat Bruiser"),
    Sprayer: gang("Rust Rat Sprayer"),
    Boss: gang("Mother Tetanus"),
  },
};

/** It counts the process's CPU time, collector threads included, so the figure is for one core. */
function timeForecast(): Figure[] {
  const forecast = new Forecast(readEncounter(FOUR_AGAINST_SIX, 1));
  forecast.run(WARM_UP);
  const rates = Array.from({ length: BATCHES }, () => {
    const start = process.cpuUsage();
    forecast.run(BATCH);
    const { user, system } = process.cpuUsage(start);
    return (1e6 * BATCH) / (user + system);
  });
  // Memory is measured afterwards, since a forced collection throws optimised code away.
  const before = liveHeap();
  forecast.run(BATCH * BATCHES);
  const growth = (liveHeap() - before) / 2 ** 20;
  const { meanRounds } = forecast.tally.results;
  return [
    { measure: "Forecast, four against six", value: percentile(rates, 50), unit: "fights/s", atLeast: 1000 },
    { measure: "Length of those fights", value: meanRounds.value, unit: "rounds" },
    { measure: `Heap growth over ${BATCH * BATCHES} of them`, value: growth, unit: "MB", atMost: 2 },
  ];
}

function liveHeap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

console.log(JSON.stringify(timeForecast()));
