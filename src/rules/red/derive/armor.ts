import { currentSp } from "../../core/helpers/armor.ts";
import type { HitLocation } from "../model/items.ts";
import type { RedItem, RedFighter, RedGear } from "../model/types.ts";

export function wornArmor({ items }: Pick<RedFighter, "items">): RedItem<"armor">[] {
  return items.filter(isWorn);
}

export function isWorn(item: RedGear): item is RedItem<"armor"> {
  return item.type === "armor" && item.system.worn;
}

/** Layers do not add: the best one counts. */
export function stoppingPower(fighter: RedFighter, location: HitLocation): number {
  if (fighter.type === "cover" || fighter.type === "container") return 0;
  if (fighter.type === "vehicle") return Math.max(0, fighter.system.sp - fighter.system.ablation);
  let best = 0;
  for (const item of fighter.items) {
    if (isWorn(item)) best = Math.max(best, currentSp(item.system, location));
  }
  return best;
}

/** The worst worn piece counts, once, even when it has no SP left. */
export function armorPenalty({ items }: Pick<RedFighter, "items">): number {
  let worst = 0;
  for (const item of items) {
    if (isWorn(item)) worst = Math.max(worst, item.system.penalty);
  }
  return worst;
}
