import {
  intersects,
  METRES_PER_FOOT,
  type Place,
  type Point,
  type Segment,
  type Space,
} from "../rules/core/space.ts";
import { isOnLevel } from "./generation.ts";

type Token = TokenDocument.Implementation;
type Size = { readonly width: number; readonly height: number };

/** A wall's `sight` when it blocks fully, and a door's `ds` when it is open. V14 renames their constants. */
const BLOCKS_SIGHT = 20;
const DOOR_OPEN = 1;

/** A scene's units are free text. Yards count as metres, as they do in the rulebooks. */
export function metresPerUnit({ grid }: Scene.Implementation): number {
  const units = grid.units.trim().toLowerCase();
  if (/^(ft|feet|foot|['’′])/.test(units)) return METRES_PER_FOOT;
  if (/^(km|kilomet)/.test(units)) return 1000;
  return /^mi/.test(units) ? 5280 * METRES_PER_FOOT : 1;
}

export function metresPerPixel(scene: Scene.Implementation): number {
  return (scene.grid.distance * metresPerUnit(scene)) / scene.grid.size;
}

export function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

export function placeOf(token: Token): Place | null {
  const scene = token.parent;
  if (!scene) return null;
  // While a token glides, only its source data says where it will stop.
  const { elevation, width, height } = token._source;
  const square = scene.grid.distance * metresPerUnit(scene);
  return {
    ...centreOf(scene, token._source),
    width: width * square,
    height: height * square,
    elevation: elevation * metresPerUnit(scene),
  };
}

/** The centre, in metres, of a token whose top left corner is in pixels and whose size is in squares. */
export function centreOf(scene: Scene.Implementation, { x, y, width, height }: Point & Size): Point {
  const half = scene.grid.size / 2;
  return scaled({ x: x + width * half, y: y + height * half }, metresPerPixel(scene));
}

/** The reverse of `centreOf`. */
export function cornerAt(scene: Scene.Implementation, centre: Point, size: Size): Point {
  const { x, y } = scaled(centre, 1 / metresPerPixel(scene));
  const half = scene.grid.size / 2;
  return { x: Math.round(x - size.width * half), y: Math.round(y - size.height * half) };
}

/** Foundry clears a token's movement history as a turn starts. */
export function metresMoved(token: Token): number {
  const cost = token.movementHistory.reduce(
    (sum, step) => sum + (Number.isFinite(step.cost) ? step.cost : 0),
    0,
  );
  return token.parent ? toMillimetre(cost * metresPerUnit(token.parent)) : 0;
}

/** Measures on the scene's own documents, since the GM may be looking at another one. Given a level, only its walls block. */
export function spaceOf(scene: Scene.Implementation, level?: string): Space {
  const [unit, pixel] = [metresPerUnit(scene), metresPerPixel(scene)];
  let walls: Segment[] | undefined;
  return {
    id: scene.id ?? "",
    square: scene.grid.distance * unit,
    distance(from, to): number {
      const both = "elevation" in from && "elevation" in to;
      const [a, b] = [scaled(from, 1 / pixel), scaled(to, 1 / pixel)];
      const path = [
        { ...a, elevation: both ? from.elevation / unit : 0 },
        { ...b, elevation: both ? to.elevation / unit : 0 },
      ];
      return toMillimetre(scene.grid.measurePath(path, {}).distance * unit);
    },
    walled(from, to): boolean {
      walls ??= solidWalls(scene, level);
      return walls.some((wall) => intersects([from, to], wall));
    },
  };
}

function solidWalls(scene: Scene.Implementation, level: string | undefined): Segment[] {
  const pixel = metresPerPixel(scene);
  return scene.walls
    .filter(({ sight, door, ds }) => Number(sight) === BLOCKS_SIGHT && !(door && Number(ds) === DOOR_OPEN))
    .filter((wall) => isOnLevel(wall, level))
    .map(({ c: [x1, y1, x2, y2] }) => [scaled({ x: x1, y: y1 }, pixel), scaled({ x: x2, y: y2 }, pixel)]);
}

function toMillimetre(metres: number): number {
  return Math.round(metres * 1000) / 1000;
}
