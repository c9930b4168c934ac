import { libraryOf } from "../../foundry/library.ts";
import { sayIfAny } from "../../foundry/words.ts";
import type { Reading } from "../../import/imported.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { RED } from "../../rules/red/index.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import { startWorker } from "../start-worker.ts";
import type { Job, Report } from "./worker.ts";
import script from "./worker.ts?worker&url";
import { loadRuleset } from "../../foundry/loading.ts";
import { labelKeys } from "../../import/roster/fields.ts";
import { rosterOf } from "../../import/roster/rosters.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { likelyRuleset } from "./ruleset-choice.ts";

/** A worker has no language files, so it is sent the few words that go into names. */
const NAME_KEYS = [
  ...[
    "mook",
    "item",
    "weapon",
    "armor",
    "piece",
    "rest",
    "folder",
    "ice",
    "vehicles",
    "architectures",
    "owned",
    "upgrades",
    "reputation",
  ].map((name) => `import.name.${name}`),
  ...LOCATIONS.map((location) => `red.location.${location}`),
];

/** Reads one text or file at a time in a worker, so that the tab stays alive. */
export class Reader {
  ruleset: Ruleset = likelyRuleset() ?? RED;
  #worker: Worker | undefined;
  #fail: ((reason: Text) => void) | undefined;

  /** @param onProgress Told how much of the present text has been read, from 0 to 1. */
  constructor(private readonly onProgress: (share: number) => void) {}

  /** Rejects with `Refused`. */
  async read(source: string | File): Promise<Reading> {
    const { ruleset } = this;
    await loadRuleset(ruleset);
    const [library, roster] = [libraryOf(ruleset), rosterOf(ruleset.id)];
    const keys = [...NAME_KEYS, ...(roster ? labelKeys(roster) : [])];
    const job: Job = {
      source,
      ruleset: ruleset.id,
      items: [...Object.keys(ruleset.items).flatMap((type) => library.all(type)), ...library.keyless],
      words: Object.fromEntries(keys.map((key) => [key, sayIfAny(key) ?? key])),
      gameTime: game.time.worldTime,
    };
    const worker = (this.#worker ??= startWorker(script));
    return new Promise<Reading | Text>((settle) => {
      this.#fail = settle;
      worker.onerror = ({ message }): void =>
        this.stop(text("import.refuse.file", { cause: message || "Worker" }));
      worker.onmessage = ({ data }: MessageEvent<Report>): void => {
        if ("share" in data) this.onProgress(data.share);
        else settle("reading" in data ? data.reading : data.refusal);
      };
      worker.postMessage(job);
    }).then((result) => {
      if ("key" in result) throw new Refused({ reason: result });
      return result;
    });
  }

  stop(reason = text("import.refuse.cancelled")): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail?.(reason);
  }
}
