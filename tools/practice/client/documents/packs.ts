import * as v from "valibot";
import { type Data, dataOf, getProperty, listOf, setProperty, textOf } from "../../shared/data.ts";
import { documentName, type Manifest } from "../../shared/protocol.ts";
import { COLLECTIONS, worldPacks } from "../../shared/store.ts";
import { Collection } from "../core/collection.ts";
import { classOf } from "../core/config.ts";
import { request, session } from "../core/connection.ts";
import { onlyOptions } from "../core/strict.ts";
import type { ClientDocument } from "./document.ts";
import { currentUser } from "./world.ts";
import { faultsIn } from "./validation.ts";

const CONFIGURATION = "core.compendiumConfiguration";

export class CompendiumCollection {
  readonly collection: string;
  readonly metadata: Manifest["packs"][number];
  readonly index = new Collection<Data>();
  readonly #documents = new Map<unknown, ClientDocument>();
  #sources: Data[] | undefined;

  constructor(pack: Manifest["packs"][number], packageType: "system" | "world" = "system") {
    const id = packageType === "world" ? "world" : session.manifest.id;
    this.collection = `${id}.${pack.name}`;
    this.metadata = { flags: {}, ...pack, id: this.collection, packageName: id, packageType };
    for (const entry of this.#stored() ?? session.indexes[pack.name] ?? []) {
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

  get locked(): boolean {
    const own = dataOf(dataOf(session.world.settings[CONFIGURATION])[this.collection]);
    return this.metadata.packageType !== "world" || own.locked === true;
  }

  async configure(configuration: { locked?: boolean }): Promise<void> {
    onlyOptions("CompendiumCollection#configure", configuration, ["locked"]);
    const value = { ...dataOf(session.world.settings[CONFIGURATION]), [this.collection]: configuration };
    await request((ticket) => ({ kind: "set", ticket, key: CONFIGURATION, value }));
  }

  /** A document that this tab has loaded. */
  get(id: string): ClientDocument | undefined {
    return this.#documents.get(id);
  }

  /** Brings the loaded documents up to date after a write. */
  reload(): void {
    for (const source of this.#stored() ?? []) {
      this.#documents.get(source._id)?.load(source);
      this.#documents.get(source._id)?.prepareData();
    }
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

  /** Only a world's own compendium is sent with the world. */
  #stored(): Data[] | undefined {
    const pack = worldPacks(session.world.documents).get(this.collection);
    return pack && listOf(pack[COLLECTIONS[v.parse(documentName, this.documentName)]]);
  }

  async #fetch(): Promise<Data[]> {
    const stored = this.#stored();
    if (stored) return stored;
    return (this.#sources ??= listOf(await (await fetch(`packs/${this.metadata.name}.json`)).json()));
  }

  #build(source: Data): ClientDocument {
    const cached = this.#documents.get(source._id);
    if (cached) return cached;
    const document = new (classOf(v.parse(documentName, this.documentName)))(source, {
      pack: this.collection,
    });
    const faults = faultsIn(document);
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
for (const [id, { name, label, type }] of worldPacks(session.world.documents)) {
  const entry = { name: textOf(name), label: textOf(label), type: textOf(type), path: "" };
  packs.set(id, new CompendiumCollection(entry, "world"));
}
