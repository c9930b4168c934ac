import type { Weapon } from "../model/types.ts";

/** The plain rounds, shells, grenades and rockets, which is all that an exotic loads unless it says otherwise. */
const ORDINARY = ["basic", "shell"];
const ALWAYS_PIERCING = ["grenade", "rocket"];
const USUAL_SLOTS = 3;

export function isExotic({ system }: Weapon): boolean {
  return system.traits.includes("exotic");
}

export function attachmentSlots(weapon: Weapon): number {
  return (isExotic(weapon) ? 0 : USUAL_SLOTS) + weapon.system.special.extraSlots;
}

/** The varieties of ammunition that a weapon is limited to, or null if it loads any. */
export function varietiesFor(weapon: Weapon): readonly string[] | null {
  const { special, calibre } = weapon.system;
  if (special.varieties.length > 0) return special.varieties;
  if (!isExotic(weapon)) return null;
  return ALWAYS_PIERCING.includes(calibre) ? ["armor-piercing"] : ORDINARY;
}
