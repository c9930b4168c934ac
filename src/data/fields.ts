import { copy, mapValues } from "../rules/core/data.ts";
import type { Field, Shape } from "../rules/core/shape.ts";

/** Foundry's schema for a shape. Every field has a valid initial value, so `{name, type}` is enough to create. */
export function foundrySchema(shape: Shape): foundry.data.fields.DataSchema {
  return mapValues(shape, foundryField);
}

function foundryField(field: Field): foundry.data.fields.DataField.Any {
  const { fields } = foundry.data;
  switch (field.kind) {
    case "number": {
      const { integer, nullable, min, max } = field;
      const initial = field.initial === null ? null : Number(field.initial);
      return new fields.NumberField({ required: true, nullable, integer, min, max, initial });
    }
    case "text":
      // Untrimmed, so that what the Referee writes is what it reads back.
      return new fields.StringField({ required: true, blank: true, trim: false, initial: textOf(field) });
    case "html":
      return new fields.HTMLField({ required: true, blank: true, initial: "" });
    case "flag":
      return new fields.BooleanField({ initial: field.initial === true });
    case "choice": {
      const choices = [...field.options];
      return new fields.StringField({
        required: true,
        blank: choices.includes(""),
        choices,
        initial: textOf(field),
      });
    }
    case "list":
      return new fields.ArrayField(foundryField(field.of), { initial: () => copy(field.initial) });
    case "group":
      return new fields.SchemaField(foundrySchema(field.fields));
  }
}

function textOf({ initial }: Field): string {
  return typeof initial === "string" ? initial : "";
}
