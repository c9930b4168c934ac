import { ITEM_BASICS } from "../../core/fighter.ts";
import { choice, count, flag, group, integer, list, plainText } from "../../core/shape.ts";
import { TECH_UPGRADES } from "./campaign.ts";

const INTERNAL = { internal: true };

/** A `cyberlimb` option fits an arm or a leg. */
export const FAMILIES = [
  "none",
  "fashionware",
  "neuralware",
  "chipware",
  "cybereye",
  "cyberaudio",
  "internal",
  "external",
  "cyberarm",
  "cyberleg",
  "cyberlimb",
  "borgware",
] as const;

export const CLINICS = ["none", "mall", "clinic", "hospital"] as const;

export const STYLES = [
  "genericChic",
  "bagLadyChic",
  "gangColors",
  "bohemian",
  "leisurewear",
  "nomadLeathers",
  "asiaPop",
  "urbanFlash",
  "businesswear",
  "highFashion",
] as const;

export const GARMENTS = [
  "top",
  "bottoms",
  "jacket",
  "footwear",
  "jewelry",
  "mirrorshades",
  "glasses",
  "contacts",
  "hat",
] as const;

export const SERVICES = [
  "food",
  "housing",
  "traumaTeam",
  "therapy",
  "surgery",
  "familyVehicle",
  "other",
] as const;

export const GOODS_TYPES = [
  "weapon",
  "armor",
  "shield",
  "ammo",
  "attachment",
  "cyberware",
  "drug",
  "gear",
  "clothing",
  "upgrade",
  "cyberdeck",
  "hardware",
  "program",
  "blackIce",
] as const;

export type Family = (typeof FAMILIES)[number];

export const IMPLANT_FAMILY = choice(FAMILIES, "none", "red.family");

/** An empty `book` is the core rulebook. */
const PRICED = { ...ITEM_BASICS, cost: count(), source: group({ book: plainText(), page: count() }) };

/** What everything that can be owned, bought and sold stores. */
export const GOODS = { ...PRICED, upgrade: choice(TECH_UPGRADES, "none", "red.upgrade") };

/** Cyberware has these, and so do the weapons, armor and shields that can be implanted. */
export const IMPLANT = {
  installed: flag(true),
  implant: group({
    family: IMPLANT_FAMILY,
    /** The slots that it takes. */
    size: count(1),
    /** The family of the options that it has `slots` for. A foundation holds its own. */
    holds: IMPLANT_FAMILY,
    slots: count(),
    /** How many of it one body can have, or 0 for any number. */
    most: count(),
    paired: flag(),
    flesh: choice(["no", "alone", "beside"], "no", "red.flesh"),
    clinic: choice(CLINICS, "none", "red.clinic"),
    fixedLoss: count(),
    lossDice: count(0, { max: 20 }),
    lossHalved: flag(),
    requires: list(plainText("", { keyOf: "cyberware" })),
    minimumBody: count(),
    /** The id of the piece that it is in, or `flesh`. With none, it takes the first free slot. */
    host: plainText("", INTERNAL),
    /** It was bought new, so its fitting is paid for. */
    prepaid: flag(false, INTERNAL),
    /** Its owner has taken its Humanity Loss, which a chip or a quick-change arm costs only once. */
    adapted: flag(false, INTERNAL),
  }),
};

/** The keys of the other implants without which an item's effects do nothing. */
export const WORKS_WITH = list(plainText("", { keyOf: "cyberware" }));

export const CAMPAIGN_ITEMS = {
  clothing: {
    ...GOODS,
    quantity: count(1),
    style: choice(STYLES, "genericChic", "red.style"),
    garment: choice(GARMENTS, "top", "red.garment"),
    worn: flag(),
  },
  /** A part for a vehicle or another item. The GM applies its `modifiers`. */
  upgrade: {
    ...GOODS,
    fits: plainText("vehicle"),
    slots: count(1),
    /** The Moto rank at which a Nomad can pick it, or 0 if none can. */
    rank: count(0, { max: 10 }),
    modifiers: list(group({ name: plainText(), value: integer(0), replaces: flag() })),
    host: plainText("", INTERNAL),
  },
  /** A line of the price list: a home, a lifestyle, a course of therapy or a grade of surgery. */
  service: {
    ...PRICED,
    service: choice(SERVICES, "other", "red.service"),
    /** The price of a home that is bought outright. */
    purchase: count(),
    /** What a Medtech pays and must beat to do it themselves. */
    materials: count(),
    dv: count(),
    humanityDice: count(0, { max: 20 }),
    rank: count(0, { max: 10 }),
  },
  /** Who answers a Lawman's call, from a rank on. */
  backupTier: {
    ...ITEM_BASICS,
    rank: count(1, { max: 10 }),
    officers: count(1, { min: 1, max: 10 }),
    combatNumber: count(8),
    armor: plainText("Armor"),
    sp: count(),
    hp: count(20, { min: 1 }),
    move: count(4),
    body: count(4),
    weapons: list(plainText("", { keyOf: "weapon" })),
    /** The skills that use the combat number too. */
    skills: list(plainText()),
    transport: plainText(),
  },
};
