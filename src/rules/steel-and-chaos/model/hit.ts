import type { Term } from "../../core/sum.ts";

/** What one weapon will do if it lands. */
export interface Blow {
  readonly weapon: string;
  readonly formula: string;
  /** Bonuses and multipliers, after the dice. */
  readonly terms: readonly Term[];
  readonly mega: boolean;
  readonly blunt: boolean;
}

/** A d20 roll: the natural face, and the total with bonuses. */
export interface D20 {
  readonly face: number;
  readonly total: number;
}

/** A strike that reached its minimum, before any defence. */
export interface Hit {
  readonly attacker: string;
  readonly target: string;
  readonly strike: D20;
  readonly minimum: number;
  readonly critical: boolean;
  /** Null in melee. */
  readonly feet: number | null;
  /** The called spot, if the strike was good enough for it. An empty name is a spot with no pool. */
  readonly spot: string | null;
  readonly blows: readonly Blow[];
  /** What the target may do about it. */
  readonly allows: "anyDefence" | "naturalTwenty" | "parry" | "nothing";
  /** The defences that the target chose ahead. */
  readonly declared: readonly string[];
}

export interface Damage {
  readonly amount: number;
  readonly mega: boolean;
  readonly blunt: boolean;
}

/** Damage that has been rolled and not yet taken. */
export interface Impact extends Pick<Hit, "target" | "spot" | "declared"> {
  /** Null for damage that the GM deals with no roll behind it. */
  readonly strike: D20 | null;
  readonly damage: readonly Damage[];
}

/** Where an attack waits for its target's answer, with the hits that are still to come. */
export type Pause = ({ readonly hit: Hit } | { readonly impact: Impact }) & {
  readonly queue: readonly Hit[];
};
