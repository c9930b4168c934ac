import { viewedLevel } from "../../foundry/generation.ts";
import { metresPerPixel, scaled, spaceOf } from "../../foundry/map.ts";
import { clamp } from "../../rules/core/data.ts";
import type { Point } from "../../rules/core/space.ts";

/** In squares. */
export type Size = { readonly width: number; readonly height: number };

type Box = Point & Size;

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

const MOST_SEARCHED = 2500;

/** Hexagons nest, so their boxes may overlap by this share of a square. */
const SLACK = 0.3;

/** The top left pixel for each token that finds room, outwards from a point and never through a wall. */
export function freeSquares(scene: Scene.Implementation, near: Point, sizes: readonly Size[]): Point[] {
  const { size } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const taken: Box[] = scene.tokens.map(({ _source: { x, y, width, height } }) => ({ x, y, width, height }));
  const overlap = (a: Box, b: Box): boolean =>
    Math.min(a.x + a.width * size, b.x + b.width * size) - Math.max(a.x, b.x) > size * SLACK &&
    Math.min(a.y + a.height * size, b.y + b.height * size) - Math.max(a.y, b.y) > size * SLACK;
  const fits = (box: Box): boolean =>
    box.x + (box.width - SLACK) * size <= sceneX + sceneWidth &&
    box.y + (box.height - SLACK) * size <= sceneY + sceneHeight &&
    !taken.some((other) => overlap(box, other));

  const corners: Point[] = [];
  for (const centre of squaresAround(scene, near)) {
    const wanted = sizes[corners.length];
    if (!wanted) break;
    const corner = { x: Math.round(centre.x - size / 2), y: Math.round(centre.y - size / 2) };
    if (!fits({ ...corner, ...wanted })) continue;
    taken.push({ ...corner, ...wanted });
    corners.push(corner);
  }
  return corners;
}

/** The centres of the squares that can be walked to from a point, nearest first. */
function* squaresAround(scene: Scene.Implementation, near: Point): Generator<Point> {
  const { grid } = scene;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const inScene = ({ x, y }: Point): Point => ({
    x: clamp(x, sceneX + grid.size / 2, sceneX + sceneWidth - grid.size / 2),
    y: clamp(y, sceneY + grid.size / 2, sceneY + sceneHeight - grid.size / 2),
  });
  const [space, metres] = [spaceOf(scene, viewedLevel().level), metresPerPixel(scene)];
  const keyOf = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;
  const start = grid.getCenterPoint(inScene(near));
  const reached = new Map([[keyOf(start), start]]);
  for (const from of reached.values()) {
    yield from;
    for (const [x, y] of reached.size < MOST_SEARCHED ? STEPS : []) {
      const to = grid.getCenterPoint(inScene({ x: from.x + x * grid.size, y: from.y + y * grid.size }));
      if (!reached.has(keyOf(to)) && !space.walled(scaled(from, metres), scaled(to, metres)))
        reached.set(keyOf(to), to);
    }
  }
}
