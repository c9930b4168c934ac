import type { DocumentName } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { onlyOptions, strict } from "../core/strict.ts";
import { ArrayField, type Schema, SchemaField } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";

interface TableResult {
  name: string;
  /** HTML. */
  description: string;
}

/** Foundry's roll table, cut down to text results of equal weight, which are a plain list here. */
export class RollTable extends ClientDocument {
  static override documentName: DocumentName = "RollTable";
  declare name: string;
  declare results: TableResult[];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      ownership: field.object({ default: 0 }),
      results: new ArrayField(new SchemaField({ name: field.text(), description: field.text() })),
    };
  }

  /** Posts nothing, and marks no result as drawn. Foundry's dice show a high face for a low random number. */
  roll(options = {}): Promise<{ results: TableResult[] }> {
    onlyOptions("RollTable#roll", options, []);
    const { length } = this.results;
    const face = length > 0 ? Math.ceil((1 - CONFIG.Dice.randomUniform()) * length) : 0;
    const results = this.results.slice(face - 1, face).map((result) => strict("TableResult", { ...result }));
    return Promise.resolve(strict("RollTable#roll", { results }));
  }
}
