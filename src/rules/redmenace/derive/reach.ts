import type { Fighter } from "../../core/fighter.ts";
import { isWalled, overlaps, touching } from "../../core/helpers/sight.ts";
import type { Place, Point } from "../../core/space.ts";
import { inScene } from "./cast.ts";
import type { Combatant, Scene, Zone } from "../model/game.ts";

/** Metres in a square when there is no map to say. */
const SQUARE = 2;

/** Pixels and feet do not convert exactly. */
export const SLACK = 0.05;

export function squareOf({ space }: Scene): number {
  return space?.square ?? SQUARE;
}

/** Ruling: a location is a square and its neighbours. */
export function locationSize(scene: Scene): number {
  return 3 * squareOf(scene);
}

export function metresPerMove(scene: Scene): number {
  return scene.rules.moveSquares * squareOf(scene);
}

/** Where a fighter stands, if that can be measured. */
export function placeOf({ space }: Scene, { place }: Fighter): Place | null {
  return space && place;
}

/** Ruling: melee range is an adjacent token. Null when there is no map to say. */
export function inMelee(scene: Scene, a: Place | null, b: Place | null): boolean | null {
  return touching(scene, a, b) && !isWalled(scene, a, b);
}

export function isInside(fighter: Combatant, zone: Zone): boolean {
  if (fighter.place && zone.place) return overlaps(fighter.place, zone.place);
  return zone.system.inside.includes(fighter.id);
}

/** The one square that holds a point, on the grid that a token stands on. */
export function squareAt(scene: Scene, token: Place, point: Point): Place {
  const size = squareOf(scene);
  const corner = { x: token.x - (token.width - size) / 2, y: token.y - (token.height - size) / 2 };
  return stepTo(scene, { ...corner, width: size, height: size, elevation: token.elevation }, point);
}

/** A token's place after it is moved by whole squares to the nearest it can be to a point. */
export function stepTo(scene: Scene, token: Place, point: Point): Place {
  const size = squareOf(scene);
  const snap = (from: number, to: number): number => from + Math.round((to - from) / size) * size;
  return { ...token, x: snap(token.x, point.x), y: snap(token.y, point.y) };
}

/** The free places in melee range of `centre` for a token the size of `token`, nearest to it first. */
export function placesBeside(scene: Scene, centre: Place, token: Place): Place[] {
  const size = squareOf(scene);
  const span = Math.ceil(Math.max(centre.width + token.width, centre.height + token.height) / 2 / size);
  const offsets = Array.from({ length: 2 * span + 1 }, (_, i) => (i - span) * size);
  const taken = inScene(scene).flatMap(({ place }) => (place && place !== token ? [place] : []));
  const away = ({ x, y }: Point): number => Math.hypot(x - token.x, y - token.y);
  return offsets
    .flatMap((y) => offsets.map((x) => stepTo(scene, token, { x: centre.x + x, y: centre.y + y })))
    .filter(
      (place) => inMelee(scene, place, centre) && ![centre, ...taken].some((each) => overlaps(place, each)),
    )
    .sort((a, b) => away(a) - away(b));
}
