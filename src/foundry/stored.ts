import { isData, type Data } from "../rules/core/data.ts";
import type { Saved } from "../migration/step.ts";

/** A document's source data, for a card to keep when the document is deleted. */
export function asStored(document: { toObject(): object }): Data {
  const source = document.toObject();
  return isData(source) ? source : {};
}

/** Whether a value came from `asStored`. Foundry validates it again when it is created. */
export function isStored<CreateData>(value: unknown): value is CreateData {
  return isData(value) && typeof value._id === "string";
}

export function savedOf(document: Actor.Implementation | Item.Implementation): Saved {
  const { name, type, stored: system } = document;
  return { name, type, system, ...("items" in document && { items: document.items.map(savedOf) }) };
}
