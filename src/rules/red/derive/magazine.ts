import { memoized } from "../../core/helpers/memoized.ts";
import type { RedItem, RedFighter, Weapon } from "../model/types.ts";
import { attachmentEffects, has } from "./effects.ts";
import { varietiesFor } from "./exotics.ts";

type Owner = Pick<RedFighter, "items">;

export function capacityOf(owner: Owner, weapon: Weapon): number {
  const { standard, extended, drum } = weapon.system.magazine;
  const fitted = attachmentEffects(owner, weapon.id);
  if (has(fitted, "drumMagazine")) return Math.max(standard, drum);
  return has(fitted, "extendedMagazine") ? Math.max(standard, extended) : standard;
}

export function hasMagazine({ system }: Weapon): boolean {
  return !system.melee && system.magazine.standard > 0;
}

/** Every stack of ammunition that fits a weapon, empty ones included. */
export function stacksFor({ items }: Owner, weapon: Weapon): RedItem<"ammo">[] {
  const only = varietiesFor(weapon);
  return items.filter(
    (item): item is RedItem<"ammo"> =>
      item.type === "ammo" &&
      item.system.calibre === weapon.system.calibre &&
      (only?.includes(item.system.variety) ?? true),
  );
}

/** A key built afresh would be hashed afresh at every shot. */
const keysOf = memoized((calibre) => memoized((variety) => `${calibre}-${variety}`));

export function ammoKey(calibre: string, variety: string): string {
  return keysOf(calibre)(variety);
}
