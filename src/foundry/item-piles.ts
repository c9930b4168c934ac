import { isData, type Data } from "../rules/core/data.ts";
import { icon, text } from "../rules/core/text.ts";
import { GOODS_TYPES } from "../rules/red/model/goods.ts";
import { ITEMS } from "../rules/red/model/items.ts";
import { enabledRulesets } from "./settings.ts";
import { say } from "./words.ts";

declare global {
  interface ReadyGame {
    /** The Item Piles module, when it is active. */
    itempiles?: { readonly API: { addSystemIntegration(settings: object): void } };
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

/** Item Piles overwrites a GM's own settings whenever this rises. */
const VERSION = "1.0.0";

/** What an item must not bring along from its last owner. */
const PUT_AWAY: Data = { carried: "stowed", worn: false, host: "" };

/**
 * Tells Item Piles about RED's money and goods. It cannot tell an installed implant from a carried one, so it is
 * given neither. It reads its settings as soon as its hook returns, so nothing here may be awaited.
 */
export function registerWithItemPiles(): void {
  if (!enabledRulesets().some(({ id }) => id === "red")) return;
  const goods = GOODS_TYPES.filter((type) => type !== "cyberware");
  const others = Object.keys(ITEMS).filter((type) => !goods.some((each) => each === type));
  game.itempiles?.API.addSystemIntegration({
    VERSION,
    ACTOR_CLASS_TYPE: "container",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.cost",
    ITEM_FILTERS: [
      { path: "type", filters: others.join(",") },
      { path: "system.implanted", filters: "true" },
      { path: "system.traits", filters: "implanted" },
    ],
    ITEM_SIMILARITIES: ["name", "type"],
    UNSTACKABLE_ITEM_TYPES: goods.filter((type) => !("quantity" in ITEMS[type])),
    ITEM_TRANSFORMER: putAway,
    CURRENCIES: [
      {
        type: "attribute",
        name: say(text("red.account.money")),
        img: icon("banknote"),
        abbreviation: say(text("red.card.eurobucks", { amount: "{#}" })),
        data: { path: "system.money" },
        primary: true,
        exchangeRate: 1,
      },
    ],
  });
}

function putAway(item: Data): Data {
  const { system } = item;
  if (!isData(system)) return item;
  const resets = Object.entries(PUT_AWAY).filter(([key]) => key in system);
  return { ...item, system: { ...system, ...Object.fromEntries(resets) } };
}
