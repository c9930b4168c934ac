import type { Order } from "../../core/order.ts";
import type { Question } from "../../core/outcome.ts";
import type { Point } from "../../core/space.ts";
import type { Term } from "../../core/sum.ts";
import type { AttackType } from "./move-shape.ts";

/** One use of a move, already paid for. It holds ids, since the scene may change while a card waits. */
export type Use = {
  readonly user: string;
  readonly move: string;
  readonly targets: readonly string[];
  readonly type: AttackType | null;
  /** The AP that it cost, which a Parry must match. */
  readonly ap: number;
  readonly terms?: readonly Term[];
  readonly extraDamage?: number;
  /** Melee or ranged, for an effect that leaves it to the user. */
  readonly pick?: AttackType;
  /** Where the user goes, and where the target or the zone goes. */
  readonly to?: Point;
  readonly point?: Point;
  /** How many counterattacks led up to it. */
  readonly depth?: number;
};

export type Strike = { readonly use: Use; readonly target: string };

type Totals = { readonly total: number; readonly against: number };

/** A d20 that has been rolled, and that Assist may still raise. */
export type Rolled =
  | ({ readonly kind: "attackRolled" | "parryRolled" | "clashRolled" } & Strike & Totals)
  | { readonly kind: "checkRolled"; readonly total: number; readonly against: number | null };

export type Step =
  | Rolled
  | { readonly kind: "order" | "target"; readonly order: Order }
  | { readonly kind: "consent"; readonly user: string; readonly target: string; readonly then: Steps }
  | { readonly kind: "perform" | "zone"; readonly use: Use }
  | ({ readonly kind: "strike" | "clash" } & Strike)
  | ({ readonly kind: "defence"; readonly total: number | null } & Strike)
  | ({
      readonly kind: "counter";
      readonly move: string;
      readonly ap: number;
      readonly bonus: number;
    } & Strike)
  | ({ readonly kind: "land"; readonly as: "target" | "bystander"; readonly parried?: boolean } & Strike)
  | {
      readonly kind: "assist";
      readonly roller: string;
      readonly helpers: readonly string[];
      readonly raises: keyof Totals;
      readonly roll: Rolled;
      /** In a contest, the other roller's allies have their say next. */
      readonly rival?: string;
    }
  | {
      readonly kind: "hurt";
      readonly target: string;
      readonly amount: number;
      readonly type: AttackType | null;
    }
  | { readonly kind: "fall"; readonly target: string; readonly carers: readonly string[] }
  | { readonly kind: "loseMove" | "expire" | "direct"; readonly target: string }
  | {
      readonly kind: "travel";
      readonly target: string;
      readonly by: string;
      readonly forced: boolean;
      readonly to?: Point;
    }
  | { readonly kind: "hazard"; readonly target: string; readonly zone: string; readonly entering: boolean }
  | { readonly kind: "automatic"; readonly user: string; readonly move: string }
  | { readonly kind: "clashWon"; readonly winner: string; readonly loser: string }
  | { readonly kind: "well"; readonly use: Use; readonly count: number };

export type Steps = readonly Step[];

export type StepOf<Kind extends Step["kind"], Each extends Step = Step> = Each extends unknown
  ? Kind extends Each["kind"]
    ? Each
    : never
  : never;

/** What a paused card needs to carry on: the step that asked, then all that were waiting behind it. */
export type ResumeData = { readonly steps: Steps; readonly declared: NonNullable<Order["reactions"]> };

/** How a step gets an answer. A step asks at most once, and before it rolls, writes or says anything. */
export interface Table {
  ask(question: Question): readonly string[];
  /** The reactions that the order declared ahead. */
  readonly declared: ResumeData["declared"];
}
