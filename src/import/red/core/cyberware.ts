import { parseFormula } from "../../../rules/core/dice.ts";
import { FLESH } from "../../../rules/red/derive/chrome-tree.ts";
import type { Implant } from "../../../rules/red/derive/implants.ts";
import { CLINICS, IMPLANT, type Family } from "../../../rules/red/model/goods.ts";
import type { RedGear, RedItem } from "../../../rules/red/model/types.ts";
import { keyOf } from "../../names.ts";
import { blank, restated } from "../person.ts";
import { armorFrom } from "./armor.ts";
import { effectsOf } from "./effects.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { stockImplant, stockItem } from "./names.ts";
import { weaponFrom } from "./weapons.ts";

type Fitting = Implant["system"]["implant"];

const FAMILIES: ReadonlyMap<string, Family> = new Map([
  ["fashionware", "fashionware"],
  ["neuralWare", "neuralware"],
  ["cyberEye", "cybereye"],
  ["cyberAudioSuite", "cyberaudio"],
  ["cyberwareInternal", "internal"],
  ["cyberwareExternal", "external"],
  ["cyberArm", "cyberarm"],
  ["cyberLeg", "cyberleg"],
  ["borgware", "borgware"],
]);

const WITH_FOUNDATIONS: readonly Family[] = ["neuralware", "cybereye", "cyberaudio", "cyberarm", "cyberleg"];
const MOST_DICE = 20;

/** Three holders of slots and the two flesh limbs are cyberware in that system. Only their contents are here. */
export function isBodyPart(item: Fields): boolean {
  return item.text("type") === "cyberware" && (item.flag("system.core") || isFlesh(item));
}

function isFlesh(item: Fields): boolean {
  return /^meat (?:arm|leg)\b/i.test(item.text("name"));
}

/** One piece as what it does: a weapon, armor, a shield, worn gear or plain cyberware. */
export function cyberwareFrom(item: Fields, inventory: Inventory): RedGear[] {
  const { stock } = inventory.context;
  const name = inventory.nameOf(item);
  const worn = stockItem(stock, "gear", name);
  if (worn && worn.system.holds !== "none")
    return [restated(worn, { equipped: inventory.isInstalled(item) }, name)];

  const model = stockImplant(stock, name);
  const twin = inventory.armorTwinOf(item);
  const installed = inventory.isInstalled(item) || (twin?.is("system.equipped", "equipped") ?? false);
  const fitted = { installed, implant: fittingOf(item, model?.system.implant, inventory) };
  const implanted = (piece: RedItem<"armor" | "shield">): RedGear =>
    piece.type === "armor"
      ? restated(piece, { ...fitted, implanted: true, worn: true }, name)
      : restated(piece, { ...fitted, implanted: true, key: model?.system.key }, name);

  if (item.flag("system.isWeapon")) return [restated(weaponFrom(item, inventory), fitted)];
  if (twin) return armorFrom(twin, inventory).map((piece, i) => (i === 0 ? implanted(piece) : piece));
  if (model?.type === "armor" || model?.type === "shield") return [implanted(model)];
  const known = model?.type === "cyberware" ? model : undefined;
  return [restated(known ?? blank("cyberware", name), { ...fitted, effects: effectsFor(item, known) }, name)];
}

/** The file says whether an implant raises a STAT, since its owner may have raised the STAT by hand instead. */
function effectsFor(item: Fields, model?: RedItem<"cyberware">): RedItem<"cyberware">["system"]["effects"] {
  const isOfStat = ({ kind }: { kind: string }): boolean => kind.startsWith("stat");
  const { effects: own } = effectsOf(item);
  if (!model) return own;
  // That system keeps a Skill Chip's skill in an effect that its owner adds.
  const chipped = own.find(({ kind }) => kind === "skill")?.on ?? "";
  const usual = model.system.effects
    .filter((each) => !isOfStat(each))
    .map((each) => (each.kind === "skillAtLeast" && each.on === "" ? { ...each, on: chipped } : each));
  return [...usual, ...own.filter(isOfStat)];
}

function fittingOf(item: Fields, model: Fitting | undefined, inventory: Inventory): Fitting {
  const host = inventory.hostOf(item);
  const holder = host && host !== inventory.actor && !isBodyPart(host) ? host : undefined;
  const isInFlesh = host !== undefined && host !== inventory.actor && isFlesh(host);
  const kind = model ?? inventedFitting(item, holder);
  const slots = item.count("system.installedItems.slots") ?? kind.slots;
  const dice = parseFormula(item.text("system.humanityLoss.roll"));
  const [pool] = dice?.pools ?? [];
  return {
    ...kind,
    size: item.count("system.size") ?? kind.size,
    slots: kind.holds === "none" ? 0 : Math.max(0, inventory.upgraded(item, "slots", slots)),
    fixedLoss: item.count("system.humanityLoss.static") ?? kind.fixedLoss,
    lossDice: dice ? Math.min(pool?.count ?? 0, MOST_DICE) : kind.lossDice,
    lossHalved: dice ? pool?.sides === 3 : kind.lossHalved,
    flesh: isInFlesh && kind.flesh === "no" ? "alone" : kind.flesh,
    host: isInFlesh ? FLESH : holder ? inventory.idOf(holder) : "",
    adapted: inventory.hasBody && inventory.isInstalled(item),
  };
}

/** A new piece in that system is marked as a foundation until its maker says otherwise, so its place counts too. */
function inventedFitting(item: Fields, holder: Fields | undefined): Fitting {
  const family = FAMILIES.get(item.text("system.type")) ?? "none";
  const isOption = holder?.text("system.type") === item.text("system.type");
  const isFoundation = item.flag("system.isFoundational") && !isOption && WITH_FOUNDATIONS.includes(family);
  return {
    ...IMPLANT.implant.initial,
    family: keyOf(holder?.text("name") ?? "").startsWith("chipwaresocket") ? "chipware" : family,
    holds: isFoundation ? family : "none",
    clinic: CLINICS.find((each) => item.is("system.installLocation", each)) ?? "none",
  };
}
