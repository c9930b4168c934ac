import * as v from "valibot";
import { isData, isList, type Data, type Json } from "../../rules/core/data.ts";
import { ofType } from "../../rules/core/fighter.ts";
import { isSlotted, rezzedOf, slotsOf } from "../../rules/red/derive/deck.ts";
import { depthOf } from "../../rules/red/derive/floors.ts";
import { demonsOf, isIce, runOf, targetAt } from "../../rules/red/derive/run.ts";
import { FLOOR_KINDS } from "../../rules/red/model/net.ts";
import type { Person, RedGear, RedSituation } from "../../rules/red/model/types.ts";
import { BadInput, notOneOf, parse } from "../bad-input.ts";
import { DATA, sameName, type Catalogue } from "../catalogue.ts";
import { WHOLE, without } from "../shorthand.ts";
import { typedGear } from "./gear.ts";

const NAMES = v.optional(v.array(v.string()), []);

const FLOOR = v.strictObject({
  password: v.optional(WHOLE),
  file: v.optional(WHOLE),
  node: v.optional(WHOLE),
  ice: v.optional(v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(3))),
  /** The number of the floor that it hangs from, when that is not the one listed before it. */
  under: v.optional(v.pipe(WHOLE, v.minValue(1))),
  label: v.optional(v.string(), ""),
  contents: v.optional(v.string(), ""),
  links: NAMES,
  knownTo: NAMES,
});

const NET = v.strictObject({
  name: v.optional(v.string(), "NET Architecture"),
  floors: v.pipe(v.array(FLOOR), v.minLength(1)),
  demons: NAMES,
  staff: NAMES,
  manual: v.optional(v.boolean(), false),
  at: v.optional(v.array(v.number())),
});

const DECK = "Standard Cyberdeck";
const RIG = ["Neural Link", "Interface Plugs", "Virtuality Goggles"];

/** The actions whose `targets` may name ICE, a Demon or a program. */
const AIMED_IN_THE_NET = ["zap", "attack", "slide", "rez", "virus", "takeOver"];

/** `net` becomes one more fighter, of the type `architecture`. */
export function withArchitecture(file: Data, catalogue: Catalogue): Data {
  if (file.net === undefined) return file;
  const { name, floors, demons, staff, manual, at } = parse(NET, file.net, "net");
  const fighters = parse(DATA, file.fighters, "fighters");
  if (Object.hasOwn(fighters, name)) throw new BadInput("net.name", `there are two of "${name}"`);
  const idOf = (wanted: string, place: string): string => {
    const found = Object.keys(fighters).find((each) => sameName(each, wanted));
    if (found === undefined) throw notOneOf(place, wanted, Object.keys(fighters));
    return found;
  };
  const gear = demons.map((demon, i): Data => ({
    name: packed(catalogue, demon, `net.demons[${i}]`, "demon").name,
  }));
  const stored = floors.map((floor, i) => {
    const [id, place] = [String(i + 1), `net.floors[${i}]`];
    const [kind, ...more] = FLOOR_KINDS.filter((each) => floor[each] !== undefined);
    if (!kind || more.length > 0)
      throw new BadInput(place, `a floor needs exactly one of ${FLOOR_KINDS.join(", ")}`);
    if ((floor.under ?? 0) > i)
      throw new BadInput(`${place}.under`, "this must be a floor that is listed earlier");
    for (const ice of floor.ice ?? [])
      gear.push({ name: packed(catalogue, ice, `${place}.ice`, "blackIce").name, system: { floor: id } });
    return {
      id,
      parent: i === 0 ? "" : String(floor.under ?? i),
      kind,
      dv: kind === "ice" ? 0 : floor[kind],
      label: floor.label,
      contents: floor.contents,
      knownTo: floor.knownTo.map((each) => idOf(each, `${place}.knownTo`)),
      links: floor.links.map((each) => ({ id: idOf(each, `${place}.links`), name: each })),
    };
  });
  const system = { floors: stored, manual, staff: staff.map((each) => idOf(each, "net.staff")) };
  const architecture = { type: "architecture", side: "hostile", system, gear, at };
  return { ...without(file, ["net"]), fighters: { ...fighters, [name]: architecture } };
}

