import { textOf } from "../../shared/data.ts";
import { type DocumentName, type Operation, WORLD_DOCUMENTS } from "../../shared/protocol.ts";
import { applyOperation, childOf, COLLECTIONS, stepsOf } from "../../shared/store.ts";
import { session } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { type ClientDocument, syncCollection } from "./document.ts";
import { findChild, fromWorldUuid } from "./uuid.ts";
import { combats, scenes, stored, world } from "./world.ts";

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

/** Tells the table's own interface that documents have changed. */
export const changes = new EventTarget();

function syncWorld(name: DocumentName): void {
  const collection = world[name];
  if (collection) syncCollection(collection, name, stored(COLLECTIONS[name]), {});
}

export function loadWorld(): void {
  for (const name of WORLD_DOCUMENTS) {
    syncWorld(name);
    const faults = world[name]?.map((document) => document.faultsIn()).flat() ?? [];
    if (faults.length > 0) console.error(`Invalid stored ${name} data: ${faults.join("; ")}`);
  }
}

/** Rebuilds the top-level documents that a write touched, and the token actors that inherit from them. */
function reload({ documentName, parentUuid, entries }: Operation): void {
  const [root] = stepsOf(parentUuid);
  const touched = root ? [root] : entries.map(({ _id }) => ({ name: documentName, id: textOf(_id) }));
  for (const { name, id } of touched) {
    const source = childOf(session.world.documents, name, id);
    const document = world[name]?.get(id);
    if (!source || !document) continue;
    document.load(source);
    document.prepareData();
  }
  if (!root) syncWorld(documentName);
  const rootName = root?.name ?? documentName;
  if (rootName !== "Actor" && rootName !== "Scene") return;
  for (const scene of scenes) scene.tokens.forEach((token) => token.refreshActor());
  combats.forEach((combat) => combat.reset());
}

function safely(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

/** Applies a write that the server has accepted, then runs its callbacks and hooks, as every client does. */
export function receiveOperation(operation: Operation, userId: string): ClientDocument[] {
  const { action, documentName: name, parentUuid, entries } = operation;
  const parent = parentUuid === null ? null : fromWorldUuid(parentUuid);
  const options = { ...operation.options, parent };
  const find = (): (ClientDocument | undefined)[] =>
    entries.map(({ _id }) => findChild(parent, name, textOf(_id)));

  const before = find();
  applyOperation(session.world.documents, operation);
  reload(operation);
  const found = action === "delete" ? before : find();

  for (const [index, entry] of entries.entries()) {
    const document = found[index];
    if (!document) continue;
    safely(() => {
      if (action === "create") document._onCreate(entry, options, userId);
      else if (action === "update") document._onUpdate(entry, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [entry] : []), options, userId);
    if (action === "update" && operation.options.render !== false) document.render();
  }

  const documents = found.filter((document) => document !== undefined);
  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    const notify = ancestor[DESCENDANT_EVENTS[action]].bind(ancestor);
    safely(() => notify(parent, COLLECTIONS[name], documents, details, options, userId));
    if (operation.options.render !== false) ancestor.render();
  }
  changes.dispatchEvent(new Event(name));
  return documents;
}

export function onChange(names: DocumentName[], listener: () => unknown): void {
  for (const name of names) changes.addEventListener(name, listener);
}
