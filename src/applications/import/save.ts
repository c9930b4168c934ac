import { exactly } from "../../documents/pools.ts";
import { actorData, itemData } from "../../import/documents.ts";
import type { ImportedFolder, Origin } from "../../import/origin.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import type { Arrival, Arrived } from "./arrival.ts";

/** Documents in one request to the server. */
const AT_ONCE = 50;

/**
 * The world's document for each arrival that is still to be imported: the one with its id, or, if it came without an
 * id, one of the same name and type. No document serves twice by its name.
 */
export function twinsOf(arrivals: readonly Arrival[]): Map<Arrival, Arrived> {
  const keyOf = (type: string, name: string): string => `${type} ${name.toLowerCase()}`;
  const taken = new Set(arrivals.flatMap(({ saved, read }) => [saved?.id, read.origin?.id]));
  const free = new Map<string, Arrived[]>();
  for (const document of [...game.actors, ...game.items]) {
    const key = keyOf(document.type, document.name);
    if (!taken.has(document.id ?? "")) free.set(key, [...(free.get(key) ?? []), document]);
  }
  const twins = new Map<Arrival, Arrived>();
  for (const arrival of arrivals.filter(({ inWorld }) => !inWorld)) {
    const [id, { type, name }] = [arrival.read.origin?.id, arrival.content.document];
    const twin = id ? arrival.withId(id) : free.get(keyOf(type, name))?.shift();
    if (twin) twins.set(arrival, twin);
  }
  return twins;
}

interface Saving {
  readonly folders?: readonly ImportedFolder[];
  /** Stops it between two writes. */
  readonly signal?: AbortSignal;
  /** Called after each write, with the share that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Creates, updates or skips each arrival that is not yet in the world. After a failure or a stop it can be run again. */
export async function save(
  arrivals: readonly Arrival[],
  { folders = [], signal, onProgress }: Saving = {},
): Promise<void> {
  const report = (): void => onProgress?.(arrivals.filter(({ inWorld }) => inWorld).length / arrivals.length);
  const twins = twinsOf(arrivals);
  const fresh: Arrival[] = [];
  const claimed = new Set<string>();
  for (const arrival of arrivals.filter(({ inWorld }) => !inWorld)) {
    if (signal?.aborted) return;
    const [twin, oldId] = [twins.get(arrival), arrival.read.origin?.id];
    const { kind, document } = arrival.content;
    if (twin?.id && arrival.choice !== "create") {
      const isUpdated = arrival.choice === "update" && twin.type === document.type;
      if (isUpdated) await update(twin, arrival);
      arrival.saved = { id: twin.id, by: isUpdated ? "update" : "skip" };
      if (isUpdated) report();
      continue;
    }
    // Each is given its id first, to be found by afterwards. Two files may hold the same document.
    const id = oldId && !twin ? oldId : foundry.utils.randomID();
    const isRepeat = claimed.has(kind + id);
    claimed.add(kind + id);
    arrival.saved = { id, by: isRepeat ? "skip" : "create" };
    if (!isRepeat) fresh.push(arrival);
  }
  if (fresh.length > 0) await createFolders(folders);
  while (fresh.length > 0 && !signal?.aborted) {
    await create(fresh.splice(0, AT_ONCE));
    report();
  }
}

/** A level at a time, since Foundry looks up a new folder's parent. */
async function createFolders(folders: readonly ImportedFolder[]): Promise<void> {
  const byId = new Map(folders.map((folder) => [folder.id, folder]));
  let waiting = [...byId.values()].filter(({ id }) => !game.folders.has(id));
  while (waiting.length > 0) {
    const ids = new Set(waiting.map(({ id }) => id));
    const sources = waiting
      .filter(({ parent = "" }) => !ids.has(parent))
      .map(({ id, name, kind, parent, color, sort = 0, isSortedByHand }) => ({
        _id: id,
        name,
        type: kind,
        folder: folderWith(parent),
        color: color ?? null,
        sort,
        sorting: isSortedByHand ? ("m" as const) : ("a" as const),
      }));
    if (sources.length === 0) return;
    await Folder.implementation.createDocuments(sources, { keepId: true });
    waiting = waiting.filter(({ parent = "" }) => ids.has(parent));
  }
}

async function create(arrivals: readonly Arrival[]): Promise<void> {
  const [actors, items]: [Actor.CreateData[], Item.CreateData[]] = [[], []];
  for (const { content, read, saved } of arrivals) {
    const { origin = {} } = read;
    const place = {
      _id: saved?.id,
      folder: folderWith(origin.folder),
      sort: origin.sort ?? 0,
      ownership: ownershipOf(origin),
    };
    if (content.kind === "Item") items.push({ ...itemData(content.document), ...place });
    else actors.push({ ...actorSource(content.document, origin), ...place });
  }
  if (actors.length > 0) await Actor.implementation.createDocuments(actors, { keepId: true });
  if (items.length > 0) await Item.implementation.createDocuments(items, { keepId: true });
}

function actorSource(fighter: Fighter, origin?: Origin): Actor.CreateData {
  const { prototypeToken, ...data } = actorData(fighter, origin);
  const { disposition, displayName, ...look } = prototypeToken;
  const side = Object.values(CONST.TOKEN_DISPOSITIONS).find((each) => each === disposition);
  const shown = Object.values(CONST.TOKEN_DISPLAY_MODES).find((each) => each === displayName);
  return {
    ...data,
    prototypeToken: {
      ...look,
      ...(side !== undefined && { disposition: side }),
      displayName: shown ?? CONST.TOKEN_DISPLAY_MODES.HOVER,
    },
  };
}

function folderWith(id: string | undefined): string | null {
  return id && game.folders.has(id) ? id : null;
}

/** A player of the old world is the user here who has the same name. */
function ownershipOf({ shared = 0, owners = [] }: Origin): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  const wanted = [
    { id: "default", level: shared },
    ...owners.map(({ name, level }) => ({ id: game.users.getName(name)?.id, level })),
  ];
  return Object.fromEntries(
    wanted.flatMap(({ id, level }) => {
      const known = Object.values(CONST.DOCUMENT_OWNERSHIP_LEVELS).find((each) => each === level);
      return id && known !== undefined ? [[id, known]] : [];
    }),
  );
}

/**
 * Its figures, notes and items are replaced, in one write as by Import Data, so that a failure cannot leave half of
 * each. Its picture, token, folder and owners stay, and it gains any owner who has joined the world since.
 */
async function update(twin: Arrived, { content, read }: Arrival): Promise<void> {
  const whole = { diff: false, recursive: false };
  const { name } = content.document;
  const ownership = { ...ownershipOf(read.origin ?? {}), ...twin.ownership };
  if (twin instanceof Item.implementation) {
    await exactly(twin, () => twin.update({ name, ownership, system: content.document.system }, whole));
  } else if (content.kind === "Actor") {
    const { items } = new Actor.implementation(actorSource(content.document)).toObject();
    await exactly(twin, () => twin.update({ system: content.document.system, items }, whole));
    await twin.update(read.origin?.id ? { name, ownership } : { ownership });
    await twin.showWounds();
  }
}
