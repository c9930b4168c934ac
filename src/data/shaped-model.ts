import { frozen, isData, type Data } from "../rules/core/data.ts";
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
    return frozen(asData(this.toObject(false)));
  }
}

/** A document's `system` as the model of its subtype, for reading what that model derives. */
export function published<Model extends ShapedModel>(
  system: unknown,
  model: abstract new (...args: never[]) => Model,
): Model {
  if (system instanceof model) return system;
  throw new TypeError(`This document's data model is not a ${model.name}.`);
}

function asData(value: unknown): Data {
  return isData(value) ? value : {};
}
