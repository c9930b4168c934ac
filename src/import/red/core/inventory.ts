import { text, type Text } from "../../../rules/core/text.ts";
import type { Context } from "../imported.ts";
import { tidyName } from "../../names.ts";
import { idIn, type Fields } from "./fields.ts";

/** Also what stops two items that are installed in each other. */
const MOST_NESTED = 8;

/** An actor's items, and which is installed in which. */
export class Inventory {
  readonly items: readonly Fields[];
  readonly remarks: Text[] = [];
  readonly #byId: ReadonlyMap<string, Fields>;
  readonly #hosts = new Map<Fields, Fields>();

  constructor(
    readonly actor: Fields,
    readonly context: Context,
  ) {
    this.items = actor.each("items");
    this.#byId = new Map(
      this.items.filter((item) => item.has("_id")).map((item) => [item.text("_id"), item]),
    );
    for (const host of [actor, ...this.items])
      for (const part of this.partsOf(host)) this.#hosts.set(part, host);
  }

  ofType(type: string): Fields[] {
    return this.items.filter((item) => item.text("type") === type);
  }

  find(reference: string): Fields | undefined {
    return this.#byId.get(idIn(reference));
  }

  partsOf(host: Fields): Fields[] {
    return [...new Set(host.texts("system.installedItems.list").flatMap((each) => this.find(each) ?? []))];
  }

  hostOf(part: Fields): Fields | undefined {
    return this.#hosts.get(part);
  }

  /** Whether it is in the body, or in something that is. */
  isInstalled(item: Fields): boolean {
    let host = this.hostOf(item);
    for (let depth = 0; host && host !== this.actor && depth < MOST_NESTED; depth++) host = this.hostOf(host);
    return host === this.actor || item.flag("system.isInstalled");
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
}
