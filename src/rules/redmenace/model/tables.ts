import { refuseMissing, requirePacked } from "../../core/helpers/lookup.ts";
import type { MenaceGear, Move, Scene } from "./game.ts";

/** A move that nobody owns a copy of. It goes by its key. */
export function packMove(scene: Scene, key: string): Move {
  return { ...requirePacked(scene, "menaceMove", key), id: key };
}

/** The Attack that counters and Valorant grant. */
export function basicAttack(scene: Scene): Move {
  return packMove(scene, "attack");
}

/** The last row stands for any larger bank. */
export function apAfter(scene: Scene, banked: number): number {
  const { nextTurn } = requirePacked(scene, "menaceApTable", "action-points").system;
  return nextTurn[banked] ?? nextTurn.at(-1) ?? refuseMissing("action-points");
}

/** One result for each face of the die, from 1 up. */
export function massiveDamageResults(
  scene: Scene,
): Extract<MenaceGear, { readonly type: "menaceDamageTable" }>["system"]["results"] {
  const { results } = requirePacked(scene, "menaceDamageTable", "massive-damage").system;
  return results.length > 0 ? results : refuseMissing("massive-damage");
}
