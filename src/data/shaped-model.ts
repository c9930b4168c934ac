import { frozen, isData, type Data } from "../rules/core/data.ts";
import { fitted } from "../rules/core/helpers/fitted.ts";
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
  snapshot(shape: Shape): Data {
    return frozen(fitted(shape, asData(this.toObject(false)), this.stored));
  }
}

function asData(value: unknown): Data {
  return isData(value) ? value : {};
}
