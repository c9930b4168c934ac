import type { Data } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import type { Collection } from "../core/collection.ts";
import type { Schema } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";

export class JournalEntryPage extends ClientDocument {
  static override documentName: DocumentName = "JournalEntryPage";

  declare name: string;
  declare sort: number;
  declare text: Data;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      sort: field.number(),
      title: field.object({ show: true, level: 1 }),
      text: field.object(),
    };
  }
}

/** The table has journals only with pages of text. */
export class JournalEntry extends ClientDocument {
  static override documentName: DocumentName = "JournalEntry";
  static override embedded: DocumentName[] = ["JournalEntryPage"];

  declare name: string;
  declare readonly pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), name: field.name(), ownership: field.object({ default: 0 }) };
  }
}
