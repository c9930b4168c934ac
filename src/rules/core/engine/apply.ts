import { copy, isData, merge, patchAt, type Data, type Json } from "../data.ts";
import type { Fighter, Gear } from "../fighter.ts";
import type { Change } from "../outcome.ts";
import { byInitiative, type Fight } from "../situation.ts";
import type { Fixture } from "../space.ts";

export interface Snapshots {
  readonly fighters: Map<string, Fighter>;
  readonly fight: Fight | null;
}

/** Fresh snapshots with recorded changes made on them. With `reversed` changes, this looks back in time. */
export function withChanges(snapshots: Snapshots, changes: readonly Change[]): Snapshots {
  const fighters = new Map([...snapshots.fighters].map(([id, fighter]) => [id, copy(fighter)]));
  let fight = copy(snapshots.fight);
  for (const change of changes) {
    const fighter = fighters.get(change.subject);
    if (change.kind === "fight" || change.kind === "turn") {
      if (fight?.id !== change.subject) continue;
      if (change.kind === "turn") fight = { ...fight, ...change.after };
      else fight = { ...fight, state: patched(fight.state, change) };
    } else if (change.kind !== "fighter") {
      if (fighter) fighters.set(fighter.id, changed(fighter, change));
    } else if (isFighter(change.after)) {
      fighters.set(change.subject, fighterIn(change.after));
      if (fight && change.after.initiative !== null)
        fight = { ...fight, order: [...fight.order, change.subject] };
    } else {
      fighters.delete(change.subject);
    }
  }
  const order = byInitiative(fight?.order.flatMap((id) => fighters.get(id) ?? []) ?? []);
  return { fighters, fight: fight && { ...fight, order } };
}

/** Whether a `fighter` change holds a snapshot. It may hold more beside it, such as the stored documents. */
export function isFighter(data: Data | null): data is Data & Fighter {
  return data !== null && typeof data.type === "string" && isData(data.system) && Array.isArray(data.items);
}

export function isGear(data: Data | null): data is Data & Gear {
  return data !== null && typeof data.type === "string" && isData(data.system);
}

function fighterIn(data: Fighter): Fighter {
  const { id, name, img, type, system, items, statuses, side, player, hidden, place, moved, initiative } =
    data;
  return copy({
    id,
    name,
    img,
    type,
    system,
    items,
    statuses,
    side,
    player,
    hidden,
    place,
    moved,
    initiative,
  });
}

function changed(fighter: Fighter, change: Change): Fighter {
  switch (change.kind) {
    case "field": {
      if (change.item === null) return { ...fighter, system: patched(fighter.system, change) };
      const edit = (item: Gear): Gear =>
        item.id === change.item ? { ...item, system: patched(item.system, change) } : item;
      return { ...fighter, items: fighter.items.map(edit) };
    }
    case "status": {
      const others = fighter.statuses.filter((status) => status !== change.status);
      return { ...fighter, statuses: change.after ? [...others, change.status] : others };
    }
    case "item": {
      const others = fighter.items.filter((item) => item.id !== change.item);
      if (!isGear(change.after)) return { ...fighter, items: others };
      const { name, img, type, system } = copy(change.after);
      return { ...fighter, items: [...others, { id: change.item, name, img, type, system }] };
    }
    case "initiative":
      return { ...fighter, initiative: change.after };
    case "place":
      return { ...fighter, place: fighter.place && { ...fighter.place, ...change.after } };
    case "fixture": {
      const switched = (each: Fixture): Fixture =>
        each.id === change.path ? { ...each, state: change.after } : each;
      return { ...fighter, fixtures: fighter.fixtures?.map(switched) };
    }
    default:
      return fighter;
  }
}

function patched(data: Data, { path, after }: { readonly path: string; readonly after: Json }): Data {
  return merge(data, patchAt(path, copy(after)));
}
