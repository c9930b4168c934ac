import type { Fighter } from "../fighter.ts";
import type { Order } from "../order.ts";
import type { Play } from "../engine/play.ts";
import type { Game, Situation } from "../situation.ts";
import { adjacent, type Place, type Point } from "../space.ts";
import { text } from "../text.ts";

type Mapped = Pick<Situation, "space">;

/** Pixels and feet do not convert exactly, so tokens may share this many metres and still only touch. */
const GRAZE = 0.05;

/** Whether a wall stands between two points. With no map, none does. */
export function isWalled({ space }: Mapped, from: Point | null, to: Point | null): boolean {
  return space !== null && from !== null && to !== null && space.walled(from, to);
}

/** Whether a list that is put to a fighter's owners may name another. Players read only what their fighter sees. */
export function isListedFor(map: Mapped, chooser: Fighter, other: Fighter): boolean {
  if (other === chooser) return true;
  return !other.hidden && !(chooser.player && isWalled(map, chooser.place, other.place));
}

/** Whether two tokens touch, or null when there is no map to say. */
export function touching({ space }: Mapped, a: Place | null, b: Place | null): boolean | null {
  return space && a && b ? adjacent(a, b, space) : null;
}

/** Whether two footprints share any ground. */
export function overlaps(a: Place, b: Place): boolean {
  const gapX = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
  const gapY = Math.abs(a.y - b.y) - (a.height + b.height) / 2;
  return Math.max(gapX, gapY) < -GRAZE;
}

export function requireClearLine<G extends Game>(
  play: Play<G>,
  order: Order,
  from: Point | null,
  { name, place }: Fighter,
): void {
  if (isWalled(play.situation, from, place)) play.forbid(order, text("refuse.wall", { name }));
}
