import type { Fighter } from "../../rules/core/fighter.ts";

/** Fighters who differ only by the number after their name, such as "Rust Rat 2" and "Rust Rat (3)". */
export interface Kind {
  readonly name: string;
  readonly members: readonly Fighter[];
}

/** The most numerous come first, since they are the likeliest to be mooks. */
export function kindsOf(fighters: readonly Fighter[]): Kind[] {
  const names = new Set(fighters.map(kindName));
  return [...names]
    .map((name) => ({ name, members: fighters.filter((fighter) => kindName(fighter) === name) }))
    .sort((a, b) => b.members.length - a.members.length);
}

function kindName({ name }: Fighter): string {
  return name.replace(/\s(\d+|\(\d+\))$/, "");
}

/**
 * A kind with some added or taken away. The last go first, and newcomers are copies of one who is unhurt, if any is.
 * @param nameOf Names the nth newcomer.
 */
export function resized(
  { members }: Kind,
  change: number,
  { isUnhurt, nameOf }: { isUnhurt: (fighter: Fighter) => boolean; nameOf: (n: number) => string },
): Fighter[] {
  const model = members.find(isUnhurt) ?? members[0];
  if (!model || change <= 0) return members.slice(0, Math.max(0, members.length + change));
  const copies = Array.from({ length: change }, (_, i) => ({
    ...model,
    id: `${model.id}+${i + 1}`,
    name: nameOf(i + 1),
  }));
  return [...members, ...copies];
}
