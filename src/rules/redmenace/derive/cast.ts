import { ofType } from "../../core/fighter.ts";
import type { Combatant, MenaceFighter, Scene, Summon, Zone } from "../model/game.ts";
import type { Effect } from "../model/move-shape.ts";

export function isCombatant(fighter: MenaceFighter): fighter is Combatant {
  return fighter.type !== "menaceZone";
}

export function isTurret(
  fighter: MenaceFighter,
): fighter is Summon & { readonly system: { readonly acts: "turnEnd" | "always" } } {
  return fighter.type === "menaceSummon" && fighter.system.acts !== "ownTurn";
}

export function isAwake(fighter: Combatant): boolean {
  return !fighter.statuses.includes("unconscious");
}

/** A fighter who still exists and has not left the scene. */
export function present({ fighters }: Scene, id: string): Combatant | undefined {
  const fighter = fighters.get(id);
  return fighter && isCombatant(fighter) && !fighter.system.out ? fighter : undefined;
}

export function combatants({ fighters }: Scene): Combatant[] {
  return [...fighters.values()].filter(isCombatant);
}

/** Those taking part, even if they are out. A token that is on the map but not in the combat is an onlooker. */
export function cast(scene: Scene): Combatant[] {
  const { fight } = scene;
  return combatants(scene).filter((each) => !fight || fight.order.includes(ownerOf(scene, each).id));
}

export function inScene(scene: Scene): Combatant[] {
  return cast(scene).filter((fighter) => !fighter.system.out);
}

export function zonesOf({ fighters }: Scene): Zone[] {
  return ofType([...fighters.values()], "menaceZone");
}

export function summonsOf({ fighters }: Scene, owner: Combatant): Summon[] {
  return ofType([...fighters.values()], "menaceSummon").filter(({ system }) => system.owner === owner.id);
}

/** A summon's owner, and anyone else themselves. */
export function ownerOf(scene: Scene, fighter: Combatant): Combatant {
  return (fighter.type === "menaceSummon" && present(scene, fighter.system.owner)) || fighter;
}

/** Whose owners make a fighter's choices: null for a goon that has been left to the GM. */
export function chooserOf(scene: Scene, fighter: Combatant): string | null {
  return fighter.type === "menaceSummon" && !fighter.system.directed ? null : ownerOf(scene, fighter).id;
}

export function isAlly(fighter: MenaceFighter, other: MenaceFighter): boolean {
  return fighter.side === other.side && fighter.id !== other.id;
}

export function alliesOf(scene: Scene, fighter: Combatant): Combatant[] {
  return inScene(scene).filter((other) => isAlly(fighter, other));
}

/** The opponents that a fighter could pick out: not those whom the GM has hidden. */
export function opponentsOf(scene: Scene, fighter: Combatant): Combatant[] {
  return inScene(scene).filter((other) => other.side !== fighter.side && !other.hidden);
}

/** Whether an effect that is not aimed at one target reaches a fighter. */
export function covers({ on }: Effect, user: MenaceFighter, fighter: Combatant): boolean {
  return {
    target: false,
    user: fighter.id === user.id,
    allies: isAlly(user, fighter),
    side: fighter.side === user.side,
    opponents: fighter.side !== user.side,
    everyone: true,
  }[on];
}

export function isDesperate(scene: Scene, { side }: Combatant): boolean {
  return combatants(scene).some((each) => each.side === side && each.system.desperate);
}

export function isOwnTurn({ fight }: Scene, fighter: Combatant): boolean {
  return fight?.current === fighter.id;
}
