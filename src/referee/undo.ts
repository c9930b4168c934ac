import { DATA_FORMAT } from "../rules/core/data-format.ts";
import { same, type Json } from "../rules/core/data.ts";
import { between, encloses, inWritingOrder, netChanges } from "../rules/core/engine/changes.ts";
import type { Change } from "../rules/core/outcome.ts";
import { refuse, Refused } from "../rules/core/refusal.ts";
import { text, type Text } from "../rules/core/text.ts";
import { nameOf, type Card } from "./card.ts";
import { holds } from "./commit.ts";
import { describe } from "./describe.ts";
import { isEditable } from "./difference.ts";
import { turnBefore } from "./passed.ts";
import { MOST_COUNTED } from "./request.ts";
import { isStep, needsConsent, revise, type Revision } from "./revision.ts";
import type { World } from "./world.ts";

/** An Undo or Amend that cannot be exact. `later` counts the cards that would have to be undone with it. */
export class Blocked extends Refused {
  constructor(
    reason: Text,
    readonly later = 0,
  ) {
    super({ reason });
  }
}

/** What to write so that the world is as it would have been, and what becomes of the cards. */
export interface Plan extends Omit<Revision, "difference"> {
  readonly changes: readonly Change[];
}

/**
 * Takes back a card with its consequences. It is blocked by later actions that built on it, unless `withLater`
 * undoes them too, and by an edit to a value that it wrote.
 */
export function planUndo(world: World, card: Card, withLater = false): Plan {
  return planOf(world, card, revise(world, card, withLater ? Infinity : MOST_COUNTED), withLater);
}

/** Puts another version of a card in its place in history. If the GM has changed nothing, nothing is played again. */
export function planAmend(world: World, card: Card, amended: Card): Plan {
  if (same(inputOf(card), inputOf(amended))) return { changes: [], undone: [], replayed: [amended] };
  const { event } = card;
  if (event && "fighter" in event && !world.identify(event.fighter)) refuse(text("refuse.gone"));
  return planOf(world, card, revise(world, card, MOST_COUNTED, amended), false);
}

function inputOf({ parts }: Card): Json {
  return parts.map(({ order, dice, rulings = {} }) => [
    order && { ...order, modifiers: order.modifiers ?? [] },
    dice.map(({ face }) => face),
    rulings,
  ]);
}

function planOf(
  world: World,
  card: Card,
  { difference, undone, replayed }: Revision,
  withLater: boolean,
): Plan {
  const later = undone.filter((each) => each.id !== card.id && needsConsent(each));
  const [next] = later;
  if (next && !withLater)
    throw new Blocked(text("referee.blockedByCard", { card: nameOf(next) }), later.length);

  const cards = [card, ...undone, ...replayed];
  if (cards.some(({ format }) => format > DATA_FORMAT)) throw new Blocked(text("migration.newerCard"));
  const blocked = (key: string, change: Change): Blocked =>
    new Blocked(text(key, { what: describe(world, change, cards) }));
  if (difference.edited) throw blocked("referee.blockedByEdit", difference.edited);

  const movesTracker = world.ruleset(card.ruleset)?.schedule === "own";
  const planned: Change[] = [];
  for (const change of inWritingOrder(difference.changes)) {
    let stored = world.read(change);
    if (stored === undefined && hasHolder(world, change)) throw blocked("migration.lostField", change);
    if (stored === undefined && planned.some((outer) => encloses(outer, change))) stored = change.before;
    // What is gone or is back already needs no undoing.
    if (stored === undefined || holds(change, stored, "after")) continue;
    const hasMoved = !holds(change, stored, "before");
    if (hasMoved && isEditable(change)) throw blocked("referee.blockedByEdit", change);
    // Time that has passed since stays passed.
    if (change.kind === "clock")
      planned.push(between(change, stored, Number(stored) + change.after - change.before));
    // A token stays where it has been dragged since, and a tracker where the GM has stepped it.
    else if (!hasMoved || (change.kind === "turn" && movesTracker))
      planned.push(between(change, stored, change.after));
  }
  const step = undone.find((each) => isStep(each, world));
  return { changes: netChanges([...planned, ...(step ? trackerBefore(world, step) : [])]), undone, replayed };
}

/** Takes the tracker back to where it stood before a step, past any later steps that posted no card. */
function trackerBefore(world: World, { id, fight, when }: Card): Change[] {
  const tracker = fight === null ? undefined : world.tracker(fight);
  if (fight === null || !tracker || !when?.turn) return [];
  const { played } = world.passed(fight);
  const earlier = played.slice(
    0,
    Math.max(
      0,
      played.findIndex(({ card }) => card === id),
    ),
  );
  const after = turnBefore(when.turn, earlier, tracker);
  const change = { kind: "turn", subject: fight, before: after, after } as const;
  return [between(change, world.read(change) ?? after, after)];
}

/** Whether the actor, item or fight that keeps a field is still there. A deleted one needs no undoing. */
function hasHolder(world: World, change: Change): boolean {
  const { subject } = change;
  if (change.kind === "fight") return world.tracker(subject) !== undefined;
  if (change.kind !== "field") return false;
  if (change.item === null) return world.identify(subject) !== undefined;
  return !!world.read({ kind: "item", subject, item: change.item, before: null, after: null });
}
