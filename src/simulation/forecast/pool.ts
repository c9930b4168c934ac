import { same } from "../../rules/core/data.ts";
import type { Chunk, Reply } from "./chunks.ts";
import type { Encounter } from "./encounter.ts";
import { Tally, widestMargin, type Ending, type Results } from "./tally.ts";

/** Few enough for the first figures to come at once. A seed's figures depend on it. */
export const CHUNK_FIGHTS = 10;

/** A worker always has more waiting, so it does not idle while the page draws. */
const CHUNKS_AHEAD = 8;

/** More workers than this cost more to start and warm up than they save. */
export const MOST_USEFUL_WORKERS = 8;

export interface Job {
  readonly encounter: Encounter;
  readonly runs: number;
  /** Stops sooner, once every chance is known this closely. */
  readonly margin?: number;
}

/** A browser's worker or one of Node's threads. */
export interface PoolWorker {
  postMessage(chunk: Chunk): void;
  terminate(): unknown;
}

export type StartWorker = (onReply: (reply: Reply) => void, onError: (error: Error) => void) => PoolWorker;

/** A job that is under way. */
interface Run extends Job {
  readonly id: number;
  readonly tally: Tally;
  /** Chunks that came back before an earlier one, by index. */
  readonly early: Map<number, readonly Ending[]>;
  sent: number;
  onProgress(tally: Tally): void;
  resolve(results: Results | null): void;
  reject(error: Error): void;
}

/**
 * Shares a forecast among workers, which stay warm for the next. Chunks are counted in the order of their indexes,
 * so the figures, and the point at which they are close enough, are the same with any number of workers.
 */
export class Pool {
  readonly #workers: readonly PoolWorker[];
  /** The encounter that each worker has, and need not set up again. */
  readonly #loaded = new Map<PoolWorker, Encounter>();
  #run: Run | null = null;
  #jobs = 0;

  constructor(
    readonly size: number,
    start: StartWorker,
  ) {
    this.#workers = Array.from({ length: size }, () => {
      const worker = start(
        (reply) => this.#receive(worker, reply),
        (error) => this.#end()?.reject(error),
      );
      return worker;
    });
  }

  /** @returns Null if it was stopped, by `close` or by another job. */
  run(job: Job, onProgress: (tally: Tally) => void = () => undefined): Promise<Results | null> {
    this.#end()?.resolve(null);
    return new Promise((resolve, reject) => {
      const progress = { id: ++this.#jobs, tally: new Tally(job.encounter), early: new Map(), sent: 0 };
      const run = (this.#run = { ...job, ...progress, onProgress, resolve, reject });
      for (let n = 0; n < CHUNKS_AHEAD; n++) for (const worker of this.#workers) this.#send(run, worker);
    });
  }

  close(): void {
    this.#end()?.resolve(null);
    for (const worker of this.#workers) worker.terminate();
  }

  #send(run: Run, worker: PoolWorker): void {
    const fights = Math.min(CHUNK_FIGHTS, run.runs - run.sent * CHUNK_FIGHTS);
    if (fights <= 0) return;
    const encounter = same(this.#loaded.get(worker), run.encounter) ? undefined : run.encounter;
    this.#loaded.set(worker, run.encounter);
    worker.postMessage({ job: run.id, index: run.sent++, fights, encounter });
  }

  #receive(worker: PoolWorker, reply: Reply): void {
    const run = this.#run;
    if (run?.id !== reply.job) return;
    if ("failure" in reply) return this.#end()?.reject(new Error(reply.failure));
    this.#send(run, worker);
    run.early.set(reply.index, reply.endings);
    while (countNext(run)) if (isDone(run)) return this.#end()?.resolve(run.tally.results);
    if (run.tally.runs > 0) run.onProgress(run.tally);
  }

  #end(): Run | null {
    const run = this.#run;
    this.#run = null;
    return run;
  }
}

/** @returns Whether the next chunk in order had come. */
function countNext({ tally, early }: Run): boolean {
  const index = tally.runs / CHUNK_FIGHTS;
  for (const ending of early.get(index) ?? []) tally.add(ending);
  return early.delete(index);
}

function isDone({ tally, runs, margin }: Run): boolean {
  return tally.runs >= runs || (margin !== undefined && widestMargin(tally.results) <= margin);
}
