import { clamp } from "../../../rules/core/data.ts";
import { parseFormula } from "../../../rules/core/dice.ts";
import { ammoKey } from "../../../rules/red/derive/magazine.ts";
import type { Trait } from "../../../rules/red/model/items.ts";
import type { RedItem, Weapon } from "../../../rules/red/model/types.ts";
import { quote } from "../../source.ts";
import { modelFor, qualityIn } from "../mook/weapons.ts";
import { keyOf, tidyName } from "../../names.ts";
import { blank, restated } from "../person.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { stockImplant, stockItem } from "./names.ts";

type Calibre = Weapon["system"]["calibre"];

const STOCK_KEYS: ReadonlyMap<string, string> = new Map([
  ["medPistol", "medium-pistol"],
  ["heavyPistol", "heavy-pistol"],
  ["vHeavyPistol", "very-heavy-pistol"],
  ["smg", "smg"],
  ["heavySmg", "heavy-smg"],
  ["shotgun", "shotgun"],
  ["assaultRifle", "assault-rifle"],
  ["sniperRifle", "sniper-rifle"],
  ["bow", "bow"],
  ["grenadeLauncher", "grenade-launcher"],
  ["rocketLauncher", "rocket-launcher"],
  ["lightMelee", "light-melee-weapon"],
  ["medMelee", "medium-melee-weapon"],
  ["heavyMelee", "heavy-melee-weapon"],
  ["vHeavyMelee", "very-heavy-melee-weapon"],
]);

const CALIBRES: ReadonlyMap<string, Calibre> = new Map([
  ["medPistol", "mediumPistol"],
  ["heavyPistol", "heavyPistol"],
  ["vHeavyPistol", "veryHeavyPistol"],
  ["shotgunSlug", "shotgun"],
  ["shotgunShell", "shotgun"],
  ["rifle", "rifle"],
  ["arrow", "arrow"],
  ["grenade", "grenade"],
  ["rocket", "rocket"],
  ["battery", "battery"],
  ["paintball", "paintball"],
]);

export function weaponFrom(item: Fields, inventory: Inventory): Weapon {
  const { stock } = inventory.context;
  const [name, system] = [inventory.nameOf(item), item.at("system")];
  const isImplant = item.text("type") === "cyberware";
  const implant = stockImplant(stock, name);
  // The name comes first, since that system's own Heavy SMG has the type of an SMG.
  const model =
    (isImplant && implant?.type === "weapon" ? implant : stockItem(stock, "weapon", name)) ??
    stock.library.find("weapon", STOCK_KEYS.get(system.text("weaponType")) ?? "") ??
    modelFor({ name }, stock) ??
    blank("weapon", name);
  const melee = system.has("isRanged") ? !system.flag("isRanged") : model.system.melee;
  const rof = inventory.upgraded(item, "rof", system.integer("rof") ?? model.system.rof);
  if (rof > 2) inventory.remark("rof", item, { rof, used: 2 });
  if (piercesOddly(system, melee)) inventory.remark("piercing", item);
  const suppresses = system.has("fireModes")
    ? system.flag("fireModes.suppressiveFire")
    : model.system.traits.includes("suppressive");
  const traits: Trait[] = model.system.traits.filter(
    (trait) => trait !== "suppressive" && trait !== "implanted",
  );

  const common = restated(
    model,
    {
      melee,
      skill: tidyName(system.text("weaponSkill")) || undefined,
      damage: damageOf(item, inventory),
      rof: clamp(rof, 1, 2),
      special: {
        ignoresSpUnder: system.flag("canIgnoreArmor")
          ? system.count("ignoreBelowSP") || undefined
          : undefined,
      },
      hands: system.count("handsReq", 2),
      quality: qualityIn(system.text("quality")) ?? qualityIn(name) ?? "standard",
      carried: system.is("equipped", "equipped") ? "held" : "stowed",
      traits: [
        ...traits,
        ...(suppresses ? ["suppressive" as const] : []),
        ...(isImplant ? ["implanted" as const] : []),
      ],
    },
    name,
  );
  return melee ? restated(common, { table: "", ammo: "" }) : asGun(common, item, inventory);
}

/** From 0.89 a weapon says how much armor it ignores. Here a blow ignores half, and a shot none. */
function piercesOddly(system: Fields, melee: boolean): boolean {
  if (!system.has("ignoreArmorPercent")) return false;
  const percent = (system.flag("canIgnoreArmor") && system.count("ignoreArmorPercent")) || 0;
  return percent !== (melee ? 50 : 0);
}

