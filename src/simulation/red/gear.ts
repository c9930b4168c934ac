import * as v from "valibot";
import { isData, merge, type Data } from "../../rules/core/data.ts";
import type { Gear } from "../../rules/core/fighter.ts";
import { gunsOf, whyNotFit } from "../../rules/red/features/gear/attachments.ts";
import { ammoKey, capacityOf, hasMagazine } from "../../rules/red/derive/magazine.ts";
import { ITEMS, LOCATIONS, QUALITIES } from "../../rules/red/model/items.ts";
import { fold } from "../../rules/red/model/skills.ts";
import type { RedItem, RedGear, Weapon } from "../../rules/red/model/types.ts";
import { BadInput, notOneOf, parse } from "../bad-input.ts";
import { GEAR_SPEC, type Catalogue } from "../catalogue.ts";
import { WHOLE } from "../shorthand.ts";
import { isStack } from "../../rules/red/derive/goods.ts";
import { isImplant } from "../../rules/red/derive/implants.ts";

const COUNT = v.optional(WHOLE);

const SHORTHAND = v.object({
  sp: COUNT,
  loaded: COUNT,
  spare: COUNT,
  quantity: COUNT,
  installed: v.optional(v.boolean()),
  ammo: v.optional(v.string()),
  quality: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(QUALITIES))),
});

type Shorthand = v.InferOutput<typeof SHORTHAND>;

/** One piece of gear: its common spec, its shorthand, and the item that the spec alone would make. */
interface Piece {
  readonly spec: Data;
  readonly short: Shorthand;
  readonly item: RedGear;
  readonly place: string;
}

const PLENTY = 500;
const HANDS = 2;

/** The catalogue has checked each item against its type's shape. */
export function typedGear(items: readonly Gear[]): RedGear[] {
  return items.filter((item): item is RedGear => Object.hasOwn(ITEMS, item.type));
}

/**
 * Pack gear starts worn or to hand, with attachments fitted and guns full, and plenty of spare rounds. An item that is
 * written out with its `type` or `id` is left as it is.
 */
export function redGear(written: readonly unknown[], catalogue: Catalogue, place: string): Data[] {
  const pieces = piecesOf(written, catalogue, place);
  const ready = pieces.filter(({ spec }) => spec.type === undefined && spec.id === undefined);
  const fitted = fitAttachments(ready);
  const items = pieces.map(({ item }) => fitted.find(({ id }) => id === item.id) ?? item);
  const extras: Data[] = [];
  let hands = HANDS - ready.filter(({ item }) => item.type === "shield").length;

  const specs = pieces.map((piece) => {
    const { spec, short, item } = piece;
    requireFitting(piece);
    let system: Data = {};
    if (item.type === "armor" && short.sp !== undefined) system = wornTo(item, short.sp);
    if (item.type === "weapon") system = { quality: short.quality, loaded: short.loaded };
    if (short.quantity !== undefined) system = { quantity: short.quantity };
    if (short.installed === false)
      system = { ...system, installed: false, ...(item.type === "armor" && { worn: false }) };
    if (!ready.includes(piece) || short.installed === false)
      return { ...spec, system: merge<Data>(isData(spec.system) ? spec.system : {}, system) };

    if (item.type === "shield") system = { carried: "held" };
    if (item.type === "attachment") {
      const host = fitted.find(({ id }) => id === item.id)?.system.host;
      system = { host };
      const [added] = typedGear(catalogue.library.all("weapon")).filter(
        (each) => each.system.key === item.system.weapon,
      );
      if (added?.type === "weapon")
        extras.push(
          { name: added.name, system: { host } },
          ...sparesFor(added, {}, catalogue, piece.place).stacks,
        );
    }
    if (item.type === "weapon") {
      const { stacks, ammo } = sparesFor(item, short, catalogue, piece.place);
      const listed = items.some(
        (each) =>
          each.type === "ammo" && each.system.calibre === item.system.calibre && each.system.variety === ammo,
      );
      if (!listed) extras.push(...stacks);
      const held = item.system.hands <= hands;
      if (held) hands -= item.system.hands;
      system = { ...system, ammo, loaded: roundsIn(item, items, piece), carried: held ? "held" : "stowed" };
    }
    return { ...spec, system: merge<Data>(system, isData(spec.system) ? spec.system : {}) };
  });
  return [...specs, ...extras];
}

