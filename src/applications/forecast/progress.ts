import { warn } from "../../foundry/words.ts";
import { same } from "../../rules/core/data.ts";
import { text } from "../../rules/core/text.ts";
import { CHUNK_FIGHTS, type Job, type Pool } from "../../simulation/forecast/pool.ts";
import { widestMargin, type Results, type Tally } from "../../simulation/forecast/tally.ts";
import { workerPool } from "./workers.ts";

/** Drawing takes time from the workers, and figures that change faster cannot be read. */
const REDRAW_MILLISECONDS = 300;

/** The window's latest forecast, as far as it has got. Its workers stay warm until it is cancelled. */
export class Progress {
  running = false;
  #pool: Pool | null = null;
  #job: Job | null = null;
  #tally: Pick<Tally, "results"> | null = null;
  #nextRedraw = 0;

  constructor(private readonly redraw: () => void) {}

  get results(): Results | null {
    return this.#tally?.results ?? null;
  }

  /** How much is done, from 0 to 1. A margin shrinks with the square root of the number of fights. */
  get share(): number {
    const [job, { results }] = [this.#job, this];
    if (!job || !results) return 0;
    return job.margin ? (job.margin / widestMargin(results)) ** 2 : results.runs / job.runs;
  }

  isOf(job: Job): boolean {
    return same(job, this.#job);
  }

  /** Gives each worker a chunk while the GM reads the window, so that its script is loaded by the click on Run. */
  warmUp({ encounter }: Job): void {
    if (this.#pool) return;
    const pool = (this.#pool = workerPool());
    // Run meets the same failure with new workers, and reports it.
    pool.run({ encounter, runs: pool.size * CHUNK_FIGHTS }).catch(() => this.cancel());
  }

  /** Takes the place of any that is under way. */
  async start(job: Job): Promise<void> {
    [this.#job, this.#tally] = [job, null];
    this.#nextRedraw = 0;
    this.running = true;
    try {
      this.#pool ??= workerPool();
      const results = await this.#pool.run(job, (tally) => this.#show(tally));
      if (!results) return;
      this.#tally = { results };
      this.running = false;
    } catch (error) {
      warn(
        text("forecast.failed", {
          cause: (error instanceof Error && error.message) || text("forecast.notLoaded"),
        }),
      );
      this.cancel();
    }
    this.redraw();
  }

  /** Keeps what it has found so far. */
  cancel(): void {
    this.#pool?.close();
    this.#pool = null;
    this.running = false;
  }

  #show(tally: Tally): void {
    this.#tally = tally;
    if (performance.now() < this.#nextRedraw) return;
    this.#nextRedraw = performance.now() + REDRAW_MILLISECONDS;
    this.redraw();
  }
}
