import { same, type Json } from "../data.ts";
import type { Change } from "../outcome.ts";

/** Two changes with the same address write the same value. */
export function addressOf(change: Change): string {
  const item = "item" in change ? change.item : "";
  const part = "path" in change ? change.path : "status" in change ? change.status : "";
  return `${change.kind} ${change.subject} ${item ?? ""} ${part}`;
}

/** Whether `outer` creates or deletes the item or fighter that `inner` writes to. */
export function encloses(outer: Change, inner: Change): boolean {
  if (outer.subject !== inner.subject || outer.kind === inner.kind) return false;
  return (
    outer.kind === "fighter" || (outer.kind === "item" && inner.kind === "field" && inner.item === outer.item)
  );
}

/** The same change between other values, which must be of the type that its kind holds. */
export function between<C extends Change>(change: C, before: Json, after: Json): C {
  return { ...change, before, after };
}

export function reversed(change: Change): Change {
  return between(change, change.after, change.before);
}

/** What a run of changes comes to: one for each address, and none for what ends as it began or is deleted. */
export function netChanges(changes: readonly Change[]): Change[] {
  const byAddress = new Map<string, Change>();
  for (const change of changes) {
    const first = byAddress.get(addressOf(change)) ?? change;
    byAddress.set(addressOf(change), between(change, first.before, change.after));
  }
  const net = [...byAddress.values()];
  const deletions = net.filter((change) => change.after === null);
  return net.filter(
    (change) => !same(change.before, change.after) && !deletions.some((gone) => encloses(gone, change)),
  );
}

/** Fighters, then items, then the rest, so that what holds a value is there before the value is written. */
export function inWritingOrder(changes: readonly Change[]): Change[] {
  const rank = ({ kind }: Change): number => (kind === "fighter" ? 0 : kind === "item" ? 1 : 2);
  return changes.toSorted((a, b) => rank(a) - rank(b));
}
