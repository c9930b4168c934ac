import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { addressOf, between, encloses, netChanges, reversed } from "../rules/core/engine/changes.ts";
import type { Json } from "../rules/core/data.ts";
import type { Change } from "../rules/core/outcome.ts";
import { text, type Text } from "../rules/core/text.ts";
import { isLive, speakerOf, type Card } from "./card.ts";
import { holds } from "./commit.ts";
import type { World } from "./world.ts";

export type UndoPlan =
  | { readonly changes: readonly Change[]; readonly later: readonly Card[] }
  | { readonly blocker: Text; readonly later: readonly Card[] };

/**
 * The writes that put back a card's `before` values. It is blocked only when a value that it wrote has moved
 * since: by later cards, which `withLater` undoes with it, or by someone's edit.
 */
export function planUndo(world: World, card: Card, withLater = false): UndoPlan {
  // Later cards count even if they have moved a value back, or their own `before` would no longer be true.
  const later = builtOn(card, world.cards());
  const [next] = later;
  if (next && !withLater) {
    const title = next.parts[0]?.title ?? text("card.untitled");
    return {
      blocker: text("referee.blockedByCard", { card: [speakerOf(next)?.name ?? [], title].flat() }),
      later,
    };
  }
  const outdated = outdatedIn(world, [card, ...later]);
  if (outdated) return { blocker: outdated, later: [] };
  const { changes, edited } = unwind(world, [card, ...later]);
  return edited
    ? { blocker: text("referee.blockedByEdit", { what: describe(edited, [card, ...later]) }), later: [] }
    : { changes, later };
}

/** Every change of some cards, reversed, from the last written to the first. */
export function backwards(cards: readonly Card[]): Change[] {
  const steps = cards.flatMap((card) => card.steps).sort((a, b) => b.at - a.at);
  return steps.flatMap((step) => step.changes.map(reversed));
}

/** Names the value that a change writes, for a message. */
export function describe(change: Change, cards: readonly Card[]): Text {
  const name = cards.flatMap(({ cast }) => cast).find(({ id }) => id === change.subject)?.name;
  const part =
    "path" in change ? change.path : change.kind === "status" ? text(`status.${change.status}`) : "";
  return text(`referee.value.${change.kind === "field" && change.item ? "gear" : change.kind}`, {
    name: name ?? "?",
    part,
  });
}

/** Why cards from another release cannot be undone exactly, if they cannot. */
function outdatedIn(world: World, cards: readonly Card[]): Text | undefined {
  if (cards.some(({ format }) => format > DATA_FORMAT)) return text("migration.newerCard");
  const lost = backwards(cards).find(
    (change) => world.read(change) === undefined && hasHolder(world, change),
  );
  return lost && text("migration.lostField", { what: describe(lost, cards) });
}

/** Whether the actor, item or fight that keeps a field is still there. A deleted one needs no undoing. */
function hasHolder(world: World, change: Change): boolean {
  const { subject } = change;
  if (change.kind === "fight") {
    const turn = { round: 0, current: null };
    return world.read({ kind: "turn", subject, before: turn, after: turn }) !== undefined;
  }
  if (change.kind !== "field") return false;
  if (change.item === null) return world.identify(subject) !== undefined;
  return !!world.read({ kind: "item", subject, item: change.item, before: null, after: null });
}

function unwind(world: World, cards: readonly Card[]): { changes: Change[]; edited?: Change } {
  const planned: Change[] = [];
  const values = new Map<string, Json>();
  let edited;
  for (const change of backwards(cards)) {
    const address = addressOf(change);
    let stored = values.has(address) ? values.get(address) : world.read(change);
    if (stored === undefined && planned.some((outer) => encloses(outer, change))) stored = change.before;
    if (!holds(change, stored, "before")) {
      // What is gone or is back already needs no undoing, and a token stays where it has been dragged since.
      if (stored === undefined || holds(change, stored, "after") || change.kind === "place") continue;
      // The tracker moves on without cards, so that is no edit.
      if (change.kind !== "turn") edited ??= change;
    }
    planned.push(between(change, stored ?? null, change.after));
    values.set(address, change.after);
  }
  return { changes: netChanges(planned), edited };
}

/** The later cards that wrote where this one did, and those that wrote where they did, earliest first. */
function builtOn(card: Card, cards: readonly Card[]): Card[] {
  const chain = [card];
  const others = cards.filter((other) => other.id !== card.id && isLive(other));
  for (const earlier of chain) {
    chain.push(...others.filter((other) => !chain.includes(other) && overwrites(other, earlier)));
  }
  return chain.slice(1).sort((a, b) => (a.steps[0]?.at ?? 0) - (b.steps[0]?.at ?? 0));
}

function overwrites(later: Card, earlier: Card): boolean {
  const meet = (a: Change, b: Change): boolean =>
    a.subject === b.subject && (addressOf(a) === addressOf(b) || encloses(a, b) || encloses(b, a));
  return earlier.steps.some((first) =>
    later.steps.some(
      (then) => then.at > first.at && then.changes.some((a) => first.changes.some((b) => meet(a, b))),
    ),
  );
}
