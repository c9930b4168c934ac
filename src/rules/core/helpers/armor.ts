import { isData, type Data } from "../data.ts";

/**
 * Armor that wears down stores what it stops when new apart from what it has lost, each by location, so that
 * editing `sp` never disturbs the wear. The Item's `ablate` and `repair` work on any item with both fields.
 */
export type Ablative<Location extends string = string> = {
  readonly sp: Readonly<Record<Location, number>>;
  readonly ablation: Readonly<Record<Location, number>>;
};

export function isAblative(system: Data): system is Ablative {
  return isData(system.sp) && isData(system.ablation);
}

export function currentSp<Location extends string>(
  { sp, ablation }: Ablative<Location>,
  location: Location,
): number {
  return Math.max(0, (sp[location] ?? 0) - (ablation[location] ?? 0));
}

/** The wear at a location after it loses more points. It cannot lose what it no longer has. */
export function ablated<Location extends string>(
  armor: Ablative<Location>,
  location: Location,
  points: number,
): number {
  return (armor.ablation[location] ?? 0) + Math.min(points, currentSp(armor, location));
}
