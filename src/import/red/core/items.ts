import type { RedItem, RedGear } from "../../../rules/red/model/types.ts";
import { stripped } from "../../html.ts";
import { quote } from "../../source.ts";
import { blank, leftover, restated } from "../person.ts";
import { armorFrom } from "./armor.ts";
import { cyberwareFrom, isBodyPart } from "./cyberware.ts";
import { effectsOf, hasChanges } from "./effects.ts";
import type { Fields } from "./fields.ts";
import { clothingFrom, plainGearFrom, upgradeFrom } from "./goods.ts";
import type { Inventory } from "./inventory.ts";
import { deckFrom, programFrom } from "./net.ts";
import { iconOf } from "./origin.ts";
import { ammoFrom, weaponFrom } from "./weapons.ts";

/** Our ruling: an export does not say how long an invented drug lasts, so it is given an hour. */
const HOMEBREW_DOSE = 3600;

/**
 * What one item becomes. The first keeps its id. Anything that the rules cannot use is kept as gear, with its data
 * as it came.
 */
export function gearFrom(item: Fields, inventory: Inventory): RedGear[] {
  if (isBodyPart(item) || isBareHands(item) || inventory.isArmorTwin(item)) return [];
  const made = usable(item, inventory);
  if (made.length === 0) inventory.remark("kept", item, { type: quote(item.text("type")) });
  const [first = kept(item, inventory), ...more] = made;
  const isWhole = made.length === 0 || keepsEffects(item, made);
  if (!isWhole) inventory.remark("effects", item);
  return [
    { ...described(first, item), id: inventory.idOf(item) },
    ...[...more, ...(isWhole ? [] : [kept(item, inventory)])].map((gear) => ({
      ...gear,
      id: inventory.spareId(),
    })),
  ];
}

/** An item with the picture, description, price and page that the file gives it. */
export function described(gear: RedGear, item: Fields): RedGear {
  const book = item.text("system.source.book") || item.text("system.source");
  const priced = "cost" in gear.system && {
    cost: item.count("system.price.market"),
    source: { book: /^core$/i.test(book) ? "" : book, page: item.count("system.source.page") },
  };
  const description = stripped(item.text("system.description.value")) || undefined;
  return { ...restated(gear, { description, ...priced }), img: iconOf(item) ?? gear.img };
}

export function kept(item: Fields, inventory: Inventory): RedItem<"gear"> {
  const gear = leftover(inventory.nameOf(item), JSON.stringify(item.data), item.count("system.amount"));
  return { ...gear, id: inventory.spareId() };
}

/** The rules work unarmed blows out from BODY. */
function isBareHands(item: Fields): boolean {
  return (
    item.text("type") === "weapon" &&
    /^(?:unarmed|martialArts)$/.test(item.text("system.weaponType")) &&
    item.flag("system.unarmedAutomaticCalculation")
  );
}

/** A stock item has the packs' effects in place of its own. */
function keepsEffects(item: Fields, made: readonly RedGear[]): boolean {
  if (made.some(({ system }) => "netEffects" in system)) return true;
  const takers = made.filter(({ system }) => "effects" in system);
  if (takers.length === 0) return !hasChanges(item);
  return takers.some(({ system }) => system.key !== "") || effectsOf(item).unread.length === 0;
}

function usable(item: Fields, inventory: Inventory): RedGear[] {
  switch (item.text("type")) {
    case "weapon":
      return [weaponFrom(item, inventory)];
    case "ammo":
      return [checkedAmmo(item, inventory)];
    case "armor":
      return armorFrom(item, inventory);
    case "cyberware":
      return cyberwareFrom(item, inventory);
    case "criticalInjury":
      return [injuryFrom(item, inventory)];
    case "drug":
      return [drugFrom(item, inventory)];
    case "itemUpgrade":
      return upgradeFrom(item, inventory);
    case "gear":
      return [plainGearFrom(item, inventory)];
    case "clothing":
      return [clothingFrom(item, inventory)];
    case "cyberdeck":
      return [deckFrom(item, inventory)];
    case "program":
      return [programFrom(item, inventory)];
    default:
      return [];
  }
}

function checkedAmmo(item: Fields, inventory: Inventory): RedItem<"ammo"> {
  const ammo = ammoFrom(item, inventory);
  const { key, damage } = ammo.system;
  const overrides = ["set", "modify"].includes(item.text("system.overrides.damage.mode"));
  const model = inventory.context.stock.library.find("ammo", key);
  if (!model || (overrides && damage === "" && model.system.traits.length === 0))
    inventory.remark("ammo", item);
  return ammo;
}

/** A dose or an addiction is in force while its effect is switched on. What is left of a dose is not stored, so it starts afresh. */
function drugFrom(item: Fields, inventory: Inventory): RedItem<"drug"> {
  const { stock, gameTime = 0 } = inventory.context;
  const name = inventory.nameOf(item);
  const isHabit = (effect: Fields): boolean =>
    /addict|habit|withdraw|secondary/i.test(effect.text("name") || effect.text("label"));
  const own = {
    effects: effectsOf(item, (each) => !isHabit(each)).effects,
    withdrawal: effectsOf(item, isHabit).effects,
  };
  const homebrew = restated(blank("drug", name), { ...own, seconds: HOMEBREW_DOSE });
  const model = stock.named(name).find((each) => each.type === "drug") ?? homebrew;
  const active = item.each("effects").filter((effect) => !effect.flag("disabled"));
  const until = active.every(isHabit) ? null : gameTime + model.system.seconds;
  const quantity = item.count("system.amount");
  return restated(
    model,
    inventory.hasBody ? { quantity, until, addicted: active.some(isHabit) } : { quantity },
    name,
  );
}

function injuryFrom(item: Fields, inventory: Inventory): RedItem<"injury"> {
  const [name, system] = [inventory.nameOf(item), item.at("system")];
  const location = system.text("location") === "head" ? "head" : "body";
  const known = inventory.context.stock.named(name).filter((each) => each.type === "injury");
  const model = known.find((each) => each.system.location === location) ?? known[0];
  // That system's Quick Fix is to switch the injury's effects off.
  const all = item.each("effects");
  const fixed = all.length > 0 && all.every((effect) => effect.flag("disabled"));
  if (model) return restated(model, { fixed });
  const { effects } = effectsOf(item, () => true);
  const raisesSave = system.flag("deathSaveIncrease") && !effects.some(({ kind }) => kind === "deathSave");
  return restated(blank("injury", name), {
    location,
    fixed,
    effects: raisesSave ? [...effects, { kind: "deathSave", value: 1, on: "" }] : effects,
    quickFix: {
      firstAid: system.count("quickFix.dvFirstAid"),
      paramedic: system.count("quickFix.dvParamedic"),
    },
    treatment: {
      paramedic: system.count("treatment.dvParamedic"),
      surgery: system.count("treatment.dvSurgery"),
    },
  });
}
