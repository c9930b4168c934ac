import { libraryOf } from "../../foundry/library.ts";
import { say } from "../../foundry/words.ts";
import { decode } from "../../import/decode.ts";
import { actorData } from "../../import/red/documents.ts";
import { checkDocuments, checkSize } from "../../import/limits.ts";
import type { Context, Imported } from "../../import/red/imported.ts";
import { read } from "../../import/read.ts";
import { Stock } from "../../import/red/stock.ts";
import { same } from "../../rules/core/data.ts";
import { Refused } from "../../rules/core/refusal.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { RED } from "../../rules/red/index.ts";

/** A previewed actor, whose name and count the GM may still change. */
export interface Entry {
  readonly read: Imported;
  name: string;
  count: number;
  /** Its id in the world, once it is imported. */
  id?: string;
}

/** The pasted text or one file, and what came of it. */
interface Part {
  readonly bytes: number;
  readonly entries: readonly Entry[];
  readonly remarks: readonly Text[];
  readonly fault?: Text;
}

const NOTHING: Part = { bytes: 0, entries: [], remarks: [] };

/** All that a GM has brought to the window. One bad file does not hold up the others. */
export class Batch {
  pasted = "";
  #paste = NOTHING;
  readonly #files = new Map<string, Part>();

  get fileNames(): string[] {
    return [...this.#files.keys()];
  }

  get entries(): Entry[] {
    return this.#parts.flatMap(({ entries }) => entries);
  }

  /** Those that are not in the world: never imported, or deleted since. */
  get unsaved(): Entry[] {
    return this.entries.filter(({ id }) => !game.actors.has(id ?? ""));
  }

  get remarks(): Text[] {
    return this.#parts.flatMap(({ remarks }) => remarks);
  }

  get faults(): Text[] {
    return this.#parts.flatMap(({ fault }) => fault ?? []);
  }

  paste(source: string): void {
    if (source === this.pasted) return;
    const before = [...this.#paste.entries];
    [this.pasted, this.#paste] = [source, NOTHING];
    if (source.trim() === "") return;
    try {
      const part = this.#read(source, source.length);
      this.#paste = { ...part, entries: part.entries.map((entry) => carriedOver(entry, before)) };
    } catch (error) {
      this.#paste = { ...NOTHING, fault: reasonFor(error) };
    }
  }

  async addFiles(files: readonly File[]): Promise<void> {
    for (const file of files) {
      const inFile = (remark: Text): Text => text("import.inFile", { file: file.name, remark });
      this.#files.delete(file.name);
      try {
        checkSize(file.size);
        const part = this.#read(decode(new Uint8Array(await file.arrayBuffer())), file.size);
        this.#files.set(file.name, { ...part, remarks: part.remarks.map(inFile) });
      } catch (error) {
        this.#files.set(file.name, { ...NOTHING, fault: inFile(reasonFor(error)) });
      }
    }
  }

  removeFile(name: string): void {
    this.#files.delete(name);
  }

  /** Creates the actors that are not yet in the world. Each is given its id first, to be found by afterwards. */
  async save(): Promise<void> {
    const sources = this.unsaved.map((entry) => {
      entry.id = foundry.utils.randomID();
      const data = actorData({ ...entry.read.fighter, name: entry.name });
      return {
        ...data,
        _id: entry.id,
        prototypeToken: { ...data.prototypeToken, displayName: CONST.TOKEN_DISPLAY_MODES.HOVER },
      };
    });
    await Actor.implementation.createDocuments(sources, { keepId: true });
  }

  get #parts(): Part[] {
    return [this.#paste, ...this.#files.values()];
  }

  #read(source: string, bytes: number): Part {
    checkSize(this.#parts.reduce((all, part) => all + part.bytes, bytes));
    const context: Context = { stock: new Stock(libraryOf(RED)), say };
    const { fighters, remarks } = read(source, context);
    checkDocuments(this.entries.length + fighters.length);
    return {
      bytes,
      remarks,
      entries: fighters.map((read) => ({ read, name: read.fighter.name, count: read.count })),
    };
  }
}

/** Editing one block must not undo a renaming of another, nor import that one a second time. */
function carriedOver(entry: Entry, before: Entry[]): Entry {
  const { fighter, count } = entry.read;
  const index = before.findIndex(
    ({ read }) => read.fighter.name === fighter.name && same(read.fighter, fighter),
  );
  const [old] = index < 0 ? [] : before.splice(index, 1);
  return old ? { ...old, read: entry.read, count: old.read.count === count ? old.count : count } : entry;
}

/** A browser fails to read a file that was moved after it was chosen. */
function reasonFor(error: unknown): Text {
  if (error instanceof Refused) return error.refusal.reason;
  if (error instanceof DOMException) return text("import.refuse.file", { cause: error.name });
  throw error;
}
