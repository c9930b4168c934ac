import * as v from "valibot";
import { type Data, getProperty, listOf, setProperty, textOf } from "../../shared/data.ts";
import { documentName, type Manifest } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { classOf } from "../core/config.ts";
import { session } from "../core/connection.ts";
import type { ClientDocument } from "./document.ts";
import { currentUser } from "./world.ts";

export class CompendiumCollection {
  readonly collection: string;
  readonly metadata: Manifest["packs"][number];
  readonly index = new Collection<Data>();
  readonly locked = true;
  readonly #documents = new Map<unknown, ClientDocument>();
  #sources: Data[] | undefined;

  constructor(pack: Manifest["packs"][number]) {
    const { id } = session.manifest;
    this.collection = `${id}.${pack.name}`;
    this.metadata = { flags: {}, ...pack, id: this.collection, packageName: id, packageType: "system" };
    for (const entry of session.indexes[pack.name] ?? []) {
      const uuid = `Compendium.${this.collection}.${pack.type}.${textOf(entry._id)}`;
      this.index.set(textOf(entry._id), { ...entry, uuid });
    }
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get visible(): boolean {
    return currentUser().isGM || getProperty(this.metadata, "ownership.PLAYER") !== "NONE";
  }

  get title(): string {
    return this.metadata.label;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of await this.#fetch()) {
      const entry = this.index.get(textOf(source._id)) ?? {};
      for (const path of fields) setProperty(entry, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#fetch()).filter(matches).map((source) => this.#build(source));
  }

  async #fetch(): Promise<Data[]> {
    return (this.#sources ??= listOf(await (await fetch(`packs/${this.metadata.name}.json`)).json()));
  }

  #build(source: Data): ClientDocument {
    const cached = this.#documents.get(source._id);
    if (cached) return cached;
    const document = new (classOf(v.parse(documentName, this.documentName)))(source, {
      pack: this.collection,
    });
    const faults = document.faultsIn();
    if (faults.length > 0)
      console.error(`${textOf(source.name)} in ${this.collection}: ${faults.join("; ")}`);
    this.#documents.set(source._id, document);
    return document;
  }
}

export const packs = new Collection<CompendiumCollection>();
for (const pack of session.manifest.packs.map((entry) => new CompendiumCollection(entry))) {
  packs.set(pack.collection, pack);
}
