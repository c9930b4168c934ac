import type { Fighter } from "../fighter.ts";

type Looks = Pick<Fighter, "name" | "img">;

type Bare = Omit<Fighter, "type" | "system" | "place" | "items"> & { readonly items: readonly never[] };

/** What a summon or a zone's marker starts as: on its maker's side, carrying nothing, and out of the tracker. */
export function newcomer({ side, player, hidden }: Fighter, { name, img }: Looks): Bare {
  return { id: "", name, img, side, player, hidden, items: [], statuses: [], moved: 0, initiative: null };
}
