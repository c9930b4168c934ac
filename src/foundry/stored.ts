import { isData, type Data } from "../rules/core/data.ts";

/** A document's source data, for a card to keep when the document is deleted. */
export function asStored(document: { toObject(): object }): Data {
  const source = document.toObject();
  return isData(source) ? source : {};
}

/** Whether a value came from `asStored`. Foundry validates it again when it is created. */
export function isStored<CreateData>(value: unknown): value is CreateData {
  return isData(value) && typeof value._id === "string";
}
