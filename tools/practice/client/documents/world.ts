import { type Data, dataOf, getProperty, listOf } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { session } from "../core/connection.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Combat } from "./combat.ts";
import type { ClientDocument } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import type { RollTable } from "./roll-table.ts";
import type { Scene } from "./scene.ts";
import type { Macro, User } from "./user.ts";
import type { JournalEntry } from "./journal.ts";

class WorldCollection<T extends ClientDocument> extends Collection<T> {
  fromCompendium(document: ClientDocument, { keepId = false } = {}): Data {
    const { _id, sort: _sort, ownership: _ownership, folder: _folder, ...data } = document.toObject();
    const _stats = { ...dataOf(data._stats), compendiumSource: document.uuid };
    return keepId ? { ...data, _id, _stats } : { ...data, _stats };
  }
}

class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return this.find((user) => user.isGM && user.active) ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
}

export const users = new Users();
export const actors = new WorldCollection<Actor>();
export const items = new WorldCollection<Item>();
export const scenes = new Scenes();
export const combats = new WorldCollection<Combat>();
export const messages = new WorldCollection<ChatMessage>();
export const journal = new WorldCollection<JournalEntry>();
export const macros = new WorldCollection<Macro>();
export const tables = new WorldCollection<RollTable>();
export const folders = new WorldCollection<Folder>();

export const world: Partial<Record<DocumentName, Collection<ClientDocument>>> = {
  User: users,
  Actor: actors,
  Item: items,
  Scene: scenes,
  Combat: combats,
  ChatMessage: messages,
  Macro: macros,
  RollTable: tables,
  JournalEntry: journal,
  Folder: folders,
};

export function currentUser(): User {
  const user = users.get(session.userId);
  if (!user) throw new Error("There is no user until the world has loaded.");
  return user;
}

export function viewedCombat(): Combat | null {
  const here = combats.filter(({ scene }) => scene === null || scene.active);
  return here.find((combat) => combat.active) ?? here[0] ?? null;
}

/** What the server holds for a top-level collection. */
export function stored(key: string): Data[] {
  return listOf(getProperty(session.world.documents, key));
}
