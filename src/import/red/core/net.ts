import { parseFormula } from "../../../rules/core/dice.ts";
import type { Text } from "../../../rules/core/text.ts";
import { NET_CHECKS } from "../../../rules/red/model/net.ts";
import type { RedItem } from "../../../rules/red/model/types.ts";
import { plainWords, stripped } from "../../html.ts";
import { keyOf } from "../../names.ts";
import { classNamed, demonFrom, iceFrom, type Stated } from "../ice.ts";
import { qualityIn } from "../mook/weapons.ts";
import { blank, restated } from "../person.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { stockItem } from "./names.ts";
import { pictureOf } from "./origin.ts";

type Program = RedItem<"program">;

export function deckFrom(item: Fields, inventory: Inventory): RedItem<"cyberdeck"> {
  const name = inventory.nameOf(item);
  const quality = qualityIn(item.text("system.quality")) ?? qualityIn(name) ?? "standard";
  const model =
    stockItem(inventory.context.stock, "cyberdeck", `${quality} cyberdeck`) ?? blank("cyberdeck", name);
  const slots = item.count("system.installedItems.slots") ?? item.count("system.slots") ?? model.system.slots;
  const isInUse = (deck: Fields): boolean => deck.is("system.equipped", "equipped");
  return restated(
    model,
    {
      slots: Math.max(0, inventory.upgraded(item, "slots", slots)),
      plugged: inventory.hasBody && inventory.ofType("cyberdeck").find(isInUse) === item,
      builtIn: inventory.hostIdOf(item, "cyberware") !== "",
    },
    name,
  );
}

/** Nobody arrives jacked in, so every program is switched off and has all its REZ. */
export function programFrom(item: Fields, inventory: Inventory): Program | RedItem<"blackIce"> {
  const { stock } = inventory.context;
  const [name, system] = [inventory.nameOf(item), item.at("system")];
  const slotted = { size: system.count("size"), host: inventory.hostIdOf(item, "cyberdeck") };
  const figures = figuresOf(system);
  if (system.is("class", "blackice")) {
    // Its damage is 1d6 until someone changes it, so a stock name or its description says more.
    const isStock = stock.ofType("blackIce", name).length > 0;
    const effect = isStock
      ? ""
      : `${plainWords(system.text("description.value"))} ${system.text("damage.standard")}`;
    const programClass = isStock ? undefined : classNamed(system.text("blackIceType"));
    const { ice, remarks } = iceFrom({ name, figures, programClass, effect }, stock);
    inventory.remarks.push(...remarks);
    return restated(ice, slotted);
  }
  const { atk, def, rez } = figures;
  const model = stockItem(stock, "program", name) ?? inventedProgram(item, inventory);
  return restated(model, { ...slotted, atk, def, rez: { value: rez, max: rez } }, name);
}

function inventedProgram(item: Fields, inventory: Inventory): Program {
  const kind = item.text("system.class");
  const programClass = classNamed(kind) ?? (kind === "booster" ? "booster" : "defender");
  const [standard = "", onIce = ""] = ["standard", "blackIce"]
    .map((each) => item.text(`system.damage.${each}`))
    .map((dice) => (parseFormula(dice) ? dice : ""));
  const damage: Partial<Record<string, Program["system"]["netEffects"]>> = {
    antiPersonnel: [{ kind: "brain", amount: standard, on: [] }],
    antiProgram: [
      { kind: "rez", amount: onIce || standard, on: ["ice"] },
      { kind: "rez", amount: standard, on: ["programs"] },
    ],
  };
  const netEffects = [...(damage[programClass] ?? []), ...boostsOf(item)].filter(
    ({ amount }) => amount !== "",
  );
  inventory.remark(netEffects.length > 0 ? "program" : "iceEffect", item);
  return restated(blank("program", inventory.nameOf(item)), { programClass, netEffects });
}

function boostsOf(item: Fields): Program["system"]["netEffects"] {
  const changes = item
    .each("effects")
    .flatMap((effect) => [...effect.each("changes"), ...effect.each("system.changes")]);
  return changes.flatMap((change): Program["system"]["netEffects"] => {
    const amount = String(change.count("value") ?? "");
    if (change.is("key", "bonuses.brainDamageReduction")) return [{ kind: "armor", amount, on: [] }];
    const check = NET_CHECKS.find((each) => keyOf(change.text("key")) === keyOf(`bonuses.${each}`));
    return check ? [{ kind: "boost", amount, on: [check] }] : [];
  });
}

/** Black ICE and Demons are actors in that system. Here they are items, which an architecture holds. */
export function defenderFrom(inventory: Inventory): { item: RedItem<"blackIce" | "demon">; remarks: Text[] } {
  const { actor, context } = inventory;
  const system = actor.at("system");
  const stated: Stated = {
    name: inventory.nameOf(actor),
    figures: figuresOf(system.at("stats")),
    programClass: classNamed(system.text("class")),
    effect: plainWords(`${system.text("effect")} ${system.text("notes")}`),
  };
  const { ice, remarks } =
    actor.text("type") === "demon"
      ? { ice: demonFrom(stated, context.stock), remarks: [] }
      : iceFrom(stated, context.stock);
  const description = stripped(system.text("effect")) + stripped(system.text("notes")) || undefined;
  const item = restated(ice, { description, cost: system.count("cost") });
  return { item: { ...item, img: pictureOf(actor) ?? item.img }, remarks };
}

function figuresOf(stats: Fields): Stated["figures"] {
  return {
    per: stats.count("per"),
    spd: stats.count("spd"),
    atk: stats.count("atk"),
    def: stats.count("def"),
    rez: stats.count("rez.max") ?? stats.count("rez"),
    interface: stats.count("interface"),
    netActions: stats.count("actions"),
    combatNumber: stats.count("combatNumber"),
  };
}
