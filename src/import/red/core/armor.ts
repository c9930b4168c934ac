import type { HitLocation } from "../../../rules/red/model/items.ts";
import type { RedItem } from "../../../rules/red/model/types.ts";
import { blank, restated } from "../person.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { stockItem } from "./names.ts";

/** In that system one item can be both armor and a shield. */
export function armorFrom(item: Fields, inventory: Inventory): RedItem<"armor" | "shield">[] {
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
      installed: !model.system.implanted || worn || !inventory.hasBody,
    },
    name,
  );
  if (!system.flag("isShield")) return [armor];
  const max = system.count("shieldHitPoints.max") ?? 0;
  const hp = { value: system.count("shieldHitPoints.value", max) ?? max, max };
  const stocked = stockItem(inventory.context.stock, "shield", name);
  const shield = restated(stocked ?? blank("shield", name), { hp, carried: worn ? "held" : "stowed" }, name);
  return head.sp + body.sp > 0 ? [armor, shield] : [shield];
}
