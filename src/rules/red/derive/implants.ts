import type { Person, RedGear, RedItem } from "../model/types.ts";

export type Implant = RedItem<"cyberware" | "weapon" | "armor" | "shield">;

type Owner = Pick<Person, "items">;

const PER_PIECE = 2;
const PER_BORGWARE = 4;

/** A claw, a layer of skin or a popup shield is cyberware too, though it is stored as what it does. */
export function isImplant(item: RedGear): item is Implant {
  if (item.type === "weapon") return item.system.traits.includes("implanted");
  if (item.type === "armor" || item.type === "shield") return item.system.implanted;
  return item.type === "cyberware";
}

export function isPaired(item: RedGear): boolean {
  return isImplant(item) && item.system.implant.paired;
}

export function implantsOf({ items }: Owner): Implant[] {
  return items.filter(isImplant);
}

export function installedImplants(owner: Owner): Implant[] {
  return implantsOf(owner).filter(({ system }) => system.installed);
}

/** An implant that is carried does nothing. */
export function isSpare(item: RedGear): boolean {
  return "installed" in item.system && !item.system.installed && isImplant(item);
}

/** The Smart Glasses or Battleglove that an option is in, rather than in the body. */
export function wornHost({ items }: Owner, { system }: Implant): RedItem<"gear"> | undefined {
  const { host } = system.implant;
  if (host) for (const item of items) if (item.id === host && item.type === "gear") return item;
  return undefined;
}

/** What one piece takes off maximum Humanity while it is in the body. */
export function tollOf({ system: { implant } }: Implant): number {
  if (implant.fixedLoss === 0 && implant.lossDice === 0) return 0;
  return implant.family === "borgware" ? PER_BORGWARE : PER_PIECE;
}

export function chromeToll(owner: Owner): number {
  return installedImplants(owner).reduce(
    (sum, piece) => sum + (wornHost(owner, piece) ? 0 : tollOf(piece)),
    0,
  );
}

/** The keys that are not among the installed implants, where a key that is listed twice needs two. */
export function missingImplants(owner: Owner, keys: readonly string[], beside?: RedGear): string[] {
  const present = installedImplants(owner).flatMap((piece) => (piece === beside ? [] : piece.system.key));
  return keys.filter((key) => {
    const at = present.indexOf(key);
    if (at >= 0) present.splice(at, 1);
    return at < 0;
  });
}
