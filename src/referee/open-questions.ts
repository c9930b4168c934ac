import { standInDice } from "../rules/core/dice.ts";
import { attempt } from "../rules/core/engine/attempt.ts";
import { netChanges } from "../rules/core/engine/changes.ts";
import { Play } from "../rules/core/engine/play.ts";
import type { FightEvent, Order } from "../rules/core/order.ts";
import type { Question, Turn } from "../rules/core/outcome.ts";
import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { namedIn } from "./authorise.ts";
import type { PlayContext } from "./card-builder.ts";
import { nameOf, type Card } from "./card.ts";
import type { World } from "./world.ts";

// A question may be answered late, and counts in the turn that asked it, until something comes that depends on it.

/** The GM's corrections, and the Death Save that an open question may be asking for, wait for nothing. */
const UNHURRIED = ["damage", "heal", "deathSave"];

export function openCards(world: World, fight: string): Card[] {
  return world.cards().filter((card) => card.state === "waiting" && card.fight === fight);
}

export function heldCards(world: World, fight: string): Card[] {
  return world.cards().filter((card) => card.state === "held" && card.fight === fight);
}

/** A held action is paid for in its own turn, which would wipe out what its fighter had spent in a later one. */
export function requireNothingHeld(world: World, fight: string, orders: readonly Order[]): void {
  const round = world.tracker(fight)?.round ?? 0;
  for (const card of heldCards(world, fight)) {
    const isTheirs = card.parts.some(({ order }) => orders.some(({ actor }) => actor === order?.actor));
    if (isTheirs && card.steps.length === 0 && (card.when?.turn?.round ?? round) < round)
      refuse(text("hand.stillHeld", { card: nameOf(card) }));
  }
}

/** A ruleset with its own schedule leaves the tracker where it is while a step of that is held. */
export function requireNoHeldStep(world: World, fight: string): void {
  const step = heldCards(world, fight).find(
    (card) => card.event?.kind === "next" && !isStaleStep(world, card),
  );
  if (step) refuse(text("hand.stepHeld"));
}

/** Whether a held step leads on from a turn that the tracker has left. */
export function isStaleStep(world: World, { event, steps, fight, when }: Card): boolean {
  if (event?.kind !== "next" || steps.length > 0) return false;
  const tracker = world.tracker(fight ?? "");
  return (
    tracker?.round !== when?.turn?.round ||
    (tracker?.rows[tracker.turn ?? -1] ?? null) !== when?.turn?.current
  );
}

/** A roll that leaves nothing to choose, such as a Death Save. */
export function isCompulsory(card: Card): boolean {
  return !!card.event && questionsOn(card).every(({ options, many }) => options.length === 1 && !many);
}

export function takesTime(orders: readonly Order[]): boolean {
  return orders.some(({ action }) => !UNHURRIED.includes(action));
}

/** Whether a card must be settled before these orders are played in this turn. */
export function comesBefore(card: Card, orders: readonly Order[], now: Turn): boolean {
  const involved = involvedIn(card);
  if (isCompulsory(card)) return orders.some(({ actor }) => involved.includes(actor));
  const asked = card.when?.turn;
  const hasEnded =
    card.event?.kind === "turnEnd" || asked?.round !== now.round || asked.current !== now.current;
  if (!hasEnded) return false;
  // The rest of a turn event may end anything, on anyone.
  return card.event !== undefined || namedIn(orders).some((id) => involved.includes(id));
}

/** The fighters whose values an event would write, or whom it would ask. Nothing is rolled or kept. */
export function touchedBy(event: FightEvent, { ruleset, situation }: PlayContext): string[] {
  const play = attempt(ruleset, situation, { event }, standInDice());
  if (!(play instanceof Play)) return [];
  const { changes, prompt } = play.outcome;
  return [
    ...netChanges(changes).flatMap(({ kind, subject }) => (kind === "initiative" ? [] : subject)),
    ...(prompt?.questions.flatMap(({ fighter }) => fighter ?? []) ?? []),
  ];
}

export function involvedIn(card: Card): string[] {
  const { event, parts } = card;
  return [
    ...(event && "fighter" in event ? [event.fighter] : []),
    ...namedIn(parts.flatMap(({ order }) => order ?? [])),
    ...questionsOn(card).flatMap(({ fighter }) => fighter ?? []),
    ...parts.flatMap(({ wanted }) => wanted?.by ?? []),
  ];
}

function questionsOn({ parts }: Card): Question[] {
  return parts.flatMap(({ prompt }) => prompt?.questions ?? []);
}