/** `deck` brings a standard deck with those things installed, and whatever else of a runner's rig is not listed. */
export function withDeck(spec: Data, catalogue: Catalogue, place: string): Data {
  if (spec.deck === undefined) return spec;
  const owned = [spec.gear, spec.chrome].flatMap((list) => (isList(list) ? list : [])).map(nameIn);
  const items = typedGear(catalogue.items).filter(({ name }) => owned.some((each) => sameName(each, name)));
  const [ownDeck] = ofType(items, "cyberdeck");
  const [deck] = ofType([ownDeck ?? packed(catalogue, DECK, `${place}.deck`, "cyberdeck")], "cyberdeck");
  if (!deck) return spec;

  const installed = parse(NAMES, spec.deck, `${place}.deck`)
    .map((name, i) => packed(catalogue, name, `${place}.deck[${i}]`, "program", "blackIce", "hardware"))
    .filter(isSlotted);
  const { fits, used, all } = slotsOf({ items: [...items, deck] }, deck, ...installed);
  if (!fits)
    throw new BadInput(
      `${place}.deck`,
      `this takes ${used} slots, and does not fit the ${all} of a ${deck.name}`,
    );
  const rig = [deck.name, ...RIG].filter((name) => !owned.some((each) => sameName(each, name)));
  const gear =
    isList(spec.gear) || spec.gear === undefined
      ? [...(spec.gear ?? []), ...rig, ...installed.map(({ name }) => ({ name, system: { host: deck.id } }))]
      : spec.gear;
  return { ...without(spec, ["deck"]), gear };
}

/** A target that is no fighter becomes the `target` choice. */
export function netStep({ action, targets }: Data, place: string, { fighters, library }: RedSituation): Data {
  const [name, ...more] = isList(targets) ? targets : [];
  if (typeof name !== "string" || !AIMED_IN_THE_NET.some((each) => each === action)) return {};
  const everyone = [...fighters.values()];
  if (
    everyone.some((each) => each.type !== "netCombatant" && (each.id === name || sameName(each.name, name)))
  )
    return {};
  const things = [
    ...everyone.flatMap(({ items }) => items),
    ...library.all("blackIce"),
    ...library.all("program"),
  ];
  const isMeant = ({ id, type, name: own }: RedGear): boolean =>
    ["blackIce", "demon", "program"].includes(type) && (id === name || sameName(own, name));
  if (!things.some(isMeant)) return {};
  if (more.length > 0) throw new BadInput(`${place}.targets`, "an attack in the NET has one target");
  return { targets: [], target: name };
}

/** A second ICE of one name is listed by its id, such as "Hellhound 2". */
export function netReport(runner: Person, situation: RedSituation): Data | null {
  const run = runOf(situation, runner);
  if (!run) return null;
  const met = runner.system.run.met.map((address) => targetAt(situation, address)).filter(isIce);
  return {
    floor: depthOf(run.net.system.floors, run.floor),
    rezzed: rezzedOf(runner).map(({ name }) => name),
    ice: Object.fromEntries(
      [...met, ...demonsOf(run.net)].map(({ item }) => [item.id, item.system.rez.value]),
    ),
  };
}

function nameIn(spec: Json): string {
  const name = isData(spec) ? spec.name : spec;
  return typeof name === "string" ? name : "";
}

function packed(catalogue: Catalogue, name: string, place: string, ...types: RedGear["type"][]): RedGear {
  const [item] = typedGear([catalogue.item(name, place)]);
  if (item && types.includes(item.type)) return item;
  throw new BadInput(place, `${name} is not of the type ${types.join(" or ")}`);
}
