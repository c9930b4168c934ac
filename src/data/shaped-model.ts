import { frozen, isData, mapValues, type Data } from "../rules/core/data.ts";
import type { Shape } from "../rules/core/shape.ts";
import { foundrySchema } from "./fields.ts";

/** The data model of an Actor or Item subtype, whose schema is the shape that its ruleset declares. */
export class ShapedModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  foundry.abstract.Document.Any
> {
  static shape: Shape = {};

  static override defineSchema(): foundry.data.fields.DataSchema {
    return foundrySchema(this.shape);
  }

  /** What is stored. */
  get stored(): Data {
    return asData(this._source);
  }

  /** The values in play, with any Active Effects applied. Every reader shares it, so the rules play on a copy. */
  snapshot(): Data {
    return frozen(keepNumbers(asData(this.toObject(false)), this.stored));
  }
}

/** An effect that adds a word to a number leaves NaN, which would spread through every sum. The stored number stands. */
function keepNumbers(values: Data, stored: Data): Data {
  return mapValues(values, (value, key) => {
    if (isData(value)) return keepNumbers(value, asData(stored[key]));
    return Number.isNaN(value) ? (stored[key] ?? null) : value;
  });
}

function asData(value: unknown): Data {
  return isData(value) ? value : {};
}
