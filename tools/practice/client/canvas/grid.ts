export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

interface Measurement {
  distance: number;
  cost: number;
}

/** A square grid on which a diagonal counts as one square. */
export class SquareGrid {
  type = 1;
  size = 100;
  distance = 1;
  units = "";

  /** Counts squares between the cells that hold the points, in three dimensions when both have an elevation. */
  measurePath(points: Point[]): Measurement {
    let spaces = 0;
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      if ((from.elevation === undefined) !== (to.elevation === undefined)) {
        throw new Error("Give measurePath an elevation on every point or on none.");
      }
      const [a, b] = [this.#inSquares(from), this.#inSquares(to)];
      spaces += Math.max(...a.map((start, axis) => Math.abs(Math.floor(b[axis] ?? 0) - Math.floor(start))));
    }
    return { distance: spaces * this.distance, cost: spaces * this.distance };
  }

  getCenterPoint({ x, y }: Point): Point {
    return {
      x: (Math.floor(x / this.size) + 0.5) * this.size,
      y: (Math.floor(y / this.size) + 0.5) * this.size,
    };
  }

  #inSquares({ x, y, elevation = 0 }: Point): number[] {
    return [x / this.size, y / this.size, elevation / this.distance];
  }
}

/** Whether the segment from a to b touches a wall's segment. */
export function crosses(a: Point, b: Point, [x1, y1, x2, y2]: [number, number, number, number]): boolean {
  const side = (p: Point, q: Point, r: Point): number =>
    (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const [c, d] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) < 0;
}
