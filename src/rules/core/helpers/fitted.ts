import { clamp, copy, isData, mapValues, type Data, type Json } from "../data.ts";
import type { Field, Shape } from "../shape.ts";

/**
 * Values that Active Effects have changed, brought back to what their fields can hold, since every rule trusts that.
 * A number is rounded down and stops at its bounds. Where no value is near, such as for a word, the stored one stands.
 */
export function fitted(shape: Shape, values: Data, stored: Data): Data {
  return mapValues(values, (value, key) => {
    const [field, was] = [shape[key], stored[key]];
    return field && was !== undefined && value !== was ? fittedValue(field, value, was) : value;
  });
}

function fittedValue(field: Field, value: Json | undefined, stored: Json): Json | undefined {
  if (field.kind === "group")
    return isData(value) && isData(stored) ? fitted(field.fields, value, stored) : copy(stored);
  if (field.kind === "choice") return field.options.some((option) => option === value) ? value : stored;
  if (field.kind === "list") return Array.isArray(value) ? value : copy(stored);
  if (field.kind !== "number" || (value === null && field.nullable)) return value;
  if (typeof value !== "number" || !Number.isFinite(value)) return stored;
  return clamp(field.integer ? Math.floor(value) : value, field.min ?? -Infinity, field.max ?? Infinity);
}
