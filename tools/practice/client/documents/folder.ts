import type { DocumentName } from "../../shared/protocol.ts";
import { type Schema, StringField } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";

export class Folder extends ClientDocument {
  static override documentName: DocumentName = "Folder";
  declare name: string;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      type: new StringField({ required: true, choices: ["Actor", "Item"] }),
      folder: field.id(),
      color: new StringField({
        nullable: true,
        initial: null,
        validate: (value) => /^#[\da-f]{6}$/i.test(String(value)),
      }),
      sort: field.number(),
      sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
    };
  }
}
