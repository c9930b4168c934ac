import type { Order } from "../../core/order.ts";
import { isWalled, touching } from "../../core/helpers/sight.ts";
import { distanceBetween } from "../../core/situation.ts";
import { text } from "../../core/text.ts";
import type { Firearm, Person, XyberPlay, XyberSituation } from "../model/game.ts";
import { tablesOf, type Tables } from "../model/tables.ts";
import { BANDS, type Band } from "../model/vocabulary.ts";

/** How far a fighter reaches when the range is typed rather than seen on the map. */
const ARMS_REACH = 2;

/** Ruling: while shot is loaded, the barrel's range replaces the weapon's. */
export function rangeOf(tables: Tables, { system }: Firearm): number {
  return system.ammo === "shot" ? tables.barrels[system.barrel].range : system.range;
}

/** The last metre that is still in a band. */
export function reachOf(tables: Tables, weapon: Firearm, band: Band): number {
  const reach = rangeOf(tables, weapon) * tables.bands[band].reach;
  return Math.max(reach, tables.pointBlankReach);
}

export function bandAt(tables: Tables, weapon: Firearm, metres: number): Band | undefined {
  // A measured range is judged to the centimetre, since feet do not convert exactly.
  return BANDS.find((band) => Math.round(metres * 100) / 100 <= reachOf(tables, weapon, band));
}

export function requireBand(play: XyberPlay, order: Order, weapon: Firearm, metres: number): Band {
  const tables = tablesOf(play.situation);
  const band = bandAt(tables, weapon, metres);
  if (band) return band;
  const gap = { weapon: weapon.name, metres: Math.ceil(metres), most: reachOf(tables, weapon, "extreme") };
  play.forbid(order, text("xyberpunk.refuse.outOfRange", gap));
  return "extreme";
}

/** Ruling: a token next to the shooter's is at point blank, whatever the grid's scale. */
export function mapRange(situation: XyberSituation, from: Person, to: Person): number | null {
  return touching(situation, from.place, to.place) ? 0 : distanceBetween(situation, from, to);
}

/** With no map and no typed range, the target is taken to be within reach. */
export function requireReach(play: XyberPlay, order: Order, actor: Person, target: Person): void {
  const typed = order.range !== undefined;
  const far = typed
    ? play.range(order, actor, target) > ARMS_REACH
    : (mapRange(play.situation, actor, target) ?? 0) > 0 ||
      isWalled(play.situation, actor.place, target.place);
  if (far) play.forbid(order, text("refuse.outOfReach", { name: target.name }));
}
