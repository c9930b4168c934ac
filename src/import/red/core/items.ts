import type { HitLocation } from "../../../rules/red/model/items.ts";
import type { RedItem, RedGear } from "../../../rules/red/model/types.ts";
import { stripped } from "../../html.ts";
import { quote } from "../../source.ts";
import { blank, leftover, restated } from "../person.ts";
import { effectsOf, hasChanges } from "./effects.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { ammoFrom, weaponFrom } from "./weapons.ts";

/** Things that are only carried, so that keeping them as gear loses nothing. */
const PLAIN = ["gear", "clothing"];

/** Our ruling: an export does not say how long an invented drug lasts, so it is given an hour. */
const HOMEBREW_DOSE = 3600;

/** What one item becomes. Anything that the rules cannot use is kept as gear, with its data as it came. */
export function gearFrom(item: Fields, inventory: Inventory): RedGear[] {
  const type = item.text("type");
  // Three of these only hold the slots for other cyberware.
  if (type === "cyberware" && item.flag("system.core")) return [];
  const description = stripped(item.text("system.description.value"));
  const cost = item.count("system.price.market");
  const made = usable(item, inventory).map((gear) =>
    restated(gear, { description: description || undefined, ...("cost" in gear.system && { cost }) }),
  );
  if (made.length === 0) {
    if (!PLAIN.includes(type) || hasChanges(item)) inventory.remark("kept", item, { type: quote(type) });
    return [restated(kept(item, inventory), { description, cost })];
  }

  const takesEffects = made.some((gear) => "effects" in gear.system);
  const isStock = made.some((gear) => "effects" in gear.system && gear.system.key !== "");
  const isWhole = isStock || (takesEffects ? effectsOf(item).unread.length === 0 : !hasChanges(item));
  if (isWhole) return made;
  inventory.remark("effects", item);
  return [...made, kept(item, inventory)];
}

export function kept(item: Fields, inventory: Inventory): RedItem<"gear"> {
  return leftover(inventory.nameOf(item), JSON.stringify(item.data), item.count("system.amount"));
}

function usable(item: Fields, inventory: Inventory): RedGear[] {
  const name = inventory.nameOf(item);
  const stock = inventory.context.stock.named(name);
  switch (item.text("type")) {
    case "weapon":
      // The rules work unarmed blows out from BODY.
      return /^(?:unarmed|martialArts)$/.test(item.text("system.weaponType")) &&
        item.flag("system.unarmedAutomaticCalculation")
        ? []
        : [weaponFrom(item, inventory)];
    case "ammo":
      return [checkedAmmo(item, inventory)];
    case "armor":
      return armorFrom(item, inventory);
    case "cyberware":
      if (!item.flag("system.isWeapon")) return [cyberwareFrom(item, inventory)];
      return inventory.isInstalled(item) ? [weaponFrom(item, inventory)] : [];
    case "criticalInjury":
      return [injuryFrom(item, inventory)];
    case "drug":
      return drugFrom(item, inventory);
    case "itemUpgrade":
      return stock.flatMap((each) => (each.type === "attachment" ? restated(each, {}, name) : []));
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

function armorFrom(item: Fields, inventory: Inventory): RedGear[] {
  const [name, system] = [inventory.nameOf(item), item.at("system")];
  const worn = system.is("equipped", "equipped");
  const at = (location: HitLocation): { sp: number; ablation: number } => {
    const covers = system.flag(location === "head" ? "isHeadLocation" : "isBodyLocation");
    const stated = system.count(`${location}Location.sp`) ?? 0;
    const sp = covers ? Math.max(0, inventory.upgraded(item, `${location}Sp`, stated)) : 0;
    return { sp, ablation: system.count(`${location}Location.ablation`, sp) ?? 0 };
  };
  const [head, body] = [at("head"), at("body")];
  const model = inventory.context.stock.armorIn(name, body.sp > 0 ? "body" : "head") ?? blank("armor", name);
  const armor = restated(
    model,
    {
      sp: { head: head.sp, body: body.sp },
      ablation: { head: head.ablation, body: body.ablation },
      // 0.88 stores the penalty as a negative number, and later versions as a positive one.
      penalty: Math.abs(system.integer("penalty") ?? 0),
      worn,
    },
    name,
  );
  if (!system.flag("isShield")) return [armor];
  const max = system.count("shieldHitPoints.max") ?? 0;
  const hp = { value: system.count("shieldHitPoints.value", max) ?? max, max };
  const shield = restated(blank("shield", name), { hp, carried: worn ? "held" : "stowed" });
  return head.sp + body.sp > 0 ? [armor, shield] : [shield];
}

/** The file says whether an implant raises a STAT, since its owner may have raised the STAT by hand instead. */
function cyberwareFrom(item: Fields, inventory: Inventory): RedItem<"cyberware"> {
  const name = inventory.nameOf(item);
  const model = inventory.context.stock.named(name).find((each) => each.type === "cyberware");
  const isOfStat = ({ kind }: { kind: string }): boolean => kind.startsWith("stat");
  const { effects: own } = effectsOf(item);
  const effects = model
    ? [...model.system.effects.filter((each) => !isOfStat(each)), ...own.filter(isOfStat)]
    : own;
  return restated(
    model ?? blank("cyberware", name),
    { effects, installed: inventory.isInstalled(item) },
    name,
  );
}

/** A dose or an addiction is in force while its effect is switched on. What is left of a dose is not stored, so it starts afresh. */
function drugFrom(item: Fields, inventory: Inventory): RedItem<"drug">[] {
  const { stock, gameTime = 0 } = inventory.context;
  const name = inventory.nameOf(item);
  const isHabit = (effect: Fields): boolean =>
    /addict|habit|withdraw|secondary/i.test(effect.text("name") || effect.text("label"));
  const own = {
    effects: effectsOf(item, (each) => !isHabit(each)).effects,
    withdrawal: effectsOf(item, isHabit).effects,
  };
  const homebrew =
    own.effects.length > 0 ? restated(blank("drug", name), { ...own, seconds: HOMEBREW_DOSE }) : undefined;
  const model = stock.named(name).find((each) => each.type === "drug") ?? homebrew;
  if (!model) return [];
  const active = item.each("effects").filter((effect) => !effect.flag("disabled"));
  const until = active.every(isHabit) ? null : gameTime + model.system.seconds;
  return [
    restated(model, { quantity: item.count("system.amount"), until, addicted: active.some(isHabit) }, name),
  ];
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