function piecesOf(written: readonly unknown[], catalogue: Catalogue, place: string): Piece[] {
  const parts = written.map((each, i) => {
    const at = `${place}[${i}]`;
    const entry = typeof each === "string" ? { name: each } : each;
    const short = parse(SHORTHAND, entry, at);
    const rest = Object.entries(isData(entry) ? entry : {}).filter(
      ([key]) => !Object.hasOwn(SHORTHAND.entries, key),
    );
    const spec = parse(GEAR_SPEC, Object.fromEntries(rest), at);
    if (spec.type || fold(spec.name) !== "grenade") return { spec, short, place: at };
    const name = ammoNamed(catalogue, "grenade", short.ammo ?? "armor-piercing", at).name;
    return {
      spec: { ...spec, name, as: spec.as ?? spec.name },
      short: { quantity: short.quantity },
      place: at,
    };
  });
  const items = typedGear(
    catalogue.outfit(
      parts.map(({ spec }) => spec),
      place,
    ),
  );
  return items.flatMap((item, i) => (parts[i] ? { ...parts[i], item } : []));
}

function requireFitting({ short, item, place }: Piece): void {
  const isGun = item.type === "weapon" && !item.system.melee;
  const fits = {
    sp: item.type === "armor",
    quality: item.type === "weapon",
    loaded: isGun,
    spare: isGun,
    ammo: isGun,
    quantity: isStack(item),
    installed: isImplant(item),
  };
  const written: Data = short;
  for (const [key, fitting] of Object.entries(fits))
    if (!fitting && written[key] !== undefined)
      throw new BadInput(`${place}.${key}`, `${item.name} has no such thing`);
}

/** Each goes on the last gun listed before it, or else on the first one. */
function fitAttachments(pieces: readonly Piece[]): RedItem<"attachment">[] {
  const items = pieces.map(({ item }) => item);
  const fitted: RedItem<"attachment">[] = [];
  pieces.forEach(({ item, place }, i) => {
    if (item.type !== "attachment") return;
    const gun = gunsOf({ items: items.slice(0, i) }).at(-1) ?? gunsOf({ items })[0];
    if (!gun || whyNotFit({ items: fitted }, item, gun))
      throw new BadInput(place, `${item.name} does not fit ${gun?.name ?? "any gun here"}`);
    fitted.push({ ...item, system: { ...item.system, host: gun.id } });
  });
  return fitted;
}

/** Below the pack's SP it is worn down, and above it it is better armor. */
function wornTo({ system }: RedItem<"armor">, sp: number): Data {
  const covered = LOCATIONS.filter((location) => system.sp[location] > 0);
  return {
    sp: Object.fromEntries(covered.map((location) => [location, Math.max(sp, system.sp[location])])),
    ablation: Object.fromEntries(
      covered.map((location) => [location, Math.max(0, system.sp[location] - sp)]),
    ),
  };
}

function roundsIn(weapon: Weapon, items: readonly RedGear[], { short, place }: Piece): number {
  const capacity = hasMagazine(weapon) ? capacityOf({ items }, weapon) : 0;
  if ((short.loaded ?? 0) > capacity)
    throw new BadInput(`${place}.loaded`, `${weapon.name} holds only ${capacity}`);
  return short.loaded ?? capacity;
}

/** A scenario's shotgun fires slugs or shells as each step says, unless its `ammo` is one of the two. */
function sparesFor(
  { system }: Weapon,
  short: Shorthand,
  catalogue: Catalogue,
  place: string,
): { stacks: Data[]; ammo: string } {
  if (system.melee || system.calibre === "none") return { stacks: [], ammo: system.ammo };
  const slugs = fold(short.ammo ?? "") === "slug";
  const ammo = ammoNamed(
    catalogue,
    system.calibre,
    slugs ? "basic" : (short.ammo ?? system.ammo),
    `${place}.ammo`,
  );
  const fires = ammo.system.fires === "single" && !slugs ? "any" : undefined;
  return {
    stacks: [{ name: ammo.name, system: { quantity: short.spare ?? PLENTY, fires } }],
    ammo: ammo.system.variety,
  };
}

/** The basic grenade and rocket are the Armor-Piercing ones. */
function ammoNamed(catalogue: Catalogue, calibre: string, name: string, place: string): RedItem<"ammo"> {
  const all = typedGear(catalogue.items)
    .filter((item) => item.type === "ammo")
    .filter(({ system }) => system.calibre === calibre);
  const found = all.find((ammo) =>
    [ammo.name, ammo.system.variety].some((each) => fold(each) === fold(name)),
  );
  const standard =
    fold(name) === "basic"
      ? all.find(({ system }) => system.key === ammoKey(calibre, "armor-piercing"))
      : undefined;
  const ammo = found ?? standard;
  if (ammo) return ammo;
  throw notOneOf(
    place,
    name,
    all.map(({ system }) => system.variety),
  );
}
