import { decode } from "../../import/decode.ts";
import { read } from "../../import/read.ts";
import type { Reading } from "../../import/red/imported.ts";
import { Stock } from "../../import/red/stock.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { Library } from "../../rules/core/situation.ts";
import { text, word, type Text } from "../../rules/core/text.ts";

export interface Job {
  readonly source: string | File;
  /** The packs' items, and the world's copies of them. */
  readonly items: readonly Gear[];
  /** The sentences from which an import makes up names, by their keys. */
  readonly words: Readonly<Record<string, string>>;
  readonly gameTime: number;
}

export type Report = { readonly share: number } | { readonly reading: Reading } | { readonly refusal: Text };

const REPORT_MILLISECONDS = 100;

function post(report: Report): void {
  self.postMessage(report);
}

async function run({ source, items, words, gameTime }: Job): Promise<Reading> {
  let due = performance.now() + REPORT_MILLISECONDS;
  const isPasted = typeof source === "string";
  return read(isPasted ? source : decode(new Uint8Array(await source.arrayBuffer())), {
    stock: new Stock(new Library(items)),
    say: (what) => word(what, (key) => words[key] ?? key),
    fileName: isPasted ? undefined : source.name,
    gameTime,
    progress(share) {
      if (performance.now() < due) return;
      due = performance.now() + REPORT_MILLISECONDS;
      post({ share });
    },
  });
}

/** A browser fails to read a file that was moved after it was chosen. */
function reasonFor(error: unknown): Text {
  if (error instanceof Refused) return error.refusal.reason;
  console.error(error);
  return text("import.refuse.file", { cause: error instanceof Error ? error.name : "" });
}

self.addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(
    (reading) => post({ reading }),
    (error: unknown) => post({ refusal: reasonFor(error) }),
  );
});
