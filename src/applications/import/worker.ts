import { decode } from "../../import/decode.ts";
import { read } from "../../import/read.ts";
import type { Reading } from "../../import/imported.ts";
import { Stock } from "../../import/red/stock.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { Library } from "../../rules/core/situation.ts";
import { text, word, type Text, type Word } from "../../rules/core/text.ts";
import { readRoster } from "../../import/roster/read.ts";
import { rosterOf } from "../../import/roster/rosters.ts";

export interface Job {
  readonly source: string | File;
  readonly ruleset: string;
  /** The packs' items, and the world's copies of them. */
  readonly items: readonly Gear[];
  /** The sentences from which an import makes up names and knows labels, by their keys. */
  readonly words: Readonly<Record<string, string>>;
  readonly gameTime: number;
}

export type Report = { readonly share: number } | { readonly reading: Reading } | { readonly refusal: Text };

const REPORT_MILLISECONDS = 100;

function post(report: Report): void {
  self.postMessage(report);
}

async function run({ source, ruleset, items, words, gameTime }: Job): Promise<Reading> {
  let due = performance.now() + REPORT_MILLISECONDS;
  const progress = (share: number): void => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_MILLISECONDS;
    post({ share });
  };
  const say = (what: Word): string => word(what, (key) => words[key] ?? key);
  const isPasted = typeof source === "string";
  const brought = isPasted ? source : decode(new Uint8Array(await source.arrayBuffer()));
  const [library, roster] = [new Library(items), rosterOf(ruleset)];
  if (roster) return readRoster(brought, { roster, library, say, progress });
  const fileName = isPasted ? undefined : source.name;
  return read(brought, { stock: new Stock(library), say, fileName, gameTime, progress });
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
