import { ofType } from "../../core/fighter.ts";
import { requireItem } from "../../core/helpers/lookup.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { Durable, FlowFighter, FlowGear, FlowPlay, Handheld, Manner, Weapon } from "../model/game.ts";
import { MELEE_RANGE } from "./reach.ts";

const METRES_THROWN_PER_ATH = 10;

export function isDurable(item: FlowGear): item is Durable {
  return item.type === "flowWeapon" || item.type === "flowShield" || item.type === "flowArmor";
}

/** Whether it is drawn and stowed. Our ruling: a grenade is drawn as part of the throw. */
export function takesHands(item: FlowGear): item is Handheld {
  const handheld =
    item.type === "flowShield" || (item.type === "flowWeapon" && item.system.kind !== "thrown");
  return handheld && item.system.hands > 0;
}

export function isWielded(item: Handheld): boolean {
  return item.system.held || !takesHands(item);
}

export function isBroken({ system }: Durable): boolean {
  return system.durability.value === 0;
}

export function isReady(item: Handheld): boolean {
  return isWielded(item) && !isBroken(item);
}

export function readyWeapons(fighter: FlowFighter): Weapon[] {
  return ofType(fighter.items, "flowWeapon").filter(isReady);
}

export function freeHands({ items, system }: FlowFighter): number {
  const held = items.filter(takesHands).filter(isWielded);
  return Math.max(0, system.hands - held.reduce((hands, item) => hands + item.system.hands, 0));
}

/** Our ruling: armor is one flat number, and only the best worn piece counts. */
export function armorOf(fighter: FlowFighter): number {
  const worn = ofType(fighter.items, "flowArmor").filter((piece) => piece.system.worn && !isBroken(piece));
  return Math.max(0, ...worn.map((piece) => piece.system.armor));
}

export function reachOf({ system }: Weapon): number {
  return system.kind === "melee" ? Math.max(MELEE_RANGE, system.range) : system.range;
}

export function throwingRange({ system }: FlowFighter): number {
  return system.skills.ath * METRES_THROWN_PER_ATH;
}

export function mannerOf({ system }: Weapon): Manner {
  if (system.kind === "melee") return "melee";
  return system.firearm ? "gunfire" : "ranged";
}

export function usesRounds({ system }: Weapon): boolean {
  return system.kind === "ranged" && system.magazine > 0;
}

/** Our ruling: each aim roll uses a round, and a magazine that runs dry cuts the attack short. */
export function aimRollsLeft(weapon: Weapon): number {
  const { aimRolls, loaded } = weapon.system;
  return usesRounds(weapon) ? Math.min(aimRolls, loaded) : aimRolls;
}

export function requireWeapon(fighter: FlowFighter, id: string | undefined): Weapon {
  const item = requireItem(fighter, id);
  if (item.type !== "flowWeapon") refuse(text("refuse.notWeapon", { item: item.name }));
  if (isBroken(item)) refuse(text("combat-flow.refuse.broken", { item: item.name }));
  if (!isWielded(item)) refuse(text("combat-flow.refuse.stowed", { item: item.name }));
  return item;
}

export function setDurability(play: FlowPlay, owner: FlowFighter, item: Durable, value: number): void {
  const label = text("combat-flow.card.durability", { item: item.name });
  play.showChange(owner, label, item.system.durability.value, value);
  play.updateItem<Pick<Durable["system"], "durability">>(owner, item, { durability: { value } });
}
