import { ofType } from "../../core/fighter.ts";
import type { Armor, Combatant, HouseRules } from "../model/game.ts";
import type { Damage, Impact } from "../model/hit.ts";
import { isMortal } from "../derive/vitals.ts";

export const SDC_PER_MEGA = 100;

/** One pool that damage can meet on its way in. */
export type Layer = { readonly left: number; readonly mega: boolean } & (
  | { readonly kind: "armor"; readonly armor: Armor; readonly part: number | null }
  | { readonly kind: "part"; readonly part: number }
  | { readonly kind: "sdc" | "body" | "hp" }
);

export interface Loss {
  readonly layer: Layer;
  readonly points: number;
}

export interface Soaked {
  readonly losses: readonly Loss[];
  /** Why damage that was left over did nothing. */
  readonly stoppedBy?: "megaArmor" | "lastPoint" | "naturalArmor";
}

/** Where one lot of damage ends up. It changes nothing. */
export function soak(
  target: Combatant,
  damage: Damage,
  hit: Pick<Impact, "strike" | "spot">,
  rules: HouseRules,
): Soaked {
  // Ruling: mega-damage ignores an Armor Rating, and so does damage with no strike behind it.
  const total = damage.mega ? null : (hit.strike?.total ?? null);
  const armor = armorLayers(target, hit.spot).filter(
    (layer) => layer.mega || total === null || total <= layer.armor.system.rating,
  );
  const { naturalRating } = target.system;
  const bounces = total !== null && naturalRating > 0 && total <= naturalRating;
  const soaked = passThrough([...armor, ...(bounces ? [] : bodyLayers(target, hit.spot))], damage, rules);
  return bounces ? { stoppedBy: "naturalArmor", ...soaked } : soaked;
}

export function passThrough(layers: readonly Layer[], { amount, mega }: Damage, rules: HouseRules): Soaked {
  const losses: Loss[] = [];
  let sdc = mega ? amount * SDC_PER_MEGA : amount;
  for (const layer of layers) {
    if (sdc === 0) break;
    const scale = layer.mega ? SDC_PER_MEGA : 1;
    const dealt = layer.mega && !mega && !rules.sdcHarmsMdc ? 0 : Math.floor(sdc / scale);
    if (dealt === 0) return { losses, stoppedBy: "megaArmor" };
    const points = layer.kind === "hp" ? dealt : Math.min(dealt, layer.left);
    losses.push({ layer, points });
    sdc = (dealt - points) * scale;
    if (sdc > 0 && layer.kind === "armor" && layer.mega && rules.lastPointSaves)
      return { losses, stoppedBy: "lastPoint" };
  }
  return { losses };
}

export function wornArmor({ items }: Combatant): Armor[] {
  return ofType(items, "steelArmor").filter(({ system }) => system.worn && !system.shield);
}

/** M.D.C. armor is outermost. A destroyed part leaves its spot bare, and a spot with no pool is the main body. */
function armorLayers(target: Combatant, spot: string | null): Extract<Layer, { kind: "armor" }>[] {
  return wornArmor(target)
    .map((armor) => {
      const { parts, body, mega } = armor.system;
      const part = partNamed(parts, spot);
      const pool = part === null ? body : parts[part];
      return { kind: "armor" as const, armor, part, mega, left: pool?.value ?? 0 };
    })
    .filter(({ left }) => left > 0)
    .sort((a, b) => Number(b.mega) - Number(a.mega));
}

/** Ruling: what is left over after destroying a part is lost. */
function bodyLayers(target: Combatant, spot: string | null): Layer[] {
  const { parts, mega, hp } = target.system;
  const part = partNamed(parts, spot);
  const left = part === null ? 0 : (parts[part]?.value ?? 0);
  if (part !== null && left > 0) return [{ kind: "part", part, left, mega }];
  if (!isMortal(target)) return [{ kind: "body", left: Math.max(0, hp.value), mega }];
  return [
    { kind: "sdc", left: target.system.sdc.value, mega },
    { kind: "hp", left: hp.value, mega },
  ];
}

function partNamed(parts: Armor["system"]["parts"], spot: string | null): number | null {
  const index = spot ? parts.findIndex(({ name }) => name.trim().toLowerCase() === spot.toLowerCase()) : -1;
  return index < 0 ? null : index;
}
