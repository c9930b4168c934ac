import { has } from "../../../rules/red/derive/effects.ts";
import { GARMENTS, STYLES } from "../../../rules/red/model/goods.ts";
import type { RedGear, RedItem } from "../../../rules/red/model/types.ts";
import { tidyName } from "../../names.ts";
import { blank, restated } from "../person.ts";
import { effectsOf } from "./effects.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { stockItem } from "./names.ts";

const OUR_GARMENTS = new Map([
  ["hats", "hat"],
  ["contactLenses", "contacts"],
]);

/** That system has three states: equipped, carried, and only owned. */
export function plainGearFrom(item: Fields, inventory: Inventory): RedItem<"gear"> {
  const name = inventory.nameOf(item);
  const model =
    stockItem(inventory.context.stock, "gear", name) ??
    restated(blank("gear", name), { effects: effectsOf(item).effects });
  const mustBeWorn = item.is("system.usage", "equipped") || has(model.system.effects, "wornFrame");
  const equipped = mustBeWorn ? item.is("system.equipped", "equipped") : !item.is("system.equipped", "owned");
  return restated(
    model,
    { quantity: item.count("system.amount"), equipped: equipped || !inventory.hasBody },
    name,
  );
}

export function clothingFrom(item: Fields, inventory: Inventory): RedItem<"clothing"> {
  const [name, type] = [inventory.nameOf(item), item.text("system.type")];
  const garment = GARMENTS.find((each) => each === (OUR_GARMENTS.get(type) ?? type));
  const style = STYLES.find((each) => item.is("system.style", each));
  const model = inventory.context.stock.library
    .all("clothing")
    .find(({ system }) => system.garment === garment && system.style === style);
  const worn = inventory.hasBody && item.is("system.equipped", "equipped");
  return restated(
    model ?? blank("clothing", name),
    { garment, style, worn, quantity: item.count("system.amount") },
    name,
  );
}

/** An attachment, a deck's hardware, or else an upgrade whose numbers are already in what it is fitted to. */
export function upgradeFrom(item: Fields, inventory: Inventory): RedGear[] {
  const { stock } = inventory.context;
  const [name, fits, size] = [inventory.nameOf(item), item.text("system.type"), item.count("system.size")];
  const attachment = stockItem(stock, "attachment", name);
  if (attachment) {
    const host = inventory.hostIdOf(item, "weapon", "cyberware");
    const added = host ? stock.library.find("weapon", attachment.system.weapon) : undefined;
    const loaded = item.count("system.magazine.value", added?.system.magazine.standard) ?? 0;
    return [restated(attachment, { host }, name), ...(added ? [restated(added, { host, loaded })] : [])];
  }
  if (fits === "cyberdeck") {
    const model = stockItem(stock, "hardware", name) ?? blank("hardware", name);
    return [restated(model, { size, host: inventory.hostIdOf(item, "cyberdeck") }, name)];
  }
  const model = stockItem(stock, "upgrade", name) ?? blank("upgrade", name);
  const stated = modifiersOf(item);
  const usual = model.system.modifiers.filter((each) => !stated.some((own) => own.name === each.name));
  const host = inventory.hostIdOf(item, "weapon", "armor", "cyberware", "clothing", "gear");
  if (model.system.key === "" && item.flag("system.modifiers.secondaryWeapon.configured"))
    inventory.remark("secondWeapon", item, { damage: tidyName(item.text("system.damage")) });
  return [
    restated(model, { fits: fits || undefined, slots: size, host, modifiers: [...stated, ...usual] }, name),
  ];
}

function modifiersOf(item: Fields): RedItem<"upgrade">["system"]["modifiers"] {
  const all = item.at("system.modifiers");
  return Object.keys(all.data).flatMap((name) => {
    const value = all.at(name).integer("value");
    return value ? { name, value, replaces: all.at(name).is("type", "override") } : [];
  });
}
