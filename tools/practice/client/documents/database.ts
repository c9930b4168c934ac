import { cloneData, type Data, expandObject, getProperty, isList, listOf } from "../../shared/data.ts";
import { messageOf, randomID, setProperty, textOf } from "../../shared/data.ts";
import type { DocumentName, Operation } from "../../shared/protocol.ts";
import { COLLECTIONS } from "../../shared/store.ts";
import { classOf } from "../core/config.ts";
import { request, session } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { cleanHTML, escapeHTML } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { unimplemented } from "../core/strict.ts";
import type { ClientDocument } from "./document.ts";
import { packs } from "./packs.ts";
import { findChild } from "./uuid.ts";
import { currentUser } from "./world.ts";
import { diffOf, faultsIn } from "./validation.ts";

export interface WriteOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
}

/** An invalid write is reported and skipped, so its promise resolves with nothing rather than rejecting. */
function reportInvalid(error: unknown): void {
  notifications.error(escapeHTML(messageOf(error)));
  console.error(error);
}

/** Foundry's server cleans only the markup that the manifest declares, whatever the data model says. */
function sanitise(document: ClientDocument, data: Data): Data {
  const subtype = session.manifest.documentTypes[document.documentName]?.[document.type ?? ""];
  const paths = (subtype?.htmlFields ?? []).map((path) => `system.${path}`);
  for (const path of document.documentName === "ChatMessage" ? [...paths, "content", "flavor"] : paths) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, cleanHTML(html));
  }
  return data;
}

function giveIds(name: DocumentName, data: Data): Data {
  data._id ??= randomID();
  for (const child of classOf(name).embedded) {
    for (const entry of listOf(data[COLLECTIONS[child]])) giveIds(child, entry);
  }
  return data;
}

function existing(name: DocumentName, id: unknown, { parent = null, pack }: WriteOptions): ClientDocument {
  const document = findChild(parent, name, textOf(id), pack);
  if (!document) throw new Error(`${name} "${String(id)}" does not exist!`);
  return document;
}

async function dispatch(
  action: Operation["action"],
  documentName: DocumentName,
  entries: Data[],
  { parent, pack, ...options }: WriteOptions,
): Promise<ClientDocument[]> {
  if (entries.length === 0) return [];
  const compendium = packs.get(parent?.pack ?? pack);
  if (compendium?.locked) throw new Error("You may not modify documents in a locked compendium.");
  if (compendium && !parent && action !== "update") unimplemented(`a compendium's ${action} operation`);
  const parentUuid = parent?.uuid.replace(`Compendium.${compendium?.collection ?? ""}.`, "") ?? null;
  const operation = { action, documentName, pack: compendium?.collection, parentUuid, entries, options };
  parent?.amendOperation(operation);
  const written = await request((ticket) => ({ kind: "modify", ticket, operation }));
  return isList(written) ? written.filter((entry) => entry instanceof classOf(documentName)) : [];
}

export async function createDocuments(
  name: DocumentName,
  sources: (Data | ClientDocument)[],
  options: WriteOptions,
): Promise<ClientDocument[]> {
  const entries: Data[] = [];
  const documentClass = classOf(name);
  for (const source of sources) {
    const data = source instanceof documentClass ? source.toObject() : expandObject(cloneData(source));
    if (options.keepId !== true) delete data._id;
    const document = new documentClass(data, { parent: options.parent });
    const faults = faultsIn(document);
    if (faults.length > 0) {
      reportInvalid(new Error(`${name} validation errors: ${faults.join("; ")}`));
      continue;
    }
    if ((await document._preCreate(data, options, currentUser())) === false) continue;
    if (!Hooks.call(`preCreate${name}`, document, data, options, session.userId)) continue;
    entries.push(giveIds(name, sanitise(document, document.toObject())));
  }
  return dispatch("create", name, entries, options);
}

export async function updateDocuments(
  name: DocumentName,
  updates: Data[],
  options: WriteOptions,
): Promise<ClientDocument[]> {
  const entries: Data[] = [];
  for (const update of updates) {
    const document = existing(name, update._id, options);
    const changes = expandObject(cloneData(update));
    if ((await document._preUpdate(changes, options, currentUser())) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, session.userId)) continue;
    try {
      const diff = sanitise(document, diffOf(document, changes, options));
      if (Object.keys(diff).length > 0) entries.push({ ...diff, _id: document.id });
    } catch (error) {
      reportInvalid(error);
    }
  }
  return dispatch("update", name, entries, options);
}

export async function deleteDocuments(
  name: DocumentName,
  ids: string[],
  options: WriteOptions,
): Promise<ClientDocument[]> {
  const entries: Data[] = [];
  for (const document of ids.map((id) => existing(name, id, options))) {
    if ((await document._preDelete(options, currentUser())) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, session.userId)) entries.push({ _id: document.id });
  }
  return dispatch("delete", name, entries, options);
}
