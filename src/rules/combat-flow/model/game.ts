import type { Order } from "../../core/order.ts";
import type { FighterOf, GearOf } from "../../core/fighter.ts";
import type { Option } from "../../core/outcome.ts";
import type { Play } from "../../core/engine/play.ts";
import type { DataOf } from "../../core/shape.ts";
import type { Situation } from "../../core/situation.ts";
import type { Word } from "../../core/text.ts";
import type { ACTORS } from "./actors.ts";
import type { HOUSE_RULES } from "./house-rules.ts";
import type { ITEMS } from "./items.ts";

export type FlowFighter = FighterOf<typeof ACTORS, typeof ITEMS>;
export type FlowGear = GearOf<typeof ITEMS>;
export type FlowRules = DataOf<typeof HOUSE_RULES>;

export type Weapon = Extract<FlowGear, { readonly type: "flowWeapon" }>;
export type Handheld = Extract<FlowGear, { readonly type: "flowWeapon" | "flowShield" }>;
export type Durable = Extract<FlowGear, { readonly type: "flowWeapon" | "flowShield" | "flowArmor" }>;

/** Evade is limited against gunfire alone; Lunge and Parry against anything ranged. */
export type Manner = "melee" | "gunfire" | "ranged";

/** An attack whose aim rolls are made. It holds all that the defence needs, in case the weapon is gone by then. */
export type Strike = {
  readonly attacker: string;
  readonly weapon: string;
  readonly damage: string;
  readonly manner: Manner;
  /** The totals of the aim rolls that hit. */
  readonly hits: readonly number[];
};

/** Something that a defender has yet to choose: a reaction, then where to lunge or what to counter with. */
export type Decision = {
  readonly kind: "reaction" | "lunge" | "counter";
  readonly defender: string;
  /** The typed distance to the attacker, which stands in for measuring. */
  readonly range?: number;
};

export interface Defence {
  readonly strike: Strike;
  readonly defender: FlowFighter;
  readonly range?: number;
}

/** A decision as things stand now. Every one of them has the option `none`. */
export interface Choice {
  readonly text: Word;
  readonly options: readonly Option[];
  /** What a defender who is not asked picks. */
  readonly usual: string;
  /** Carries a pick out, and names the decision that follows from it. A pick that has lapsed counts as `none`. */
  take(pick: string): Decision["kind"] | null;
}

export interface Flow {
  readonly fighter: FlowFighter;
  readonly gear: FlowGear;
  readonly rules: FlowRules;
  readonly fight: Readonly<Record<string, never>>;
  readonly memo: { readonly strike: Strike; readonly decisions: readonly Decision[] };
}

export type FlowPlay = Play<Flow>;
export type FlowSituation = Situation<Flow>;

export type Handler = (play: FlowPlay, order: Order, fighter: FlowFighter) => void;
