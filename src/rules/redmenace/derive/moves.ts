import { ofType } from "../../core/fighter.ts";
import { text, type Text } from "../../core/text.ts";
import { isAwake, isTurret, present } from "./cast.ts";
import type { Combatant, Move, Scene } from "../model/game.ts";
import type { Effect, EffectKind } from "../model/move-shape.ts";
import type { Use } from "../model/steps.ts";

/** The basic moves, which come from the packs unless the fighter has its own copy, then those that it owns. */
export function movesOf({ library }: Pick<Scene, "library">, fighter: Combatant): Move[] {
  const owned = ofType(fighter.items, "menaceMove");
  if (isTurret(fighter)) return owned;
  const basic = basicMoves(library).filter(({ id }) => !owned.some(({ system }) => system.key === id));
  return [...basic, ...owned];
}

const BASIC_MOVES = new WeakMap<Scene["library"], readonly Move[]>();

/** Every roll asks who could react to it, so they are looked up once for each library. */
function basicMoves(library: Scene["library"]): readonly Move[] {
  const moves =
    BASIC_MOVES.get(library) ??
    library
      .all("menaceMove")
      .flatMap((move) => (move.system.tier === "basic" ? { ...move, id: move.system.key } : []));
  BASIC_MOVES.set(library, moves);
  return moves;
}

export function moveById({ library }: Scene, fighter: Combatant, id: string): Move | undefined {
  const owned = ofType(fighter.items, "menaceMove").find((move) => move.id === id);
  const packed = library.find("menaceMove", id);
  return owned ?? (packed && { ...packed, id });
}

/** The user and the move behind a step, unless either has gone while the card waited. */
export function reopen(
  scene: Scene,
  use: Pick<Use, "user" | "move">,
): { user: Combatant; move: Move } | null {
  const user = present(scene, use.user);
  const move = user && moveById(scene, user, use.move);
  return user && move ? { user, move } : null;
}

export function effectOf({ system }: Move, kind: EffectKind): Effect | undefined {
  return system.effects.find((effect) => effect.kind === kind);
}

export function keyOf(move: Move): string {
  return move.system.key || move.name;
}

/** Why a fighter cannot use a move at all just now, whatever its AP. */
export function whyNotUse(fighter: Combatant, move: Move): Text | null {
  const { out, hp, lost, conditions } = fighter.system;
  const names = { name: fighter.name, move: move.name };
  if (out) return text("redmenace.refuse.out", names);
  if (hp.value === 0) return text("redmenace.refuse.down", names);
  if (!isAwake(fighter)) return text("redmenace.refuse.unconscious", names);
  if (lost.includes(move.id)) return text("redmenace.refuse.lost", names);
  const seal = conditions.find(({ seals }) => seals === move.id);
  return seal ? text("redmenace.refuse.sealed", { ...names, cause: seal.name }) : null;
}

/** Ruling: a character has a set number of general moves, and those that it took first are the ones that count. */
export function overLimit({ rules }: Pick<Scene, "rules">, fighter: Combatant, move: Move): Text | null {
  if (fighter.type !== "menaceCharacter" || move.system.tier !== "general") return null;
  const general = ofType(fighter.items, "menaceMove").filter(({ system }) => system.tier === "general");
  if (general.findIndex(({ id }) => id === move.id) < rules.generalMoves) return null;
  return text("redmenace.refuse.tooManyMoves", { name: fighter.name, most: rules.generalMoves });
}

/** Why a fighter may not be given a move. The GM may build an NPC from any archetype's moves. */
export function whyNotLearn(scene: Pick<Scene, "library">, fighter: Combatant, move: Move): Text | null {
  const names = { name: fighter.name, move: move.name };
  const { key } = move.system;
  if (!key) return null;
  if (movesOf(scene, fighter).some(({ system }) => system.key === key))
    return text("redmenace.refuse.known", names);
  const teaches = ({ system }: { system: { moves: readonly string[] } }): boolean =>
    system.moves.includes(key);
  if (fighter.type !== "menaceCharacter" || ofType(fighter.items, "menaceArchetype").some(teaches))
    return null;
  const archetype = move.system.tier === "archetype" && scene.library.all("menaceArchetype").find(teaches);
  return archetype ? text("links.otherArchetype", { ...names, archetype: archetype.name }) : null;
}

export function readyMoves(scene: Scene, fighter: Combatant, wanted: (move: Move) => boolean): Move[] {
  return movesOf(scene, fighter).filter(
    (move) => wanted(move) && !whyNotUse(fighter, move) && !overLimit(scene, fighter, move),
  );
}
