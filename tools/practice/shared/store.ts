import { cloneData, type Data, dataOf, isData, isList, listOf, merge, textOf } from "./data.ts";
import type { DocumentName, Operation } from "./protocol.ts";

/** The key under which a world, or a parent document, lists each kind of document. */
export const COLLECTIONS: Record<DocumentName, string> = {
  User: "users",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Macro: "macros",
  RollTable: "tables",
  Folder: "folders",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  AmbientLight: "lights",
  Combatant: "combatants",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
};

export function isDocumentName(name: string): name is DocumentName {
  return Object.hasOwn(COLLECTIONS, name);
}

export interface Step {
  name: DocumentName;
  id: string;
}

/** The documents that a world UUID passes through, outermost first. Empty if it is malformed. */
export function stepsOf(uuid: string | null): Step[] {
  const parts = uuid?.split(".") ?? [];
  const steps: Step[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [name = "", id] = parts.slice(index);
    if (!isDocumentName(name) || id === undefined) return [];
    steps.push({ name, id });
  }
  return steps;
}

function isEntry(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export function childOf(holder: Data, name: DocumentName, id: unknown): Data | undefined {
  const entries = holder[COLLECTIONS[name]];
  const entry = isList(entries) ? entries.findLast((each) => isEntry(each) && each._id === id) : undefined;
  return isData(entry) ? entry : undefined;
}

/** An unlinked token's actor: its base actor under its delta. A changed item is overridden whole. */
export function applyDelta(base: Data, delta: Data): Data {
  const { items, effects, ...fields } = delta;
  const overlay = (inherited: unknown, own: unknown): Data[] =>
    [...new Map([...listOf(inherited), ...listOf(own)].map((entry) => [entry._id, entry])).values()]
      .filter((entry) => entry._tombstone !== true)
      .map(cloneData);
  return {
    ...merge(cloneData(base), fields),
    items: overlay(base.items, items),
    effects: overlay(base.effects, effects),
  };
}

/** Where a document is written. A token's delta also has the base actor that it inherits from. */
interface Holder {
  own: Data;
  base?: Data;
}

function put(holder: Data, name: DocumentName, entry: Data): Data {
  const others = listOf(holder[COLLECTIONS[name]]).filter(({ _id }) => _id !== entry._id);
  holder[COLLECTIONS[name]] = [...others, entry];
  return entry;
}

function append(holder: Data, name: DocumentName, entry: Data): void {
  const entries = holder[COLLECTIONS[name]];
  if (isList(entries)) entries.push(entry);
  else put(holder, name, entry);
}

function find({ own, base }: Holder, name: DocumentName, id: unknown): Data | undefined {
  const entry = childOf(own, name, id) ?? (base && childOf(base, name, id));
  return entry?._tombstone === true ? undefined : entry;
}

function enter(documents: Data, holder: Holder, { name, id }: Step): Holder {
  if (name === "Actor" && holder.own !== documents) {
    const base = childOf(documents, "Actor", holder.own.actorId);
    if (!base) throw new Error(`Actor "${id}" does not exist!`);
    const delta = dataOf(holder.own.delta);
    holder.own.delta = delta;
    return { own: delta, base };
  }
  const entry = find(holder, name, id);
  if (!entry) throw new Error(`${name} "${id}" does not exist!`);
  return { own: childOf(holder.own, name, id) ?? put(holder.own, name, cloneData(entry)) };
}

/** A world's own compendiums. Each has a `name`, a `label` and a `type`, and lists documents as the world does. */
export function worldPacks(world: Data): Map<string, Data> {
  const packs = isList(world.packs) ? world.packs.filter(isData) : [];
  return new Map(packs.map((pack) => [`world.${textOf(pack.name)}`, pack]));
}

/** Applies one write, whole or not at all. The server and every browser run this on their own copy. */
export function applyOperation(world: Data, operation: Operation): void {
  const { action, documentName: name, entries, options, pack } = operation;
  const documents = pack === undefined ? world : worldPacks(world).get(pack);
  if (!documents) throw new Error(`${String(pack)} is not one of this world's compendiums.`);
  const holder = stepsOf(operation.parentUuid).reduce<Holder>(
    (outer, step) => enter(documents, outer, step),
    { own: documents },
  );
  const isTokenActor = name === "Actor" && operation.parentUuid !== null;
  for (const { _id } of isTokenActor ? [] : entries) {
    const exists = find(holder, name, _id) !== undefined;
    if (action === "create" && exists) throw new Error(`The _id [${String(_id)}] already exists.`);
    if (action !== "create" && !exists) throw new Error(`${name} "${String(_id)}" does not exist!`);
  }
  for (const { _id, ...fields } of entries) {
    if (action === "create") (holder.base ? put : append)(holder.own, name, { _id, ...cloneData(fields) });
    else if (action === "update") merge(enter(documents, holder, { name, id: String(_id) }).own, fields);
    else if (holder.base && childOf(holder.base, name, _id)) put(holder.own, name, { _id, _tombstone: true });
    else holder.own[COLLECTIONS[name]] = listOf(holder.own[COLLECTIONS[name]]).filter((e) => e._id !== _id);
  }
  if (name === "Combatant" && typeof options.combatTurn === "number") holder.own.turn = options.combatTurn;
  if (name === "Combatant" && typeof options.combatRound === "number") holder.own.round = options.combatRound;
}
