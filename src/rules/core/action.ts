import type { ChoiceReaders } from "./choices.ts";
import type { Input, Offer } from "./offer.ts";
import type { Order } from "./order.ts";
import { text, type Text } from "./text.ts";
import type { Fighter } from "./fighter.ts";
import { refuse } from "./refusal.ts";

export type NoChoices = Readonly<Record<never, never>>;

/** The one definition of something that a fighter can do. Each ruleset says what its `run` and `resume` take. */
export interface Action<Run = unknown, Resume = unknown, C extends ChoiceReaders = ChoiceReaders> {
  /** What an order, a macro and a scenario call it. */
  readonly id: string;
  readonly choices?: C;
  readonly run: Run;
  /** How it carries on after each prompt that it can raise. */
  readonly resume?: Resume;
}

/** A ruleset's actions, by id. */
export type Actions<A extends Action = Action> = ReadonlyMap<string, A>;

export function defineAction<Run, Resume = never, C extends ChoiceReaders = NoChoices>(
  action: Action<Run, Resume, C>,
): Action<Run, Resume, C> {
  return action;
}

export function actionsById<A extends Action>(list: readonly A[]): Actions<A> {
  const actions = new Map<string, A>();
  for (const action of list) {
    if (actions.has(action.id)) throw new Error(`Two actions are called "${action.id}".`);
    actions.set(action.id, action);
  }
  return actions;
}

/** The action that an order names. */
export function requireAction<A extends Action>(
  actions: Actions<A>,
  { action }: Order,
  { name }: Fighter,
): A {
  return actions.get(action) ?? refuse(text("refuse.unknownAction", { name, action }));
}

/** Every choice that any of the actions knows. */
export function choiceNames(actions: Actions): string[] {
  return [...new Set([...actions.values()].flatMap(({ choices = {} }) => Object.keys(choices)))];
}

/** A warning for each choice that the order's action does not know. The action is played without it. */
export function unknownChoices(actions: Actions, order: Pick<Order, "action" | "choices">): Text[] {
  const action = actions.get(order.action);
  if (!action) return [];
  const known = Object.keys(action.choices ?? {}).sort();
  const key = known.length > 0 ? "warn.unknownChoice" : "warn.takesNoChoices";
  return Object.keys(order.choices)
    .filter((name) => !known.includes(name))
    .map((name) => text(key, { action: action.id, name, known }));
}

/** What an offer may say, where its choices and its dialog's inputs are those that the action knows. */
export type OfferDetails<C extends ChoiceReaders> = Partial<Omit<Offer, "action" | "choices" | "inputs">> & {
  readonly choices?: [keyof C] extends [never]
    ? never
    : { readonly [Name in keyof C]?: NonNullable<ReturnType<C[Name]>> };
  readonly inputs?: readonly Input<keyof C & string>[];
};

export type DetailsOf<A extends Action> = OfferDetails<NonNullable<A["choices"]>>;

/** A button for an action. */
export function offerOf<C extends ChoiceReaders>(
  action: Action<unknown, unknown, C>,
  look: Pick<Offer, "group" | "label" | "hint" | "glyph">,
  details?: NoInfer<OfferDetails<C>>,
): Offer;
export function offerOf(
  { id }: Action,
  look: Pick<Offer, "group" | "label" | "hint" | "glyph">,
  details?: Readonly<Record<string, unknown>>,
): Offer {
  return { action: id, ...look, ...details };
}
