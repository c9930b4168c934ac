import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { addressOf, encloses } from "../rules/core/engine/changes.ts";
import { isData, same, type Json } from "../rules/core/data.ts";
import type { Change } from "../rules/core/outcome.ts";
import type { Card, PendingWrites } from "./card.ts";
import type { World } from "./world.ts";

/** Tokens stand on whole pixels, so a place is right when it is this close, in metres. */
const NEAR = 0.1;

/** Whether a stored value is the one that a change expects. An item or a fighter need only be there or not. */
export function holds(change: Change, stored: Json | undefined, side: "before" | "after"): boolean {
  if (stored === undefined) return false;
  if (change.kind === "item" || change.kind === "fighter")
    return (stored === null) === (change[side] === null);
  if (change.kind !== "place" || !isData(stored)) return same(stored, change[side]);
  return Math.hypot(Number(stored.x) - change[side].x, Number(stored.y) - change[side].y) < NEAR;
}

/**
 * Foundry has no transactions, so the card is the journal: it is saved with what it is about to write, and is
 * marked done only afterwards. Whoever finds it in between can `finish` it without rolling again.
 */
export async function commit(world: World, card: Card, writing: PendingWrites): Promise<void> {
  const { changes, passed, undoes = [], rewrites = [] } = writing;
  if (!passed && changes.length + undoes.length + rewrites.length === 0) {
    return world.save({ ...card, state: writing.then });
  }
  const journal: Card = { ...card, state: "applying", writing };
  await world.save(journal);
  await finish(world, journal);
}

export async function finish(world: World, card: Card): Promise<void> {
  if (!card.writing || card.format > DATA_FORMAT) return;
  const { changes, then, undoes = [], rewrites = [], passed } = card.writing;
  const [missed] = await Promise.all([
    writeSafely(world, changes),
    passed && card.fight ? world.savePassed(card.fight, passed) : undefined,
  ]);
  const undone = undoes
    .flatMap((id) => world.card(id) ?? [])
    .map((other): Card => ({ ...other, state: "undone" }));
  await Promise.all([...undone, ...rewrites].map((other) => world.save(other)));

  const done = { ...card, writing: null };
  if (missed.length === 0) return world.save({ ...done, state: then });
  await world.save({
    ...done,
    state: "conflict",
    missed,
    steps: whatStands(card, missed, then === "undone"),
  });
}

/** Skips what is already `after`, writes what is still `before`, and gives back whatever did not land. */
export async function writeSafely(world: World, changes: readonly Change[]): Promise<Change[]> {
  const due = changes.filter((change) => {
    const stored = world.read(change);
    if (stored === undefined) return changes.some((outer) => encloses(outer, change));
    return holds(change, stored, "before") && !holds(change, stored, "after");
  });
  if (due.length > 0) await world.write(due);
  return changes.filter((change) => !holds(change, world.read(change), "after"));
}

/** After a conflict, a card's steps keep just the changes that are in the world, so that Undo stays exact. */
function whatStands({ steps }: Card, missed: readonly Change[], undoing: boolean): Card["steps"] {
  const addresses = new Set(missed.map(addressOf));
  return steps.map((step, i) => {
    if (!undoing && i < steps.length - 1) return step;
    return {
      ...step,
      changes: step.changes.filter((change) => addresses.has(addressOf(change)) === undoing),
    };
  });
}
