import { same } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Point } from "../rules/core/space.ts";

/**
 * Who was there for a step of a card, and where. Tokens are made, hidden, dragged and deleted without cards, so nothing else
 * could tell. Every card carries this, so a fighter goes by a short hash of its id, and a place is cut to centimetres.
 */
export type Positions = readonly (readonly [tag: string, hidden: 0 | 1, x?: number, y?: number])[];

/** In a crowd only the nearest are noted, and the rest are taken to be where they are now. */
const MOST_NOTED = 16;

const PER_METRE = 100;

/** @param around Where the action is. */
export function positionsOf(fighters: Iterable<Fighter>, around: readonly Point[]): Positions {
  const distance = ({ place }: Fighter): number =>
    Math.min(
      Number.MAX_VALUE,
      ...around.flatMap(({ x, y }) => (place ? Math.hypot(x - place.x, y - place.y) : [])),
    );
  const all = [...fighters];
  const noted = all.length > MOST_NOTED ? all.sort((a, b) => distance(a) - distance(b)) : all;
  return noted
    .slice(0, MOST_NOTED)
    .map(({ id, hidden, place }) => [tagOf(id), hidden ? 1 : 0, ...coordinatesOf(place)]);
}

export function wasThere(positions: Positions, id: string): boolean {
  const tag = tagOf(id);
  return positions.some(([each]) => each === tag);
}

/** A fighter where it stood, or null if it has come since. */
export function asPositioned(fighter: Fighter, positions: Positions): Fighter | null {
  const tag = tagOf(fighter.id);
  const noted = positions.find(([each]) => each === tag);
  if (!noted) return positions.length < MOST_NOTED ? null : fighter;
  const [, hidden, x, y] = noted;
  const seen = { ...fighter, hidden: hidden === 1 };
  if (!fighter.place || same(coordinatesOf(fighter.place), [x, y])) return seen;
  return { ...seen, place: x === undefined || y === undefined ? null : { ...fighter.place, x, y } };
}

function coordinatesOf(place: Point | null): [x?: number, y?: number] {
  const cut = (metres: number): number => Math.round(metres * PER_METRE) / PER_METRE;
  return place ? [cut(place.x), cut(place.y)] : [];
}

/** The 32-bit FNV-1a hash. */
function tagOf(id: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
