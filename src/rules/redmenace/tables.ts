import { refuse } from "../core/refusal.ts";
import { text } from "../core/text.ts";
import type { MenaceGear, Move, Scene } from "./game.ts";

/** A pack item by its key. A GM's world copy with the same key wins. */
export function fromPacks<Type extends MenaceGear["type"]>(
  { library }: Scene,
  type: Type,
  key: string,
): Extract<MenaceGear, { readonly type: Type }> {
  return library.find(type, key) ?? refuse(text("redmenace.refuse.missing", { key }));
}

/** A move that nobody owns a copy of. It goes by its key. */
export function packMove(scene: Scene, key: string): Move {
  return { ...fromPacks(scene, "menaceMove", key), id: key };
}

/** The Attack that counters and Valorant grant. */
export function basicAttack(scene: Scene): Move {
  return packMove(scene, "attack");
}

/** The last row stands for any larger bank. */
export function apAfter(scene: Scene, banked: number): number {
  const { nextTurn } = fromPacks(scene, "menaceApTable", "action-points").system;
  return (
    nextTurn[banked] ?? nextTurn.at(-1) ?? refuse(text("redmenace.refuse.missing", { key: "action-points" }))
  );
}

/** One result for each face of the die, from 1 up. */
export function massiveDamageResults(
  scene: Scene,
): Extract<MenaceGear, { readonly type: "menaceDamageTable" }>["system"]["results"] {
  const { results } = fromPacks(scene, "menaceDamageTable", "massive-damage").system;
  return results.length > 0 ? results : refuse(text("redmenace.refuse.missing", { key: "massive-damage" }));
}
