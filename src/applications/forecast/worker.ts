import type { Encounter } from "../../simulation/red/forecast/encounter.ts";
import { Forecast } from "../../simulation/red/forecast/forecast.ts";

export interface Job {
  readonly encounter: Encounter;
  readonly runs: number;
}

const BATCH = 20;
const REPORT_MILLISECONDS = 100;

// It posts the results so far as it goes, so that a forecast that is cancelled still shows what it found.
self.addEventListener("message", ({ data: { encounter, runs } }: MessageEvent<Job>) => {
  const forecast = new Forecast(encounter);
  const { tally } = forecast;
  while (tally.runs < runs) {
    const due = performance.now() + REPORT_MILLISECONDS;
    do forecast.run(Math.min(BATCH, runs - tally.runs));
    while (tally.runs < runs && performance.now() < due);
    self.postMessage(tally.results);
  }
});
