import { type Data, textOf } from "../../shared/data.ts";
import { type DocumentName, type Operation, WORLD_DOCUMENTS } from "../../shared/protocol.ts";
import { applyOperation, childOf, COLLECTIONS, stepsOf } from "../../shared/store.ts";
import { classOf } from "../core/config.ts";
import { session } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import type { Combatant } from "./combatant.ts";
import { type ClientDocument, syncCollection } from "./document.ts";
import { packs } from "./packs.ts";
import type { TokenDocument } from "./token.ts";
import { findChild, fromWorldUuid } from "./uuid.ts";
import { combats, scenes, stored, world } from "./world.ts";
import { faultsIn } from "./validation.ts";

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

/** It is told of the tokens that the write was to, or whose actors it was to. */
type Listener = (tokens: TokenDocument[], operation: Operation) => unknown;

const listeners: [DocumentName[], Listener][] = [];

function syncWorld(name: DocumentName): void {
  const collection = world[name];
  if (collection) syncCollection(collection, name, stored(COLLECTIONS[name]), {});
}

export function loadWorld(): void {
  for (const name of WORLD_DOCUMENTS) {
    syncWorld(name);
    const faults = world[name]?.map((document) => faultsIn(document)).flat() ?? [];
    if (faults.length > 0) console.error(`Invalid stored ${name} data: ${faults.join("; ")}`);
  }
}

/** The tokens that a write was to or inside, or null if it may have touched any. */
function tokensWritten({ action, documentName, parentUuid, entries }: Operation): TokenDocument[] | null {
  const [scene, token] = stepsOf(parentUuid);
  const tokens = scene?.name === "Scene" ? scenes.get(scene.id)?.tokens : undefined;
  if (!tokens || !(token ?? (documentName === "Token" && action === "update"))) return null;
  return (token ? [token.id] : entries.map(({ _id }) => textOf(_id))).flatMap((id) => tokens.get(id) ?? []);
}

function reloadFrom(holder: Data | undefined, document: ClientDocument | undefined): void {
  const source = holder && document && childOf(holder, document.documentName, document.id);
  if (!source) return;
  document.load(source);
  document.prepareData();
}

/** Rebuilds what a write touched, and the token actors and combatants that follow from it. Gives those tokens. */
function reload(operation: Operation): TokenDocument[] {
  if (operation.pack !== undefined) {
    packs.get(operation.pack)?.reload();
    return [];
  }
  const { documents } = session.world;
  const { action, documentName, parentUuid, entries } = operation;
  const [root] = stepsOf(parentUuid);
  const name = root?.name ?? documentName;
  const ids = root ? [root.id] : entries.map(({ _id }) => textOf(_id));

  const written = tokensWritten(operation);
  if (written) for (const token of written) reloadFrom(childOf(documents, "Scene", root?.id), token);
  else if (root ?? action === "update") for (const id of ids) reloadFrom(documents, world[name]?.get(id));
  else if (action === "delete") syncWorld(name);
  else for (const id of ids) world[name]?.set(id, new (classOf(name))(childOf(documents, name, id)));
  if (name !== "Actor" && name !== "Scene") return [];

  const isTouched = ({ actorId }: TokenDocument): boolean => name === "Scene" || ids.includes(actorId ?? "");
  const tokens = written ?? scenes.map((scene) => scene.tokens.filter(isTouched)).flat();
  for (const token of tokens) token.refreshActor();
  for (const combat of combats) {
    const follows = ({ token, actorId }: Combatant): boolean =>
      token ? tokens.includes(token) : actorId !== null;
    for (const combatant of combat.combatants.filter(follows)) combatant.reset();
  }
  return tokens;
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
  const parent = parentUuid === null ? null : fromWorldUuid(parentUuid, operation.pack);
  const options = { ...operation.options, parent };
  const find = (): (ClientDocument | undefined)[] =>
    entries.map(({ _id }) => findChild(parent, name, textOf(_id), operation.pack));

  const before = find();
  applyOperation(session.world.documents, operation);
  const tokens = reload(operation);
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
    if (action === "update" && operation.options.render !== false)
      document.render(false, { renderContext: `${action}${name}` });
  }

  const documents = found.filter((document) => document !== undefined);
  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    const notify = ancestor[DESCENDANT_EVENTS[action]].bind(ancestor);
    safely(() => notify(parent, COLLECTIONS[name], documents, details, options, userId));
    if (operation.options.render !== false)
      ancestor.render(false, { renderContext: `${action}${COLLECTIONS[name]}` });
  }
  for (const [names, listener] of listeners) if (names.includes(name)) listener(tokens, operation);
  return documents;
}

/** Tells the table's own interface that documents have changed. */
export function onChange(names: DocumentName[], listener: Listener): void {
  listeners.push([names, listener]);
}

const PAUSE_MILLISECONDS = 60;

/** Tells of the tokens whose actors have changed, once the writes pause, so that one action is one repaint. */
export function onActorsSettled(listener: (tokens: Set<TokenDocument>) => unknown): void {
  let changed = new Set<TokenDocument>();
  let timer = 0;
  onChange(["Actor", "Item", "ActiveEffect"], (tokens) => {
    for (const token of tokens) changed.add(token);
    clearTimeout(timer);
    timer = setTimeout(() => {
      listener(changed);
      changed = new Set();
    }, PAUSE_MILLISECONDS);
  });
}
