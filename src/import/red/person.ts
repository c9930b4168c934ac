import { merge, type Patch } from "../../rules/core/data.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import { initialData } from "../../rules/core/shape.ts";
import { icon } from "../../rules/core/text.ts";
import { ITEMS } from "../../rules/red/model/items.ts";
import type { RedItem, RedGear } from "../../rules/red/model/types.ts";

const HANDS = 2;

const ICONS = {
  weapon: icon("crosshair"),
  armor: icon("kevlar-vest"),
  shield: icon("riot-shield"),
  ammo: icon("bullets"),
  cyberware: icon("processor"),
  drug: icon("pill"),
  injury: icon("bleeding-wound"),
  gear: icon("cardboard-box"),
  clothing: icon("t-shirt"),
  upgrade: icon("gear-stick"),
  cyberdeck: icon("laptop"),
  hardware: icon("circuitry"),
  program: icon("save"),
  blackIce: icon("hound"),
  demon: icon("daemon-skull"),
};

/** The glyph on an NPC's token, by the range table of its first weapon. */
export const FACES: ReadonlyMap<string, string> = new Map([
  ["", "brute"],
  ["pistol", "bandit"],
  ["smg", "hood"],
  ["assault-rifle", "full-motorcycle-helmet"],
  ["sniper-rifle", "crosshair"],
]);

/** An item that the packs do not have. */
export function blank<Type extends keyof typeof ICONS>(type: Type, name: string): RedItem<Type>;
export function blank(type: keyof typeof ICONS, name: string): Gear {
  return { id: "", name, type, img: ICONS[type], system: initialData(ITEMS[type]) };
}

/** A stock item with what was stated laid over it. */
export function restated<T extends RedGear>(item: T, stated: Patch<T["system"]>, name = item.name): T {
  return { ...item, name, system: merge<T["system"]>(item.system, stated) };
}

/** Something that the rules have no use for, kept as it came. */
export function leftover(name: string, original: string, quantity = 1): RedItem<"gear"> {
  return restated(blank("gear", name), { original, quantity });
}

/** A valid Foundry id, so that an attachment still finds its gun once they are documents. */
export function itemId(index: number): string {
  return `imported${String(index).padStart(8, "0")}`;
}

/** Only as many weapons stay in hand as there are hands for. */
export function withTwoHands(items: readonly RedGear[]): RedGear[] {
  let free = HANDS;
  return items.map((item) => {
    if (item.type !== "weapon" || item.system.carried !== "held") return item;
    if (!item.system.installed || item.system.hands > free) return restated(item, { carried: "stowed" });
    free -= item.system.hands;
    return item;
  });
}

/** The round token art that the build draws for the ready characters. */
export function portraitFor(type: "character" | "mook", items: readonly RedGear[]): string {
  const table = items.find((item) => item.type === "weapon")?.system.table ?? "";
  const art = type === "character" ? "friendly/spy" : `hostile/${FACES.get(table) ?? "bandit"}`;
  return icon(art);
}
