import type { Data } from "./data.ts";
import { plainText, richText, type DataOf, type Shape } from "./shape.ts";
import type { Fixture, Place } from "./space.ts";

/** A copy of an item's values. */
export type Gear<Type extends string = string, System extends Data = Data> = {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly type: Type;
  readonly system: System;
};

/**
 * A copy of an actor, its gear and its token. It belongs to one Situation and shares no object with another
 * fighter, because a `Play` writes it in place. The types are read-only so that nothing else does.
 */
export type Fighter<Type extends string = string, System extends Data = Data, Item extends Gear = Gear> = {
  /** The actor's UUID: goons from one prototype share an id, but never this. */
  readonly id: string;
  /** The token's name where there is one, so that cards give nothing away. */
  readonly name: string;
  readonly img: string;
  readonly type: Type;
  readonly system: System;
  readonly items: readonly Item[];
  readonly statuses: readonly string[];
  /** Fighters with the same side are allies. In Foundry it is the token's disposition. */
  readonly side: string;
  /** Whether a player owns it. */
  readonly player: boolean;
  /** Whether the GM has hidden its token. Cards keep lines about it from players. */
  readonly hidden: boolean;
  /** Whether the GM has hidden its line in the tracker, though its token shows. */
  readonly unlisted?: boolean;
  readonly place: Place | null;
  /** Metres that its token has moved in this turn of a fight. */
  readonly moved: number;
  readonly initiative: number | null;
  /** For an installation: its own tokens, and the doors and lights that it is wired to. */
  readonly fixtures?: readonly Fixture[];
};

export type Shapes = Readonly<Record<string, Shape>>;

/** The union of a ruleset's item types, told apart by `type`. */
export type GearOf<Items extends Shapes> = {
  [Type in keyof Items & string]: Gear<Type, DataOf<Items[Type]>>;
}[keyof Items & string];

/** The union of a ruleset's actor types, told apart by `type`. */
export type FighterOf<Actors extends Shapes, Items extends Shapes> = {
  [Type in keyof Actors & string]: Fighter<Type, DataOf<Actors[Type]>, GearOf<Items>>;
}[keyof Actors & string];

/** Every item stores these. Rules find tables by `key`, never by a name that a GM may change. */
export const ITEM_BASICS = { key: plainText(), description: richText() };

/** Every actor stores these. */
export const ACTOR_BASICS = { notes: richText() };

export function isOfType<T extends { readonly type: string }, Type extends T["type"]>(
  thing: T,
  type: Type,
): thing is Extract<T, { readonly type: Type }> {
  return thing.type === type;
}

export function ofType<T extends { readonly type: string }, Type extends T["type"]>(
  things: readonly T[],
  type: Type,
): Extract<T, { readonly type: Type }>[] {
  return things.filter((thing) => isOfType(thing, type));
}
