import type { Point } from "../../core/space.ts";
import type { Formula } from "../../core/dice.ts";
import type { Term } from "../../core/sum.ts";
import type { Blow } from "./actors.ts";
import type { Trait } from "./items.ts";

export const MODES = ["single", "autofire", "suppressive", "shell", "thrown"] as const;
export const AIMS = ["head", "leg", "heldItem", "weakPoint"] as const;

export type Mode = (typeof MODES)[number];
export type Aim = (typeof AIMS)[number];

/** How an attack finds its victims and how they may answer it. */
export type Form = "melee" | "shot" | "autofire" | "suppressive" | "shell" | "blast";

export type Defence = "none" | "dodge" | "shield" | "humanShield";

/** What an attack does to whatever it hits. */
export interface Payload {
  readonly damage: Formula;
  readonly traits: readonly Trait[];
  readonly ablates: number;
  /** The key of a hazard that comes with it, or "". */
  readonly hazard: string;
  /** The key of an injury that it always causes, or "". */
  readonly injury: string;
  readonly knocksDown: boolean;
  readonly blow: Blow | null;
  /** Armor with less SP than this stops nothing. */
  readonly ignoresSpUnder?: number;
}

/** An attack that is paid for and not yet rolled. It is plain data, so that it can wait on a card for a dodge. */
export interface Strike {
  readonly attacker: string;
  readonly form: Form;
  readonly payload: Payload;
  readonly aim: Aim | null;
  /** Everything but the die. */
  readonly terms: readonly Term[];
  readonly luck: number;
  /** Null in melee, and when there is no range to go by. */
  readonly dv: number | null;
  readonly mostMultiplier: number;
  /** The id of a weapon that jams on a 1, or "". */
  readonly jams: string;
  /** The SP of the thin cover that it is fired through. */
  readonly coverSp: number | null;
  readonly unaware: boolean;
  /** The held item that an Aimed Shot is meant for, or "" for the first. */
  readonly take: string;
  readonly reactions: readonly { readonly fighter: string; readonly choice: string }[];
}

/** Someone under attack. Their defence is null while they are being asked. */
export interface AttackTarget {
  readonly id: string;
  readonly defence: Defence | null;
}

/** Where an attack is going. */
export interface Trajectory {
  readonly metres: number | null;
  readonly dv: number | null;
  readonly to: Point | null;
  readonly coverSp?: number;
}

export function isArea({ form }: Pick<Strike, "form">): boolean {
  return form === "blast" || form === "shell" || form === "suppressive";
}
