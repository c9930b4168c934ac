import { text } from "../../../rules/core/text.ts";
import { isHolder } from "../../../rules/red/derive/goods.ts";
import { whyNotLoot } from "../../../rules/red/features/trade/transfers.ts";
import { isPerson, type RedFighter } from "../../../rules/red/model/types.ts";
import type { Link } from "../../sheets/sheet-rules.ts";

/** A way into a targeted shop, container or fallen NPC, whose own sheet a player may not be able to open. */
export function targetLinks(fighter: RedFighter, target: RedFighter): Link[] {
  if (!isPerson(fighter) || !isHolder(target)) return [];
  return target.type === "container" || !whyNotLoot(target) ? [linkInto(target)] : [];
}

export function linkInto(target: RedFighter): Link {
  const { id: other, name } = target;
  return target.type === "container" && target.system.use === "shop"
    ? { window: "shop", other, label: text("red.market.shopAt", { name }), glyph: "cart-shopping" }
    : { window: "search", other, label: text("red.market.searchThem", { name }), glyph: "magnifying-glass" };
}
