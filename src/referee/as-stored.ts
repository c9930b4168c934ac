import { between } from "../rules/core/engine/changes.ts";
import { isData, type Data, type Json } from "../rules/core/data.ts";
import type { Change } from "../rules/core/outcome.ts";

/** What the world has stored where a change would be written. */
export type Read = (change: Change) => Json | undefined;

/**
 * A snapshot has the GM's Active Effects in it, and they must never be saved back: a number moves from its
 * stored value by as much as the rules moved it. What is deleted is recorded whole, so that Undo can restore it.
 */
export function asStored(change: Change, read: Read): Change {
  const { kind, before, after } = change;
  if (change.kind === "item" && isData(change.after?.origin)) return withOrigin(change, change.after, read);
  const deletion = (kind === "item" || kind === "fighter") && after === null;
  if (kind !== "field" && !deletion) return change;
  const stored = read(change);
  if (stored === undefined) return change;
  const numeric = typeof stored === "number" && typeof before === "number" && typeof after === "number";
  return between(change, stored, numeric ? after + (stored - before) : after);
}

/** An item that changes hands keeps all that the rules cannot see: its flags and its Active Effects. */
function withOrigin(
  change: Change & { readonly kind: "item" },
  { origin, ...snapshot }: Data,
  read: Read,
): Change {
  const { subject, item } = isData(origin) ? origin : {};
  const isKnown = typeof subject === "string" && typeof item === "string";
  const stored = isKnown ? read({ ...change, subject, item }) : null;
  const isDocument = isData(stored) && stored._id !== undefined;
  return { ...change, after: isDocument ? { ...stored, ...snapshot, _id: change.item } : snapshot };
}
