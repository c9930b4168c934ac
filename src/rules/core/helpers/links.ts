import type { Fighter } from "../fighter.ts";
import { decimal, group, plainText, type DataOf } from "../shape.ts";
import type { Situation } from "../situation.ts";
import { adjacent, type Place } from "../space.ts";

/*
 * A link is a hold, a seat, a guard, a treatment, a zone or a summons: something that one fighter stores about
 * another. It counts only while both ends exist and agree. Each ruleset's `cutLooseLinks` ends those that do not,
 * and runs before any rule or sheet reads one.
 */

const TETHER_FIELDS = {
  /** Whose link it is. A copy of their token carries the same data under another id. */
  owner: plainText(),
  /** How far apart the two stood as it was made, and so may stay. */
  metres: decimal(0, { min: 0 }),
};

/** Stored beside a link. A blank one, as in an older world or a scenario file, objects to nothing. */
export const TETHER = group(TETHER_FIELDS, { internal: true });

export type Tether = DataOf<typeof TETHER_FIELDS>;

type Mapped = Pick<Situation, "space">;

const SLACK = 0.05;

export function tetherOf({ space }: Mapped, owner: Fighter, other?: Fighter): Tether {
  const metres = space && owner.place && other?.place ? space.distance(owner.place, other.place) : 0;
  return { owner: owner.id, metres };
}

export function isCopied({ owner }: Tether, { id }: Fighter): boolean {
  return owner !== "" && owner !== id;
}

/** Whether two tokens neither touch nor stand as near as they did when they were linked. */
export function isOverstretched(
  { space }: Mapped,
  tether: Tether,
  a: Place | null,
  b: Place | null,
): boolean {
  if (!space || !a || !b || tether.owner === "") return false;
  return !adjacent(a, b, space) && space.distance(a, b) > tether.metres + SLACK;
}

/** The ids among some fields that are filled in. */
export function filled(...ids: readonly string[]): string[] {
  return ids.filter((id) => id !== "");
}
