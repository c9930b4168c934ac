import { addressOf, between } from "../rules/core/engine/changes.ts";
import { isData, merge, patchAt, type Data, type Json } from "../rules/core/data.ts";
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

/**
 * What would be stored once some changes were made. A whole item or summons has its own changed fields in it, or
 * Undo of the card that removes it would bring back a wound that has been undone.
 */
export function readAfter(changes: readonly Change[], read: Read): Read {
  const values = new Map(changes.map((change) => [addressOf(change), change.after]));
  return (asked) => {
    const value = values.has(addressOf(asked)) ? values.get(addressOf(asked)) : read(asked);
    if ((asked.kind !== "item" && asked.kind !== "fighter") || !isData(value)) return value;
    const item = asked.kind === "item" ? asked.item : null;
    return changes.reduce<Data>((whole, change) => {
      if (change.kind !== "field" || change.subject !== asked.subject || change.item !== item) return whole;
      const patch = { system: patchAt(change.path, change.after) };
      return merge(whole, isData(whole.documents) ? { ...patch, documents: { actor: patch } } : patch);
    }, value);
  };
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
