/** The rules measure in metres, whatever the scene's own units. */
export type Point = { readonly x: number; readonly y: number };

/** A token's centre and footprint. */
export type Place = Point & { readonly width: number; readonly height: number; readonly elevation: number };

export type Segment = readonly [Point, Point];

/** Something on the map that the rules can switch. Its id is its document's UUID. */
export type Fixture = {
  readonly id: string;
  readonly kind: "door" | "light" | "token";
  readonly state: FixtureState;
  /** Null when it is on another scene. */
  readonly place: Place | null;
};

export type FixtureState = "open" | "closed" | "locked" | "on" | "off" | "shown" | "hidden";

export const METRES_PER_FOOT = 0.3048;

/** The map, when there is one. */
export interface Space {
  readonly id: string;
  /** The side of a grid square. */
  readonly square: number;
  /** The distance that the scene's own ruler would show. */
  distance(from: Point | Place, to: Point | Place): number;
  /** Whether a wall or a shut door stands between two points. */
  walled(from: Point, to: Point): boolean;
}

/** Whether two tokens touch, at a corner too. */
export function adjacent(a: Place, b: Place, { square }: Space): boolean {
  const gapX = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
  const gapY = Math.abs(a.y - b.y) - (a.height + b.height) / 2;
  return Math.max(gapX, gapY, Math.abs(a.elevation - b.elevation) - square) < square / 2;
}

/** Whether a point lies in the upright square of the given side around `centre`, edge included. */
export function inSquare(point: Point, centre: Point, side: number): boolean {
  return Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) <= side / 2 + SLACK;
}

/** Whether two segments meet. A line of fire that grazes the end of a wall is stopped by it. */
export function intersects([a, b]: Segment, [c, d]: Segment): boolean {
  const [sideC, sideD] = [side(a, b, c), side(a, b, d)];
  if (sideC === 0 && sideD === 0) return false;
  return sideC * sideD <= 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** Whether a line of fire passes through a token's footprint. Grazing an edge or a corner does not count. */
export function crosses([from, to]: Segment, place: Place): boolean {
  let [enter, leave] = [0, 1];
  for (const [axis, size] of [["x", place.width] as const, ["y", place.height] as const]) {
    const [run, offset, half] = [to[axis] - from[axis], place[axis] - from[axis], size / 2 - SLACK];
    if (run === 0 && Math.abs(offset) > half) return false;
    if (run === 0) continue;
    const ends = [(offset - half) / run, (offset + half) / run];
    enter = Math.max(enter, Math.min(...ends));
    leave = Math.min(leave, Math.max(...ends));
  }
  return enter < leave;
}

/** Pixels and feet do not convert exactly, so edges are judged to a centimetre. */
const SLACK = 0.01;

function side(a: Point, b: Point, point: Point): number {
  const turn = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
  return Math.abs(turn) < 1e-9 ? 0 : Math.sign(turn);
}
