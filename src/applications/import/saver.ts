import { refuse } from "../../rules/core/refusal.ts";
import { text } from "../../rules/core/text.ts";
import type { Batch } from "./batch.ts";
import { save } from "./save.ts";

/** Writes a batch to the world, knows how far it has got, and can be stopped between two writes. */
export class Saver {
  /** From 0 to 1 while it writes, and otherwise undefined. */
  share: number | undefined;
  #stop: AbortController | undefined;

  constructor(private readonly onProgress: () => void) {}

  /** Throws `Refused` if any of the batch is not in the world afterwards. */
  async run(batch: Batch): Promise<void> {
    const { signal } = (this.#stop = new AbortController());
    const onProgress = (share: number): void => {
      this.share = share;
      this.onProgress();
    };
    onProgress(0);
    await save(batch.arrivals, { folders: batch.folders, signal, onProgress }).catch(console.error);
    this.share = undefined;
    const [all, unsaved] = [batch.arrivals.length, batch.unsaved.length];
    const key = signal.aborted ? "import.refuse.stopped" : "import.refuse.halfway";
    if (unsaved > 0) refuse(text(key, { saved: all - unsaved, all }));
  }

  cancel(): void {
    this.#stop?.abort();
  }
}
