import { text, type Text } from "../../../rules/core/text.ts";
import { keyOf, tidyName } from "../../names.ts";
import type { Context } from "../imported.ts";
import { itemId } from "../person.ts";
import { hasChanges } from "./effects.ts";
import { idIn, isId, type Fields } from "./fields.ts";

/** Also what stops two items that are installed in each other. */
const MOST_NESTED = 8;

const LIST = "system.installedItems.list";

/** An item that is exported alone carries its contents here. Older versions have the flag outside any scope. */
const TREES = ["flags.cyberpunk-red-core.cprInstallTree", "flags.cprInstallTree"];

/** An actor's items, or the world's, and which is installed in which. */
export class Inventory {
  readonly items: Fields[];
  readonly remarks: Text[] = [];
  /** Whether its owner is a person, in whom cyberware can be installed. */
  readonly hasBody: boolean;
  readonly #byId = new Map<string, Fields>();
  readonly #hosts = new Map<Fields, Fields>();
  readonly #parts = new Map<Fields, Fields[]>();
  readonly #ids = new Map<Fields, string>();
  /** From an implant to its armor item, and back. */
  readonly #twins = new Map<Fields, Fields>();
  #spareIds = 0;

  constructor(
    readonly actor: Fields,
    readonly context: Context,
  ) {
    this.items = actor.each("items");
    this.hasBody = actor.has("system.derivedStats");
    for (const item of this.items) this.#index(item);
    for (const item of this.items) this.#unpack(item);
    for (const host of [actor, ...this.items]) this.#link(host);
    if (this.hasBody) this.#pairArmor();
  }

  ofType(type: string): Fields[] {
    return this.items.filter((item) => item.text("type") === type);
  }

  find(reference: string): Fields | undefined {
    return this.#byId.get(idIn(reference));
  }

  /** Its old id, unless that is invalid or taken. */
  idOf(item: Fields): string {
    return this.#ids.get(item) ?? "";
  }

  spareId(): string {
    let id = itemId(this.#spareIds++);
    while (this.#byId.has(id)) id = itemId(this.#spareIds++);
    return id;
  }

  partsOf(host: Fields): readonly Fields[] {
    return this.#parts.get(host) ?? [];
  }

  hostOf(part: Fields): Fields | undefined {
    return this.#hosts.get(part);
  }

  /** The id of what it is in, if that is of one of these types. */
  hostIdOf(part: Fields, ...types: readonly string[]): string {
    const host = this.hostOf(part);
    return host && types.includes(host.text("type")) ? this.idOf(host) : "";
  }

  /** Whether it is in the body, or in something that is. Before there were lists, each piece said so itself. */
  isInstalled(item: Fields): boolean {
    if (!this.hasBody) return false;
    let host = this.hostOf(item);
    for (let depth = 0; host && host !== this.actor && depth < MOST_NESTED; depth++) host = this.hostOf(host);
    return host === this.actor || (!this.actor.has(LIST) && item.flag("system.isInstalled"));
  }

  /** That system gives implanted armor its SP through a second item of the same name. */
  armorTwinOf(implant: Fields): Fields | undefined {
    return this.#twins.get(implant);
  }

  isArmorTwin(item: Fields): boolean {
    return item.text("type") === "armor" && this.#twins.has(item);
  }

  /** A number after the upgrades installed in its item, but for those that apply only now and then, as a scope's does. */
  upgraded(item: Fields, modifier: string, base: number): number {
    return this.partsOf(item).reduce((value, part) => {
      const change = part.at(`system.modifiers.${modifier}`);
      if (change.flag("isSituational") && !change.flag("onByDefault")) return value;
      const amount = change.integer("value") ?? 0;
      return change.text("type") === "override" && amount !== 0 ? amount : value + amount;
    }, base);
  }

  /** Whether an upgrade puts a number of its own in place of its item's. */
  isOverridden(item: Fields, modifier: string): boolean {
    return this.upgraded(item, modifier, 0) === this.upgraded(item, modifier, 1);
  }

  nameOf(item: Fields): string {
    return tidyName(item.text("name")) || this.context.say(text("import.name.item"));
  }

  remark(key: string, item: Fields, data?: Text["data"]): void {
    this.remarks.push(text(`import.remark.${key}`, { name: this.nameOf(item), ...data }));
  }

  #index(item: Fields): void {
    const id = item.text("_id");
    const isNew = id !== "" && !this.#byId.has(id);
    if (isNew) this.#byId.set(id, item);
    this.#ids.set(item, isNew && isId(id) ? id : this.spareId());
  }

  /** What it adds to `items` is unpacked in its turn. */
  #unpack(host: Fields): void {
    for (const part of TREES.flatMap((path) => host.each(path))) {
      const twin = this.find(part.text("_id"));
      if (twin && !this.#hosts.has(twin)) continue;
      this.#index(part);
      this.items.push(part);
      this.#install(part, host);
    }
  }

  #link(host: Fields): void {
    const references = host.texts(LIST);
    const found = references.flatMap((each) => this.find(each) ?? []);
    const count = references.length - Math.max(found.length, this.partsOf(host).length);
    if (count > 0) this.remark("dangling", host, { count });
    for (const part of found) if (part !== host && !this.#hosts.has(part)) this.#install(part, host);
  }

  #install(part: Fields, host: Fields): void {
    this.#hosts.set(part, host);
    if (!this.#parts.has(host)) this.#parts.set(host, []);
    this.#parts.get(host)?.push(part);
  }

  #pairArmor(): void {
    const armors = new Map(this.ofType("armor").map((item) => [keyOf(item.text("name")), item]));
    const implants = this.ofType("cyberware").filter(
      (item) => armors.has(keyOf(item.text("name"))) && !item.flag("system.isWeapon") && !hasChanges(item),
    );
    for (const implant of [...implants.filter((each) => this.isInstalled(each)), ...implants]) {
      const armor = armors.get(keyOf(implant.text("name")));
      if (armor && !this.#twins.has(armor)) this.#twins.set(implant, armor).set(armor, implant);
    }
  }
}
