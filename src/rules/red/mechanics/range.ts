import { bandFor, lastBand } from "../../core/helpers/bands.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { adjacent } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { SLACK } from "./budget.ts";
import type { RedItem, RedFighter, RedPlay } from "../model/types.ts";

const REACH = 2;

export function wholeMetres(metres: number): number {
  return Math.max(0, Math.ceil(metres - SLACK));
}

/** Null beyond the table's last band. */
export function dvAt({ system }: RedItem<"rangeTable">, metres: number): number | null {
  return bandFor(system.bands, "metres", wholeMetres(metres))?.dv ?? null;
}

export function rangeTable({ situation }: RedPlay, key: string): RedItem<"rangeTable"> {
  const table = situation.library.find("rangeTable", key);
  return table && table.system.bands.length > 0 ? table : refuse(text("red.refuse.noTable", { key }));
}

/** A shot that the GM allows beyond its range takes the last band's DV. */
export function requireDv(play: RedPlay, order: Order, table: RedItem<"rangeTable">, metres: number): number {
  const dv = dvAt(table, metres);
  if (dv !== null) return dv;
  const last = lastBand(table.system.bands, "metres") ?? { metres: 0, dv: 0 };
  play.forbid(order, text("red.refuse.outOfRange", { metres: wholeMetres(metres), most: last.metres }));
  return last.dv;
}

/** With no map and no typed range, they are taken to be close enough. */
export function requireReach(
  play: RedPlay,
  order: Order,
  from: RedFighter,
  to: RedFighter,
  reach = REACH,
): void {
  const { space } = play.situation;
  if (from === to) return;
  const map = space && from.place && to.place && { space, a: from.place, b: to.place };
  const metres =
    order.range ?? (map && !adjacent(map.a, map.b, map.space) ? map.space.distance(map.a, map.b) : 0);
  if (wholeMetres(metres) > reach)
    play.forbid(order, text("red.refuse.outOfReach", { name: to.name, metres: wholeMetres(metres), reach }));
  else if (map?.space.walled(map.a, map.b)) play.forbid(order, text("red.refuse.wall"));
}
