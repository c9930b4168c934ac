import { mapValues } from "./data.ts";
import { chosen, chosenFlag, chosenMany, chosenNumber, chosenText, type Order } from "./order.ts";
import type { Bounds } from "./shape.ts";

/**
 * An action's choices: for each name, the function that reads it from an order and refuses a wrong value.
 * A choice is checked only when it is read, so the rules decide which of two refusals comes first.
 */
export type ChoiceReaders = Readonly<Record<string, (order: Order, ...more: never[]) => unknown>>;

/** A kind of choice. Given its name, it gives the reader. */
type ChoiceKind<Reader = ChoiceReaders[string]> = (name: string) => Reader;

/** `defineChoices({ crash: flagChoice() }).crash(order)` is a boolean. Sets of choices combine by spreading. */
export function defineChoices<Kinds extends Readonly<Record<string, ChoiceKind>>>(
  kinds: Kinds,
): { readonly [Name in keyof Kinds]: ReturnType<Kinds[Name]> };
export function defineChoices(kinds: Readonly<Record<string, ChoiceKind>>): ChoiceReaders {
  return mapValues(kinds, (kind, name) => kind(name));
}

export function oneOf<const T extends string, const Fallback extends T | null>(
  options: readonly T[],
  fallback: Fallback,
): ChoiceKind<(order: Order) => T | Fallback> {
  return (name) => (order) => chosen(order, name, options, fallback);
}

/** One of some options that are known only when the action is played, such as the actor's items. */
export function oneOfGiven(): ChoiceKind<
  <T extends string>(order: Order, options: readonly T[]) => T | null
> {
  return (name) => (order, options) => chosen(order, name, options, null);
}

export function manyOf<const T extends string>(options: readonly T[]): ChoiceKind<(order: Order) => T[]> {
  return (name) => (order) => chosenMany(order, name, options);
}

/** A whole number, by default from 0 up. Bounds that depend on the fighter are given when it is read. */
export function numberChoice<Fallback extends number | null>(
  fallback: Fallback,
  bounds?: Bounds,
): ChoiceKind<(order: Order, bounds?: Bounds) => number | Fallback> {
  return (name) => (order, given) => chosenNumber(order, name, fallback, given ?? bounds);
}

/** False when it is left out, unless a fallback is given when it is read. */
export function flagChoice(): ChoiceKind<(order: Order, fallback?: boolean) => boolean> {
  return (name) => (order, fallback) => chosenFlag(order, name, fallback);
}

/** Trimmed, and "" when it is left out. */
export function textChoice(): ChoiceKind<(order: Order) => string> {
  return (name) => (order) => chosenText(order, name);
}

/** Some ids or names, which may repeat. One alone needs no list. */
export function textsChoice(): ChoiceKind<(order: Order) => string[]> {
  return (name) => (order) =>
    [order.choices[name] ?? []]
      .flat()
      .map((each) => String(each).trim())
      .filter((each) => each !== "");
}