function asGun(gun: Weapon, item: Fields, inventory: Inventory): Weapon {
  const system = item.at("system");
  const table = tableOf(gun, item, inventory);
  const autofire = system.count("fireModes.autoFire", 99) ?? gun.system.autofire;
  const ownTable = inventory.context.stock.library.find("rangeTable", `${table}-autofire`)?.system.key;
  const capacity = system.count("magazine.max") ?? gun.system.magazine.standard;
  // An upgrade's magazine is added here, so its attachment has nothing left to add.
  const size = Math.max(0, inventory.upgraded(item, "magazine", capacity));
  const hasMagazine = gun.system.calibre !== "arrow" || size > 1;
  const rounds =
    inventory.partsOf(item).find((part) => part.text("type") === "ammo") ??
    inventory.find(system.text("magazine.ammoData.uuid") || system.text("magazine.ammoId"));
  const calibre = [rounds?.text("system.variety") ?? "", ...system.texts("ammoVariety")].flatMap(
    (each) => CALIBRES.get(each) ?? [],
  )[0];
  const fitting = system.texts("ammoVariety");
  const isShellsOnly = fitting.includes("shotgunShell") && !fitting.includes("shotgunSlug");
  const shells = isShellsOnly ? (gun.system.special.varieties[0] ?? shellVarieties(inventory)[0]) : undefined;
  return restated(gun, {
    table,
    autofire,
    autofireTable: autofire > 0 ? (ownTable ?? (gun.system.autofireTable || "smg-autofire")) : "",
    calibre,
    magazine: hasMagazine ? { standard: size, ...(size !== capacity && { extended: size, drum: size }) } : {},
    loaded: hasMagazine ? (system.count("magazine.value", size) ?? size) : 0,
    special: {
      varieties:
        isShellsOnly && gun.system.special.varieties.length === 0 ? shellVarieties(inventory) : undefined,
    },
    ammo: rounds ? ammoFrom(rounds, inventory).system.variety : shells,
  });
}

/** The kinds of shell that its owner carries, and then those in the packs. */
function shellVarieties(inventory: Inventory): string[] {
  const carried = inventory.ofType("ammo").filter((each) => each.text("system.variety") === "shotgunShell");
  const stocked = inventory.context.stock.library
    .all("ammo")
    .filter(({ system }) => system.fires === "shell");
  const all = [...carried.map((each) => ammoFrom(each, inventory)), ...stocked];
  return [...new Set(all.map(({ system }) => system.variety))];
}

function damageOf(item: Fields, inventory: Inventory): string | undefined {
  const bonus = inventory.upgraded(item, "damage", 0);
  const stated = item.text("system.damage");
  if (inventory.isOverridden(item, "damage")) return String(Math.max(0, bonus));
  const damage = bonus === 0 ? stated : `${stated}${bonus > 0 ? "+" : ""}${bonus}`;
  if (parseFormula(damage)) return damage;
  if (stated !== "") inventory.remark("damage", item, { damage: quote(stated) });
  return stated === "" ? undefined : quote(stated);
}

/** A weapon that names an Autofire table for its single shots means that table's gun. */
function tableOf(gun: Weapon, item: Fields, inventory: Inventory): string {
  const stated = item.text("system.dvTable");
  const key = keyOf(stated).replace(/^dv|autofire$/g, "");
  const tables = inventory.context.stock.library.all("rangeTable");
  const found = tables.find(({ system }) => key.startsWith(keyOf(system.key)))?.system.key;
  const fallback =
    item.text("system.weaponType") === "thrownWeapon" ? "thrown" : gun.system.table || "pistol";
  if (!found && stated !== "") inventory.remark("table", item, { table: quote(stated), used: fallback });
  return found ?? fallback;
}

export function ammoFrom(item: Fields, inventory: Inventory): RedItem<"ammo"> {
  const { library } = inventory.context.stock;
  const [name, system] = [inventory.nameOf(item), item.at("system")];
  const calibre = CALIBRES.get(system.text("variety")) ?? "none";
  const kind =
    tidyName(system.text("type"))
      .replace(/(?<=[a-z])[A-Z]/g, "-$&")
      .toLowerCase() || "basic";
  const variety = system.text("variety") === "shotgunShell" ? `${kind}-shell`.replace("basic-", "") : kind;
  const fitting = library.all("ammo").filter((each) => each.system.calibre === calibre);
  const model =
    fitting.find((each) => keyOf(each.system.variety) === keyOf(variety)) ??
    // Grenades and rockets have no basic kind: the first in the pack is the plain one.
    (variety === "basic" ? fitting[0] : undefined) ??
    restated(blank("ammo", name), { key: ammoKey(calibre, variety), calibre, variety });
  const ownDamage =
    system.text("overrides.damage.mode") === "set" ? system.text("overrides.damage.value") : "";
  return restated(
    model,
    {
      quantity: system.count("amount"),
      ablates: model.system.traits.length > 0 ? undefined : system.count("ablationValue"),
      damage: model.system.damage && parseFormula(ownDamage)?.pools.length ? ownDamage : undefined,
    },
    name,
  );
}
