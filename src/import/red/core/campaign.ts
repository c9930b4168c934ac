import { merge, type Data } from "../../../rules/core/data.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import { isImplant } from "../../../rules/red/derive/implants.ts";
import type { RedGear } from "../../../rules/red/model/types.ts";
import { keyOf, tidyName } from "../../names.ts";
import type { Origin, OtherDocument } from "../../origin.ts";
import type { Context, Imported, Reading } from "../imported.ts";
import { restated } from "../person.ts";
import { personFrom } from "./actor.ts";
import { Fields, isId } from "./fields.ts";
import { Inventory } from "./inventory.ts";
import { gearFrom } from "./items.ts";
import { defenderFrom } from "./net.ts";
import { idOf, OldWorld } from "./origin.ts";
import { architectureFrom, containerFrom, settingsOf, useOf, vehicleFrom } from "./things.ts";

/** Items in that system, and actors here. */
const ACTOR_ITEMS = ["vehicle", "netarch"];

/** That system makes every player a container's owner. Here this level is enough to use one, and an owner could edit it. */
const LIMITED = 1;

/** Gathers what the documents of one file become. */
export class Campaign {
  readonly #fighters: Imported[] = [];
  readonly #others: OtherDocument[] = [];
  readonly #remarks: Text[] = [];
  readonly #world: OldWorld;
  /** The tokens on the old scenes, by their actors' ids. */
  readonly #tokens = new Map<string, Fields[]>();

  constructor(
    private readonly file: Fields,
    private readonly context: Context,
  ) {
    this.#world = new OldWorld(file, context);
    for (const token of file.each("scenes").flatMap((scene) => scene.each("tokens"))) {
      const id = token.text("actorId");
      if (!this.#tokens.has(id)) this.#tokens.set(id, []);
      this.#tokens.get(id)?.push(token);
    }
  }

  get reading(): Reading {
    return {
      fighters: this.#fighters,
      others: this.#others,
      folders: this.#world.folders,
      remarks: this.#remarks,
    };
  }

  addActor(actor: Fields): void {
    const type = actor.text("type");
    if (type === "container") return this.#addContainers(actor);
    const inventory = new Inventory(actor, this.context);
    if (type === "blackIce" || type === "demon") {
      const { item, remarks } = defenderFrom(inventory);
      const origin = { ...this.#world.originOf(actor, "Item"), folder: this.#world.homeFor("ice") };
      this.#others.push({ kind: "Item", document: this.#apart(item), origin, remarks });
      return;
    }
    const origin = this.#world.originOf(actor, "Actor");
    const person = personFrom(inventory, carriedIn(inventory));
    // A whole campaign's NPCs are not wanted on one scene.
    this.#fighters.push({ ...person, origin, count: this.file.has("folders") ? 0 : person.count });
    this.#addOwnedActors(inventory, origin);
  }

  /** Items outside an actor cannot hold one another here, so a part becomes an item of its own. */
  addItems(items: readonly Fields[]): void {
    const inventory = new Inventory(new Fields({ items: items.map(({ data }) => data) }), this.context);
    this.#remarks.push(...inventory.remarks.splice(0));
    for (const item of inventory.items) {
      if (inventory.hostIdOf(item, "vehicle")) continue;
      if (item.text("type") === "skill") {
        this.#remarks.push(text("import.remark.skillItem", { name: inventory.nameOf(item) }));
      } else if (ACTOR_ITEMS.includes(item.text("type"))) {
        const folder = this.#world.homeFor(item.text("type") === "vehicle" ? "vehicles" : "architectures");
        this.#addAsActor(item, inventory, { ...this.#world.originOf(item, "Item"), folder });
      } else this.#addItem(item, inventory);
    }
  }

  #addItem(item: Fields, inventory: Inventory): void {
    const parts = inventory.partsOf(item).map((part) => inventory.nameOf(part));
    if (parts.length > 0) inventory.remark("apart", item, { parts });
    const origin = this.#world.originOf(item, "Item");
    const made = gearFrom(item, inventory).filter((gear) => gear.type !== "weapon" || !gear.system.host);
    for (const [i, gear] of made.entries()) {
      // The original data is kept beside the item, under an id that is the same at each import.
      const id =
        i === 0 ? origin.id : origin.id?.replace(/^./, (first) => (first === String(i) ? "x" : String(i)));
      const remarks = inventory.remarks.splice(0);
      this.#others.push({ kind: "Item", document: this.#apart(gear), origin: { ...origin, id }, remarks });
    }
  }

  /**
   * An item as it stands in the Items directory, fitted to nothing. One with a pack item's key would replace that item
   * for the whole world, so a key stays only where the rules need it: on a stock implant, and on invented ammunition.
   */
  #apart(gear: RedGear): RedGear {
    const model = this.context.stock.library.find(gear.type, gear.system.key);
    const isSame = !model || (gear.type === "cyberware" && keyOf(model.name) === keyOf(gear.name));
    const keyed = restated(gear, { key: isSame ? undefined : "" });
    const loose = "host" in keyed.system ? restated(keyed, { host: "" }) : keyed;
    return isImplant(loose) ? restated(loose, { installed: true, implant: { host: "" } }) : loose;
  }

