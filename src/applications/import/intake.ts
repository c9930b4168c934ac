import type { Ruleset } from "../../rules/core/ruleset.ts";
import { Batch } from "./batch.ts";
import { Reader } from "./reader.ts";

/** Milliseconds. A read that is over sooner shows no progress bar. */
const BRIEF_READ = 300;

/** Queues what the GM brings, reads it into the batch in turn, and knows how far it has got. */
export class Intake {
  readonly #reader = new Reader((share) => this.#advance(share));
  readonly batch = new Batch(this.#reader);
  /** From 0 to 1 during a long read, and otherwise undefined. */
  share: number | undefined;
  #waiting: (string | File)[] = [];
  #running: Promise<void> | undefined;
  #done = 0;

  constructor(private readonly listener: { onProgress(): void; onRead(): Promise<void> }) {}

  /** Settles when all that was brought has been read. */
  get idle(): Promise<void> {
    return this.#running ?? Promise.resolve();
  }

  get ruleset(): Ruleset {
    return this.#reader.ruleset;
  }

  /** Reads all that was brought again, as another ruleset's. */
  switchTo(ruleset: Ruleset): void {
    this.#reader.ruleset = ruleset;
    this.add(this.batch.sources);
  }

  paste(source: string): void {
    if (source === this.batch.pasted) return;
    this.batch.pasted = source;
    this.#waiting = this.#waiting.filter((each) => typeof each !== "string");
    this.add([source]);
  }

  add(sources: Iterable<string | File>): void {
    this.#waiting.push(...sources);
    if (this.#waiting.length > 0) this.#running ??= this.#run();
  }

  cancel(): void {
    this.#waiting = [];
    this.#reader.stop();
  }

  async #run(): Promise<void> {
    const timer = setTimeout(() => this.#advance(0), BRIEF_READ);
    try {
      for (let next; (next = this.#waiting.shift()) !== undefined; this.#done++)
        await (typeof next === "string" ? this.batch.paste(next) : this.batch.addFile(next));
    } finally {
      clearTimeout(timer);
      [this.#running, this.share, this.#done] = [undefined, undefined, 0];
      await this.listener.onRead();
    }
  }

  #advance(share: number): void {
    this.share = Math.max(this.share ?? 0, (this.#done + share) / (this.#done + 1 + this.#waiting.length));
    this.listener.onProgress();
  }
}
