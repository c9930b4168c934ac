import { merge } from "../../../rules/core/data.ts";
import { ofType } from "../../../rules/core/fighter.ts";
import { initialData } from "../../../rules/core/shape.ts";
import { icon, text } from "../../../rules/core/text.ts";
import { ACTORS } from "../../../rules/red/model/actors.ts";
import { BLANK_FLOOR, type Floor } from "../../../rules/red/model/net.ts";
import type { Architecture, Container, RedGear, Vehicle } from "../../../rules/red/model/types.ts";
import { OFF_STAGE } from "../../../simulation/catalogue.ts";
import { paragraphs, stripped } from "../../html.ts";
import { tidyName } from "../../names.ts";
import { restated } from "../person.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";
import { gearFrom } from "./items.ts";
import { ledgersOf } from "./life.ts";
import { iconOf, pictureOf } from "./origin.ts";

const THING = { ...OFF_STAGE, id: "", side: "neutral" };

/** Our item types that each of that system's becomes, for a shop's buying rates. */
const SOLD_AS = Object.entries({
  ammo: ["ammo"],
  armor: ["armor", "shield"],
  clothing: ["clothing"],
  cyberdeck: ["cyberdeck"],
  cyberware: ["cyberware"],
  drug: ["drug"],
  gear: ["gear"],
  itemUpgrade: ["attachment", "upgrade", "hardware"],
  program: ["program", "blackIce"],
  weapon: ["weapon"],
});

/** That system does not store how a vehicle is steered, so its name must say. */
const CONTROLS = [
  { control: "pilotAirVehicle", names: /\bAV\b|aero|copter|plane|glider|zep/i, img: icon("helicopter") },
  { control: "pilotSeaVehicle", names: /boat|jet ?ski|yacht|cabin cruiser|\bsub/i, img: icon("speed-boat") },
] as const;

const FLOOR_KINDS = new Map<string, Floor["kind"]>([
  ["password", "password"],
  ["controlnode", "node"],
  ["blackice", "ice"],
]);

/** A container's settings are flags, which its token may hold in its place. */
export function settingsOf(actor: Fields, token: Fields | undefined): Fields {
  const holders = [token?.at("delta"), token, actor, actor.at("prototypeToken")];
  const all = holders.flatMap((holder) => holder?.at("flags.cyberpunk-red-core") ?? []);
  return all.find((flags) => flags.has("container-type")) ?? actor.at("flags.cyberpunk-red-core");
}

export function useOf(settings: Fields): Container["system"]["use"] {
  const type = settings.text("container-type");
  if (type === "shop" || type === "loot" || type === "stash") return type;
  if (!settings.flag("items-free")) return "shop";
  return settings.flag("players-create") ? "stash" : "loot";
}

export function containerFrom(inventory: Inventory, stocked: readonly Fields[], settings: Fields): Container {
  const { actor } = inventory;
  const system = actor.at("system");
  const rates = SOLD_AS.flatMap(([theirs, ours]) => {
    const rate = system.at(`vendor.itemTypes.${theirs}`);
    const percent = rate.flag("isPurchasing") ? (rate.count("purchasePercentage") ?? 100) : 0;
    return rate.has("isPurchasing") ? ours.map((type) => ({ type, percent })) : [];
  });
  const max = system.count("hp.max") || undefined;
  return {
    ...THING,
    type: "container",
    name: inventory.nameOf(actor),
    img: pictureOf(actor) ?? icon("cardboard-box"),
    items: stocked.flatMap((item) => gearFrom(item, inventory)),
    system: merge(initialData(ACTORS.container), {
      use: useOf(settings),
      hp: { value: max && (system.count("hp.value", max) ?? max), max },
      money: system.integer("wealth.value"),
      ledgers: ledgersOf(system),
      shop: { endless: settings.flag("infinite-stock"), buys: settings.flag("players-sell"), rates },
    }),
  };
}

export function vehicleFrom(item: Fields, inventory: Inventory): Vehicle {
  const [name, system] = [inventory.nameOf(item), item.at("system")];
  const items = inventory.partsOf(item).flatMap((part) => gearFrom(part, inventory));
  const upgrades = ofType(items, "upgrade").map((upgrade) => upgrade.system);
  const given = (field: string): number =>
    Math.max(
      0,
      ...upgrades.flatMap(({ modifiers }) => modifiers.find((each) => each.name === field)?.value ?? []),
    );
  const upgraded = (field: string, initial: number): number =>
    Math.max(1, inventory.upgraded(item, field, system.count(field) ?? initial));
  const blank = initialData(ACTORS.vehicle);
  const sdp = upgraded("sdp", blank.hp.max);
  const steering = CONTROLS.find(({ names }) => names.test(name));
  if (!steering && !/car|bike|truck|van|bus/i.test(name)) inventory.remark("control", item);
  // A vehicle's sheet has no list of items, so its notes name them.
  const names = items.map((part) => part.name);
  const fitted = names.length > 0 ? [inventory.context.say(text("import.name.upgrades", { names }))] : [];
  const kph = /(\d{1,5}) ?k(?:ph|m)/i.exec(system.text("speedNarrative"))?.[1];
  return {
    ...THING,
    type: "vehicle",
    name,
    img: iconOf(item) ?? steering?.img ?? icon("city-car"),
    items,
    system: merge(blank, {
      hp: { value: sdp, max: sdp },
      seats: upgraded("seats", blank.seats),
      move: system.count("speedCombat"),
      topSpeed: kph ? Number(kph) : undefined,
      control: steering?.control,
      open: /bike|cycle|jet ?ski|gyro/i.test(name),
      sp: given("sp"),
      glass: given("glass"),
      plow: upgrades.some(({ key }) => key === "combat-plow"),
      nos: upgrades.some(({ key }) => key === "nos"),
      cost: system.count("price.market"),
      notes: stripped(system.text("description.value")) + paragraphs(fitted),
    }),
  };
}

/** A floor has a number and the letter of its branch. A branch leaves the first one above its own first floor. */
export function architectureFrom(item: Fields, inventory: Inventory): Architecture {
  const depthOf = (row: Fields): number => row.count("floor") ?? 0;
  const branchOf = (row: Fields): string => row.text("branch") || "a";
  const rows = item
    .each("system.floors")
    .sort((a, b) => depthOf(a) - depthOf(b) || (branchOf(a) < branchOf(b) ? 1 : -1));
  const lastWord = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
  const ends = new Map<string, string>();
  const items: RedGear[] = [];
  const floors = rows.map((row, i): Floor => {
    const id = String(i + 1);
    const parent = ends.get(branchOf(row)) ?? ends.get("a") ?? (i > 0 ? "1" : "");
    ends.set(branchOf(row), id);
    const kind = FLOOR_KINDS.get(lastWord(row.text("content")).toLowerCase()) ?? "file";
    const wanted = tidyName(lastWord(row.text("blackice")));
    const [ice] = kind === "ice" ? inventory.context.stock.ofType("blackIce", wanted) : [];
    if (ice) items.push({ ...restated(ice, { floor: id }), id: inventory.spareId() });
    else if (kind === "ice") inventory.remark("floorIce", item, { floor: depthOf(row) });
    return { ...BLANK_FLOOR, id, parent, kind, dv: row.count("dv") ?? 0, notes: row.text("description") };
  });
  const notes = stripped(item.text("system.description.value"));
  return {
    ...THING,
    type: "architecture",
    name: inventory.nameOf(item),
    img: iconOf(item) ?? icon("circuitry"),
    items,
    system: merge(initialData(ACTORS.architecture), { floors, notes }),
  };
}
