import { clamp } from "../../core/data.ts";
import { text, type Text } from "../../core/text.ts";
import type { Person } from "../model/game.ts";
import { is } from "../model/statuses.ts";
import { TRACK_LENGTH } from "../model/vocabulary.ts";

export type WoundState = "unhurt" | "light" | "serious" | "critical" | "mortal" | "dead";

export const BOXES_PER_LEVEL = 4;

const BEFORE_MORTAL = ["light", "serious", "critical"] as const;

export function woundsOf({ system }: Person): number {
  return clamp(TRACK_LENGTH - system.hp.value, 0, TRACK_LENGTH);
}

/** Light is level 0, Serious 1, Critical 2, Mortal 0 is 3 and so on. It comes off the stun save. */
export function woundLevel(wounds: number): number {
  return Math.max(0, Math.ceil(wounds / BOXES_PER_LEVEL) - 1);
}

/** The n of "Mortal n", and 0 before then. It comes off the death save. */
export function mortalLevel(wounds: number): number {
  return Math.max(0, woundLevel(wounds) - BEFORE_MORTAL.length);
}

export function stateAt(wounds: number): Exclude<WoundState, "dead"> {
  return wounds === 0 ? "unhurt" : (BEFORE_MORTAL[woundLevel(wounds)] ?? "mortal");
}

export function labelAt(wounds: number): Text {
  return text(`xyberpunk.state.${stateAt(wounds)}`, { level: mortalLevel(wounds) });
}

export function woundState(person: Person): WoundState {
  return is(person, "dead") ? "dead" : stateAt(woundsOf(person));
}

export function woundLabel(person: Person): Text {
  return is(person, "dead") ? text("status.dead") : labelAt(woundsOf(person));
}

/** Mortally wounded and not yet stabilized, so owing a death save every turn. */
export function isDying(person: Person): boolean {
  return woundState(person) === "mortal" && !is(person, "stabilized");
}
