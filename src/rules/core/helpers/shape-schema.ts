import * as v from "valibot";
import { copy, mapValues, type Json } from "../data.ts";
import type { DataOf, Field, Shape } from "../shape.ts";

/** A strict check of outside data against a shape. What is left out takes its initial value. */
export function schemaOf<S extends Shape>(shape: S): v.GenericSchema<unknown, DataOf<S>>;
export function schemaOf(shape: Shape): v.GenericSchema<unknown, Record<string, Json>> {
  return v.strictObject(
    mapValues(shape, (field) => v.optional(fieldSchema(field), () => copy(field.initial))),
  );
}

function fieldSchema(field: Field): v.GenericSchema<unknown, Json> {
  switch (field.kind) {
    case "number": {
      const bounded = v.pipe(
        v.number(),
        v.finite(),
        v.minValue(field.min ?? -Infinity),
        v.maxValue(field.max ?? Infinity),
      );
      const number = field.integer ? v.pipe(bounded, v.integer()) : bounded;
      return field.nullable ? v.nullable(number) : number;
    }
    case "text":
    case "html":
      return v.string();
    case "flag":
      return v.boolean();
    case "choice":
      return v.picklist(field.options);
    case "list":
      return v.array(fieldSchema(field.of));
    case "group":
      return schemaOf(field.fields);
  }
}
