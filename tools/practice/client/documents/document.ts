import { cloneData, type Data, dataOf, expandObject, getProperty } from "../../shared/data.ts";
import { listOf, merge, textOf } from "../../shared/data.ts";
import type { DocumentName, Operation } from "../../shared/protocol.ts";
import { COLLECTIONS } from "../../shared/store.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { createDialog } from "../applications/create-dialog.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import { Collection } from "../core/collection.ts";
import { classOf, CONFIG } from "../core/config.ts";
import { session } from "../core/connection.ts";
import { onlyOptions } from "../core/strict.ts";
import type { Schema, SchemaField } from "../data/fields.ts";
import { schemaOf, TypeDataModel } from "../data/model.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./database.ts";
import { OwnedDocument } from "./owned-document.ts";
import * as field from "./schema.ts";
import type { User } from "./user.ts";
import { cleanSource } from "./validation.ts";

export interface Context {
  parent?: ClientDocument | null;
  pack?: string | null;
  /** Set for an embedded document, which its parent prepares. */
  unprepared?: boolean;
}

type Verdict = Promise<boolean | undefined>;

/** Fills a collection from stored data, keeping the instances that it already has. */
export function syncCollection(
  collection: Collection<ClientDocument>,
  name: DocumentName,
  sources: Data[],
  context: Context,
): void {
  const known = new Map(collection.map((document) => [document.id, document]));
  collection.clear();
  for (const [index, source] of sources.entries()) {
    const existing = known.get(textOf(source._id));
    if (context.parent) existing?.load(source);
    collection.set(textOf(source._id) || `new${index}`, existing ?? new (classOf(name))(source, context));
  }
}

/**
 * What every document shares. Fields are `declare`d throughout, because a real class field would run after
 * this constructor and wipe the prepared value, exactly as it does in Foundry.
 */
export class ClientDocument extends OwnedDocument {
  declare ["constructor"]: typeof ClientDocument;
  static embedded: DocumentName[] = [];

  declare _source: Data;
  declare type: string | undefined;
  declare system: unknown;
  declare flags: Data;
  declare readonly parent: ClientDocument | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare readonly collections: Partial<Record<DocumentName, Collection<ClientDocument>>>;
  declare private _sheet: ApplicationV2 | null;

  constructor(data: Data = {}, { parent = null, pack = null, unprepared = false }: Context = {}) {
    super();
    Object.defineProperties(this, {
      parent: { value: parent },
      pack: { value: parent?.pack ?? pack },
      apps: { value: {} },
      collections: { value: {} },
      _source: { writable: true },
      _sheet: { value: null, writable: true },
    });
    for (const name of this.constructor.embedded) {
      this.collections[name] = new Collection();
      Object.defineProperty(this, COLLECTIONS[name], { value: this.collections[name] });
    }
    this.load(expandObject(data));
    if (!unprepared) this.prepareData();
  }

  static defineSchema(): Schema {
    return { _id: field.id(), flags: field.object(), _stats: field.object() };
  }

  static get implementation(): typeof ClientDocument {
    return classOf(this.documentName);
  }

  static createDocuments(data: Data[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return createDocuments(this.documentName, data, options);
  }

  static async create(data: Data, options: WriteOptions = {}): Promise<ClientDocument | undefined> {
    return (await this.createDocuments([data], options))[0];
  }

  static createDialog(data: Data = {}, createOptions: Data = {}, options = {}): Promise<unknown> {
    return createDialog(this.implementation, data, createOptions, options);
  }

  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  get schema(): SchemaField {
    return schemaOf(this.constructor);
  }

  get sheet(): ApplicationV2 {
    return (this._sheet ??= new (sheetClassFor(this))({ document: this }));
  }

  /** Takes on stored data, discarding everything that was prepared from the last. */
  load(source: Data): void {
    const earlier = this.system instanceof TypeDataModel ? this.system._source : undefined;
    const cleaned = cleanSource(this, source, false);
    // Its parent's source lists this very object.
    if (this.parent && this._source) Object.assign(this._source, cleaned);
    else this._source = cleaned;
    Object.assign(this, this.initialValues(cloneData(cleaned)));
    const model = CONFIG[this.documentName].dataModels[this.type ?? ""];
    if (model) this.system = new model(dataOf(this._source.system), { parent: this, earlier });
    for (const name of this.constructor.embedded) {
      const collection = this.getEmbeddedCollection(name);
      syncCollection(collection, name, listOf(source[COLLECTIONS[name]]), { parent: this, unprepared: true });
      this._source[COLLECTIONS[name]] = collection.map((child) => child._source);
    }
  }

  /** Turns stored values into the properties that a system reads. */
  protected initialValues(source: Data): Data {
    return source;
  }

  updateSource(changes: Data): void {
    this.load(merge(this.toObject(), expandObject(changes)));
    this.prepareData();
  }

  clone(changes: Data = {}, options: { keepId?: boolean } = {}): ClientDocument {
    onlyOptions("Document#clone", options, ["keepId"]);
    const source = merge(this.toObject(), expandObject(changes));
    if (!options.keepId) delete source._id;
    return new this.constructor(source, { parent: this.parent, pack: this.pack });
  }

  reset(): void {
    this.updateSource({});
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections)) children.forEach((child) => child.prepareData());
  }

  prepareDerivedData(): void {}

  toObject(source = true): Data {
    const data = cloneData(this._source);
    if (!source && this.system instanceof TypeDataModel) data.system = this.system.toObject(false);
    return data;
  }

  toJSON(): Data {
    return this.toObject();
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  getFlag(scope: string, key: string): unknown {
    if (!["core", "world", session.manifest.id].includes(scope)) {
      throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
    }
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<ClientDocument | undefined> {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async update(changes: Data, options: WriteOptions = {}): Promise<ClientDocument | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options: WriteOptions = {}): Promise<ClientDocument | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await deleteDocuments(this.documentName, [this.id], context))[0];
  }

  getEmbeddedCollection(name: DocumentName): Collection<ClientDocument> {
    const collection = this.collections[name];
    if (!collection) throw new Error(`${name} is not a valid embedded Document within ${this.documentName}`);
    return collection;
  }

  createEmbeddedDocuments(
    name: DocumentName,
    data: Data[],
    options: WriteOptions = {},
  ): Promise<ClientDocument[]> {
    return createDocuments(name, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(
    name: DocumentName,
    data: Data[],
    options: WriteOptions = {},
  ): Promise<ClientDocument[]> {
    return updateDocuments(name, data, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(
    name: DocumentName,
    ids: string[],
    options: WriteOptions = {},
  ): Promise<ClientDocument[]> {
    return deleteDocuments(name, ids, { ...options, parent: this });
  }

  _preCreate(_data: Data, _options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, options: Data, userId: string): void {
    if (options.renderSheet === true && userId === session.userId) void this.sheet.render({ force: true });
  }

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
  }

  _onCreateDescendantDocuments(..._details: unknown[]): void {}

  _onUpdateDescendantDocuments(..._details: unknown[]): void {}

  _onDeleteDescendantDocuments(..._details: unknown[]): void {}

  /** Lets a parent add to a write of its embedded documents before it is sent. */
  amendOperation(_operation: Operation): void {}
}
