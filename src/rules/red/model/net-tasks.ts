import type { Term } from "../../core/sum.ts";
import type { Word } from "../../core/text.ts";
import type { NetEffect } from "./net.ts";

/** Names something in the NET: a program, an ICE or a Demon, or with no `item` the runner themselves. */
export type NetAddress = { readonly holder: string; readonly item: string };

/** An attack or a Speed check that is paid for and not yet rolled. */
export interface NetAttack {
  readonly kind: "zap" | "attacker" | "ice" | "speed";
  readonly name: Word;
  readonly by: NetAddress;
  readonly target: NetAddress;
  /** Everything but the die. */
  readonly terms: readonly Term[];
  readonly effects: readonly NetEffect[];
}

/** One step of what a card still has to do. It is plain data, so that it can wait there for an answer. */
export type NetTask =
  | { readonly task: "meet"; readonly ice: NetAddress; readonly runner: string }
  | { readonly task: "attack"; readonly attack: NetAttack; readonly luck?: number }
  | { readonly task: "demonTurn"; readonly demon: NetAddress };
