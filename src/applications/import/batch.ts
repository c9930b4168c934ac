import { checkDocuments, checkSize } from "../../import/limits.ts";
import type { ImportedFolder } from "../../import/origin.ts";
import type { Imported } from "../../import/imported.ts";
import { same } from "../../rules/core/data.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { OtherArrival, type Arrival } from "./arrival.ts";
import { Entry } from "./entry.ts";
import type { Reader } from "./reader.ts";

/** The pasted text or one file, and what came of it. */
interface Part {
  readonly file?: File;
  readonly bytes: number;
  readonly entries: readonly Entry[];
  readonly others: readonly OtherArrival[];
  readonly folders: readonly ImportedFolder[];
  readonly remarks: readonly Text[];
  readonly fault?: Text;
}

const NOTHING: Part = { bytes: 0, entries: [], others: [], folders: [], remarks: [] };

/** All that a GM has brought to the window. One bad file does not hold up the others. */
export class Batch {
  pasted = "";
  #paste = NOTHING;
  readonly #files = new Map<string, Part>();
  /** The names of the actors that this window has made or updated. */
  readonly #written = new Set<string>();

  constructor(private readonly reader: Reader) {}

  get fileNames(): string[] {
    return [...this.#files.keys()];
  }

  /** All that was brought, to be read again. */
  get sources(): (string | File)[] {
    return [this.pasted, ...this.#parts.flatMap(({ file }) => file ?? [])];
  }

  get entries(): Entry[] {
    return this.#parts.flatMap(({ entries }) => entries);
  }

  /** The entries, and whatever has no stat block. */
  get arrivals(): Arrival[] {
    return this.#parts.flatMap(({ entries, others }) => [...entries, ...others]);
  }

  get folders(): ImportedFolder[] {
    return this.#parts.flatMap(({ folders }) => folders);
  }

  /** Those that are not in the world: never imported, or deleted since. */
  get unsaved(): Arrival[] {
    return this.arrivals.filter(({ inWorld }) => !inWorld);
  }

  get remarks(): Text[] {
    return this.#parts.flatMap(({ remarks }) => remarks);
  }

  get faults(): Text[] {
    return this.#parts.flatMap(({ fault }) => fault ?? []);
  }

  async paste(source: string): Promise<void> {
    this.#paste = source.trim() === "" ? NOTHING : await this.#read(source, this.#paste);
  }

  async addFile(file: File): Promise<void> {
    const inFile = (remark: Text): Text => text("import.inFile", { file: file.name, remark });
    const { remarks, fault, ...part } = await this.#read(file, this.#files.get(file.name) ?? NOTHING);
    this.#files.set(file.name, {
      ...part,
      file,
      remarks: remarks.map(inFile),
      fault: fault && inFile(fault),
    });
  }

  removeFile(name: string): void {
    this.#files.delete(name);
  }

  get #parts(): Part[] {
    return [this.#paste, ...this.#files.values()];
  }

  /** @param old The part that it replaces. */
  async #read(source: string | File, old: Part): Promise<Part> {
    const bytes = typeof source === "string" ? source.length : source.size;
    for (const { saved, name } of old.entries) if (saved && saved.by !== "skip") this.#written.add(name);
    try {
      checkSize(this.#parts.reduce((all, part) => all + part.bytes, bytes - old.bytes));
      const { fighters, others = [], folders = [], remarks } = await this.reader.read(source);
      const kept = this.arrivals.length - old.entries.length - old.others.length;
      checkDocuments(kept + fighters.length + others.length);
      const before = [...old.entries];
      const entries = fighters.map((read) => this.#entryFor(read, before));
      return { bytes, remarks, entries, folders, others: others.map((read) => new OtherArrival(read)) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { ...NOTHING, fault: error.refusal.reason };
    }
  }

  /** Editing one block must not undo the corrections to another, nor import that one a second time. */
  #entryFor(read: Imported, before: Entry[]): Entry {
    // A document from another world is known by its id, and is skipped unless the GM says otherwise.
    if (read.origin?.id) return new Entry(read);
    const namesakes = before.filter((entry) => entry.read.fighter.name === read.fighter.name);
    const unchanged = namesakes.find((entry) => same(entry.read.fighter, read.fighter));
    if (unchanged) {
      before.splice(before.indexOf(unchanged), 1);
      if (unchanged.read.count !== read.count) unchanged.count = read.count;
      return Object.assign(unchanged, { read });
    }
    const entry = new Entry(read);
    if (namesakes.length === 1) entry.name = namesakes[0]?.name ?? entry.name;
    // A block that is corrected just after its import is meant to replace it.
    if (this.#written.has(entry.name)) entry.choice = "update";
    return entry;
  }
}
