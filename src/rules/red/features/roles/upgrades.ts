import type { Data } from "../../../core/data.ts";
import { isExotic, varietiesFor } from "../../derive/exotics.ts";
import { isStack, type Goods } from "../../derive/goods.ts";
import { isImplant } from "../../derive/implants.ts";
import type { TECH_UPGRADES } from "../../model/campaign.ts";

export type TechUpgrade = (typeof TECH_UPGRADES)[number];

/** What an upgrade changes in an item, or null if the item cannot take it. An item takes only one. */
export function upgraded(item: Goods, upgrade: TechUpgrade, ammo = ""): Data | null {
  const several = isStack(item) && item.system.quantity !== 1;
  const changes = item.system.upgrade === "none" && !several ? changesOf(item, upgrade, ammo) : null;
  return changes && { ...changes, upgrade };
}

function changesOf(item: Goods, upgrade: TechUpgrade, ammo: string): Data | null {
  const weapon = item.type === "weapon" ? item : null;
  switch (upgrade) {
    case "none":
      return null;
    case "fastRepair":
    case "invented":
      return {};
    case "lessHumanityLoss": {
      const implant = isImplant(item) && item.system.implant;
      return implant && implant.lossDice >= 2 && implant.family !== "borgware"
        ? { implant: { lossDice: implant.lossDice - 1 } }
        : null;
    }
    case "extraSlot":
      if (isImplant(item) && item.system.implant.slots > 0)
        return { implant: { slots: item.system.implant.slots + 1 } };
      if ((item.type === "gear" || item.type === "cyberdeck") && item.system.slots > 0)
        return { slots: item.system.slots + 1 };
      return weapon && !weapon.system.melee
        ? { special: { extraSlots: weapon.system.special.extraSlots + 1 } }
        : null;
    case "concealable":
      return weapon && weapon.system.hands === 1 && !weapon.system.traits.includes("concealable")
        ? { traits: [...weapon.system.traits, "concealable"] }
        : null;
    case "excellent":
      return weapon?.system.quality === "standard" ? { quality: "excellent" } : null;
    case "specialAmmo":
      return weapon && isExotic(weapon) && !weapon.system.melee
        ? { special: { varieties: [...(varietiesFor(weapon) ?? []), ammo] } }
        : null;
    case "extraSp": {
      if (item.type !== "armor") return null;
      const { head, body } = item.system.sp;
      return head + body > 0 ? { sp: { head: head && head + 1, body: body && body + 1 } } : null;
    }
  }
}
