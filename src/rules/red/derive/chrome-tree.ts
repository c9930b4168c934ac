import { ofType } from "../../core/fighter.ts";
import type { Family } from "../model/goods.ts";
import type { Person, RedItem } from "../model/types.ts";
import { amountOf } from "./effects.ts";
import { installedImplants, type Implant } from "./implants.ts";

type Owner = Pick<Person, "items">;

/** Somewhere that implants go: a foundation, a socket, worn gear, the flesh limbs, or a part of the body. */
export interface Site {
  /** What an implant in it stores as its `host`. */
  readonly id: string;
  readonly holder: Implant | RedItem<"gear"> | null;
  /** `none` is the body itself, which takes foundations and implants of no family. */
  readonly family: Family;
  /** Null where there is no limit. */
  readonly slots: number | null;
  readonly pieces: Implant[];
}

export interface ChromeTree {
  /** A foundation is a piece in the site of the family `none`, and the holder of a site of its own. */
  readonly sites: readonly Site[];
  /** Options that have no foundation or no slot. They work all the same. */
  readonly loose: readonly Implant[];
}

export const FLESH = "flesh";

const BODY_SLOTS = 7;
const LIMBS = 2;

export function isFoundation({ system: { implant } }: Implant): boolean {
  return implant.family !== "none" && implant.holds === implant.family;
}

/** Where each installed implant sits. One whose host is not known, or is gone, takes the first free slot. */
export function chromeTree(owner: Owner): ChromeTree {
  const pieces = installedImplants(owner);
  const sites = emptySites(owner, pieces);
  const homeless = pieces.filter((piece) => {
    const { host } = piece.system.implant;
    const site = host ? sites.find((each) => each.id === host && accepts(each, piece)) : undefined;
    site?.pieces.push(piece);
    return !site;
  });
  const loose = homeless.filter((piece) => {
    const site = sites.find((each) => each.holder?.type !== "gear" && hasRoom(each, piece));
    site?.pieces.push(piece);
    return !site;
  });
  return { sites, loose };
}

export function slotsUsed(site: Site): number {
  return site.pieces.reduce((used, piece) => used + sizeIn(site, piece), 0);
}

/** Whether a piece is of the kind that a site takes. */
export function accepts(site: Site, piece: Implant): boolean {
  const { family, flesh } = piece.system.implant;
  if (isFoundation(piece)) return site.family === "none";
  if (site.id === FLESH && (flesh === "no" || site.slots === 0)) return false;
  if (family === "cyberlimb") return site.family === "cyberarm" || site.family === "cyberleg";
  return family === site.family;
}

/** The halves of a pair go in different foundations. */
export function hasRoom(site: Site, piece: Implant): boolean {
  if (!accepts(site, piece)) return false;
  if (piece.system.implant.paired && site.pieces.some((other) => isSameModel(other, piece))) return false;
  return site.slots === null || slotsUsed(site) + sizeIn(site, piece) <= site.slots;
}

export function isSameModel(a: Implant, b: Implant): boolean {
  return a.type === b.type && (a.system.key ? a.system.key === b.system.key : a.name === b.name);
}

/** What borgware adds to the number of arms, eyes or audio slots. */
export function borgwareBonus(owner: Owner, kind: "extraArms" | "extraEyes" | "audioSlots"): number {
  const effects = ofType(installedImplants(owner), "cyberware").flatMap(({ system }) => system.effects);
  return amountOf(effects, kind);
}

/** Each flesh limb takes one piece, whatever its size. */
function sizeIn({ id }: Site, { system: { implant } }: Implant): number {
  return id === FLESH ? Number(implant.flesh === "alone") : implant.size;
}

function emptySites(owner: Owner, pieces: readonly Implant[]): Site[] {
  const site = (id: string, family: Family, slots: number | null, holder: Site["holder"] = null): Site => {
    return { id, holder, family, slots, pieces: [] };
  };
  const holders = pieces.filter(({ system }) => system.implant.holds !== "none");
  const fleshLeft = (family: Family): number =>
    Math.max(0, LIMBS - holders.filter(({ system }) => system.implant.holds === family).length);
  return [
    site("", "none", null),
    ...holders.map((holder) => {
      const { holds, slots } = holder.system.implant;
      const extra = holds === "cyberaudio" ? borgwareBonus(owner, "audioSlots") : 0;
      return site(holder.id, holds, slots + extra, holder);
    }),
    site(FLESH, "cyberarm", fleshLeft("cyberarm")),
    site(FLESH, "cyberleg", fleshLeft("cyberleg")),
    site("", "fashionware", BODY_SLOTS),
    site("", "internal", BODY_SLOTS),
    site("", "external", BODY_SLOTS),
    site("", "borgware", null),
    ...ofType(owner.items, "gear")
      .filter(({ system }) => system.holds !== "none")
      .map((gear) => site(gear.id, gear.system.holds, gear.system.slots, gear)),
  ];
}
