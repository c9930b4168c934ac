import { dataOf } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import type { Collection } from "../core/collection.ts";
import type { Schema } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";

/** What actors and items share: a name, art, a subtype, effects and a place in the sidebar. */
export class DirectoryDocument extends ClientDocument {
  declare name: string;
  declare img: string;
  declare sort: number;
  declare readonly effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.typed(),
      name: field.name(),
      img: field.image(this.documentName === "Actor" ? field.DEFAULT_ART : "icons/svg/item-bag.svg"),
      sort: field.number(),
      folder: field.id(),
      ownership: field.object({ default: 0 }),
    };
  }

  /** Import Data. The file replaces the document in one update, so its items get no creation callbacks. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new this.constructor(dataOf(JSON.parse(json))).toObject();
    const { sort, folder, ownership } = this._source;
    await this.update({ ...imported, sort, folder, ownership }, { diff: false, recursive: false });
    return this;
  }
}

export class Item extends DirectoryDocument {
  static override documentName: DocumentName = "Item";
  static override embedded: DocumentName[] = ["ActiveEffect"];

  get actor(): ClientDocument | null {
    return this.parent;
  }
}
