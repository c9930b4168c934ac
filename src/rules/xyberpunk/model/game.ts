import type { Formula } from "../../core/dice.ts";
import type { FighterOf, GearOf } from "../../core/fighter.ts";
import { notSelf, requireItem } from "../../core/helpers/lookup.ts";
import type { Order } from "../../core/order.ts";
import type { Play } from "../../core/engine/play.ts";
import { refuse } from "../../core/refusal.ts";
import { flag, type DataOf } from "../../core/shape.ts";
import type { Situation } from "../../core/situation.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import type { ACTORS } from "./actor-shapes.ts";
import type { ITEMS } from "./item-shapes.ts";
import type { Band, Location, Mode } from "./vocabulary.ts";

export const HOUSE_RULES = {
  pointBlankMax: flag(true),
  stagedPenetration: flag(true),
  headAfterBtm: flag(),
  slugsAsShot: flag(),
};

export interface Xyberpunk {
  readonly fighter: FighterOf<typeof ACTORS, typeof ITEMS>;
  readonly gear: GearOf<typeof ITEMS>;
  readonly rules: DataOf<typeof HOUSE_RULES>;
  readonly fight: Record<string, never>;
  readonly memo: Gunfire | Blow | Strays;
}

export type XyberPlay = Play<Xyberpunk>;
export type XyberSituation = Situation<Xyberpunk>;
export type Handler = (play: XyberPlay, actor: Person, order: Order) => void;

/** A fighter of flesh and blood, as opposed to a zone's marker. */
export type Person = Exclude<Xyberpunk["fighter"], { readonly type: "xyberZone" }>;

export type ItemOf<Type> = Extract<Xyberpunk["gear"], { readonly type: Type }>;
export type Firearm = ItemOf<"xyberWeapon">;
export type Weapon = ItemOf<"xyberWeapon" | "xyberMelee">;

/** One bullet or blow, before it meets a body. */
export type Hit = {
  readonly formula: Formula;
  /** Added to the dice: a BODY modifier, a martial artist's rank. */
  readonly extras?: readonly Term[];
  /** Rolled when left out. */
  readonly location?: Location;
  /** Every die counts as its highest face. */
  readonly maximum?: boolean;
  readonly armorDivisor: number;
  /** Only half of what passes the armor does harm. */
  readonly halved?: boolean;
  readonly edged?: boolean;
  readonly ignores?: "cover" | "armor";
};

export type Defence = "defend" | "luck1" | "luck3" | "stand";

/** Who is attacked, if anyone, and how they meet it. */
export type Defender = { readonly target: string | null; readonly defence: Defence | "ask" };

/** One attack roll of a firearm. */
export type Shot = Defender & {
  /** Null when there is neither a target nor a range, and the attack simply rolls. */
  readonly band: Band | null;
  readonly terms: readonly Term[];
  readonly hit: Hit;
};

/** An attack with a firearm, paid for but not yet rolled. */
export type Gunfire = {
  readonly kind: "gunfire";
  readonly actor: string;
  readonly weapon: string;
  readonly mode: Exclude<Mode, "suppression">;
  /** Fired at each target. */
  readonly rounds: number;
  readonly spreads: boolean;
  readonly shots: readonly Shot[];
};

export type Move = "strike" | "kick" | "disarm" | "sweep" | "grapple" | "hold" | "choke" | "throw";

/** A melee attack, paid for but not yet rolled. */
export type Blow = Defender & {
  readonly kind: "blow";
  readonly actor: string;
  readonly weapon: string | null;
  readonly move: Move;
  readonly terms: readonly Term[];
  readonly hit: Hit | null;
};

/** Hits that wait for the GM to say whom they catch, one for each question asked. */
export type Strays = { readonly kind: "strays"; readonly hits: readonly Hit[] };

export function isPerson(fighter: Xyberpunk["fighter"]): fighter is Person {
  return fighter.type !== "xyberZone";
}

export function requirePerson(fighter: Xyberpunk["fighter"]): Person {
  return isPerson(fighter) ? fighter : refuse(text("xyberpunk.refuse.marker"));
}

export function findPerson({ fighters }: XyberSituation, id: string | null): Person | undefined {
  const fighter = id === null ? undefined : fighters.get(id);
  return fighter && isPerson(fighter) ? fighter : undefined;
}

export function people({ fighters }: XyberSituation): Person[] {
  return [...fighters.values()].filter(isPerson);
}

/** The order's one target, if it names any. */
export function optionalTarget(play: XyberPlay, order: Order): Person | null {
  return order.targets.length > 0 ? otherPerson(play.target(order), order) : null;
}

export function otherPerson(target: Xyberpunk["fighter"], order: Order): Person {
  return requirePerson(notSelf(target, order));
}

export function weaponsOf({ items }: Person): Weapon[] {
  return items.filter((item) => item.type === "xyberWeapon" || item.type === "xyberMelee");
}

export function requireWeapon(owner: Person, order: Order): Weapon {
  return requireItem({ name: owner.name, items: weaponsOf(owner) }, order.item);
}