  /** An unlinked token that was stocked on the map has contents of its own, so it becomes another container. */
  #addContainers(actor: Fields): void {
    const tokens = this.#tokens.get(idOf(actor) ?? "") ?? [];
    const isStocked = (token: Fields): boolean =>
      !token.flag("actorLink") && token.each("delta.items").length > 0;
    const old = this.#world.originOf(actor, "Actor");
    const origin = { ...old, shared: Math.min(old.shared ?? 0, LIMITED) };
    const plain = tokens.find((token) => !isStocked(token));
    this.#addContainer(new Inventory(actor, this.context), plain, origin);
    for (const token of tokens.filter(isStocked)) {
      const inventory = new Inventory(asOnToken(actor, token), this.context);
      inventory.remark("tokenStock", actor);
      const id = [token.text("_id")].find(isId);
      this.#addContainer(inventory, token, { ...origin, id, token: { ...origin.token, name: undefined } });
    }
  }

  #addContainer(inventory: Inventory, token: Fields | undefined, origin: Origin): void {
    const settings = settingsOf(inventory.actor, token);
    // A vehicle that is for sale stays in the shop.
    const isShop = useOf(settings) === "shop";
    const document = containerFrom(inventory, isShop ? inventory.items : carriedIn(inventory), settings);
    this.#others.push({ kind: "Actor", document, origin, remarks: inventory.remarks.splice(0) });
    if (!isShop) this.#addOwnedActors(inventory, origin);
  }

  /** A vehicle goes in its owner's folder and belongs to the same players. */
  #addOwnedActors(inventory: Inventory, { id, folder, shared, owners }: Origin): void {
    for (const item of ACTOR_ITEMS.flatMap((type) => inventory.ofType(type))) {
      inventory.remark("ownActor", item, { owner: inventory.nameOf(inventory.actor) });
      // Copies of an actor share their items' ids, so the new id is half of each.
      const joined = id && id.slice(8) + inventory.idOf(item).slice(8);
      this.#addAsActor(item, inventory, { id: joined, folder, shared, owners });
    }
  }

  #addAsActor(item: Fields, inventory: Inventory, origin: Origin): void {
    const made =
      item.text("type") === "vehicle" ? vehicleFrom(item, inventory) : architectureFrom(item, inventory);
    const owner = tidyName(inventory.actor.text("name"));
    const name = owner ? this.context.say(text("import.name.owned", { name: made.name, owner })) : made.name;
    this.#others.push({
      kind: "Actor",
      document: { ...made, name },
      origin: { ...origin, token: { actorLink: true, disposition: 0 } },
      remarks: inventory.remarks.splice(0),
    });
  }
}

function carriedIn(inventory: Inventory): Fields[] {
  return inventory.items.filter(
    (item) => !ACTOR_ITEMS.includes(item.text("type")) && !inventory.hostIdOf(item, "vehicle"),
  );
}

/** An unlinked token's actor is its base actor under its delta, in which a deleted item leaves a tombstone. */
function asOnToken(actor: Fields, token: Fields): Fields {
  const items = new Map(
    [...actor.each("items"), ...token.each("delta.items")].map((item) => [item.text("_id"), item]),
  );
  return new Fields(
    merge<Data>(actor.data, {
      name: token.text("name") || undefined,
      system: token.at("delta.system").data,
      items: [...items.values()].filter((item) => !item.flag("_tombstone")).map(({ data }) => data),
    }),
  );
}
