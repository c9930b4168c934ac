import { ITEM_BASICS } from "../../core/fighter.ts";
import {
  choice,
  count,
  flag,
  formula,
  group,
  integer,
  keyed,
  list,
  optionalInteger,
  plainText,
} from "../../core/shape.ts";
import { EFFECTS } from "./effects.ts";
import { JURY_RIG } from "./campaign.ts";
import { CAMPAIGN_ITEMS, GOODS, IMPLANT, IMPLANT_FAMILY, WORKS_WITH } from "./goods.ts";
import { NET_ITEMS } from "./net.ts";
import { FORM_NAMES, SKILL_NAMES } from "./skills.ts";

export const LOCATIONS = ["head", "body"] as const;
export const QUALITIES = ["poor", "standard", "excellent"] as const;
export const CALIBRES = [
  "none",
  "mediumPistol",
  "heavyPistol",
  "veryHeavyPistol",
  "shotgun",
  "rifle",
  "arrow",
  "grenade",
  "rocket",
  "battery",
  "paintball",
] as const;

/** A shot has the traits of its weapon and of its ammunition. */
const TRAITS = [
  "concealable",
  "implanted",
  "suppressive",
  "explosive",
  "noAim",
  "noInjury",
  "nonLethal",
  "harmless",
  "expansive",
  "smart",
  "exotic",
  "heavy",
  "slowReload",
  "autofireOnly",
  "noAblation",
  "corrosive",
  "deafening",
  "smartLinked",
] as const;

const HAZARDS = [
  "fire",
  "radiation",
  "poison",
  "drug",
  "sleep",
  "emp",
  "flash",
  "teargas",
  "smoke",
  "fall",
  "shock",
  "drowning",
  "vacuum",
  "exposure",
  "ram",
  "drain",
] as const;

export type HitLocation = (typeof LOCATIONS)[number];
export type Trait = (typeof TRAITS)[number];

const INTERNAL = { internal: true };
const CARRIED = choice(["held", "stowed", "dropped"], "stowed", "red.carried");
const TRAIT_LIST = list(choice(TRAITS, "concealable", "red.trait"));

/** The game time, in seconds, at which something wears off. */
const UNTIL = optionalInteger(INTERNAL);

/** Rounds used in this combat, for the card that ends it. */
const FIRED = count(0, INTERNAL);

export const ITEMS = {
  weapon: {
    ...GOODS,
    melee: flag(),
    /** A skill's id, or the name of an invented one. */
    skill: plainText("Handgun", { names: SKILL_NAMES }),
    /** A stat block's printed total, which replaces stat, skill and quality. */
    attack: optionalInteger(),
    damage: formula("2d6"),
    rof: count(1, { min: 1, max: 2 }),
    hands: count(1, { max: 2 }),
    quality: choice(QUALITIES, "standard", "red.quality"),
    table: plainText("pistol", { keyOf: "rangeTable" }),
    /** The highest Autofire multiplier, or 0 for a weapon without Autofire. */
    autofire: count(),
    autofireTable: plainText("", { keyOf: "rangeTable" }),
    calibre: choice(CALIBRES, "none", "red.calibre"),
    /** With a standard magazine of 0, like a bow, it shoots straight from the spare ammunition. */
    magazine: keyed(["standard", "extended", "drum"], count(), "red.magazine"),
    loaded: count(),
    /** The `variety` of what is loaded. */
    ammo: plainText("basic"),
    traits: TRAIT_LIST,
    carried: CARRIED,
    jammed: flag(),
    /** The gun that a bayonet or an underbarrel weapon is fitted to. */
    host: plainText("", INTERNAL),
    fired: FIRED,
    /** The switches of an exotic weapon. */
    special: group({
      /** The rounds that Autofire uses. */
      burst: count(10, { min: 1 }),
      ignoresSpUnder: count(),
      /** Replaces the hazard of its ammunition. */
      hazard: plainText("", { keyOf: "hazard" }),
      /** The only varieties that it can load. With none listed it loads any. */
      varieties: list(plainText()),
      /** Attachment slots beyond the usual three, or beyond an exotic's none. */
      extraSlots: count(),
    }),
    /** The hazard that a vial has coated it with. */
    coating: group({ hazard: plainText(), until: optionalInteger() }, INTERNAL),
    /** Whether the first Action of a slow reload has been spent. */
    halfReloaded: flag(false, INTERNAL),
    ...IMPLANT,
  },
  armor: {
    ...GOODS,
    sp: keyed(LOCATIONS, count(), "red.location"),
    ablation: keyed(LOCATIONS, count(), "red.location"),
    /** Taken off REF, DEX and MOVE. */
    penalty: count(),
    worn: flag(true),
    implanted: flag(),
    juryRig: JURY_RIG,
    ...IMPLANT,
  },
  shield: {
    ...GOODS,
    hp: group({ value: count(10), max: count(10) }),
    carried: CARRIED,
    implanted: flag(),
    corpse: flag(false, INTERNAL),
    juryRig: JURY_RIG,
    ...IMPLANT,
  },
  /** A pack's keys are `<calibre>-<variety>`, which is how a loaded gun finds its ammunition's rules. */
  ammo: {
    ...GOODS,
    quantity: count(10),
    calibre: choice(CALIBRES, "none", "red.calibre"),
    variety: plainText("basic"),
    fires: choice(["any", "single", "shell"], "any", "red.fires"),
    /** Of a shell, or of a grenade that is thrown. */
    damage: formula(),
    ablates: count(1),
    traits: TRAIT_LIST,
    /** The key of a hazard, met when damage gets past armor, or on any hit if the ammunition is harmless. */
    hazard: plainText("", { keyOf: "hazard" }),
    fired: FIRED,
  },
  attachment: {
    ...GOODS,
    slots: count(1),
    shoulderArmsOnly: flag(),
    bulky: flag(),
    /** The key of a weapon that it adds to the gun. */
    weapon: plainText("", { keyOf: "weapon" }),
    effects: EFFECTS,
    host: plainText("", INTERNAL),
  },
  cyberware: {
    ...GOODS,
    ...IMPLANT,
    effects: EFFECTS,
    worksWith: WORKS_WITH,
    /** How long it runs once activated, or 0 if it is always on. */
    seconds: count(),
    cooldown: count(),
    until: UNTIL,
    readyAt: optionalInteger(INTERNAL),
    disabledUntil: optionalInteger(INTERNAL),
  },
  drug: {
    ...GOODS,
    quantity: count(1),
    effects: EFFECTS,
    seconds: count(),
    instant: choice(["none", "heal", "detox"], "none", "red.instant"),
    cooldown: count(),
    humanityLoss: formula(),
    addictionDv: count(),
    withdrawal: EFFECTS,
    addicted: flag(),
    until: UNTIL,
    readyAt: optionalInteger(INTERNAL),
    humanityHeld: count(0, INTERNAL),
    /** A Medtech's drug, which nobody else can give. */
    pharmaceutical: flag(),
    /** After therapy for an addiction, resisting the drug fails until then. */
    relapseUntil: optionalInteger(INTERNAL),
  },
  injury: {
    ...ITEM_BASICS,
    location: choice(LOCATIONS, "body", "red.location"),
    /** Its row on the location's 2d6 table, or 0 if it is never rolled. */
    roll: count(0, { max: 12 }),
    effects: EFFECTS,
    /** DVs, with 0 where that skill cannot help. With no treatment at all, a Quick Fix is permanent. */
    quickFix: keyed(["firstAid", "paramedic"], count(), "red.skill"),
    treatment: keyed(["paramedic", "surgery"], count(), "red.skill"),
    fixed: flag(),
    until: UNTIL,
  },
  /** A lasting hazard, such as a fire, sits on its victim until it ends. */
  hazard: {
    ...ITEM_BASICS,
    danger: choice(HAZARDS, "poison", "red.danger"),
    damage: formula(),
    dv: count(),
    injuries: list(plainText("", { keyOf: "injury" })),
    effects: EFFECTS,
    seconds: count(),
    until: UNTIL,
    /** The Turn in which it began. */
    since: plainText("", INTERNAL),
    fallen: count(0, INTERNAL),
    height: count(0, INTERNAL),
  },
  /** Offered to everyone who has its form as a skill. */
  specialMove: {
    ...ITEM_BASICS,
    form: plainText("", { names: FORM_NAMES, invents: true }),
    needs: choice(
      [
        "nothing",
        "prone",
        "holding",
        "brawlingCombination",
        "weaponCombination",
        "dodgedAll",
        "twoHitsOnGrabber",
        "runUp",
      ],
      "nothing",
      "red.needs",
    ),
    minimum: keyed(["will", "move"], count(), "red.stat"),
    free: flag(),
    /** With 0 it is an attack against Evasion. */
    dv: count(),
    result: choice(
      ["strike", "knockDown", "getUp", "disarm", "ironGrip", "breakArmor", "throw", "escape"],
      "strike",
      "red.result",
    ),
    ablates: count(),
    injury: plainText("", { keyOf: "injury" }),
    headInjury: plainText("", { keyOf: "injury" }),
  },
  gear: {
    ...GOODS,
    quantity: count(1),
    /** Its effects count only while it is. */
    equipped: flag(true),
    effects: EFFECTS,
    worksWith: WORKS_WITH,
    /** The family of the options that it has `slots` for, as Smart Glasses and a Battleglove do. */
    holds: IMPLANT_FAMILY,
    slots: count(),
    /** What a vial coats a blade with. */
    hazard: plainText("", { keyOf: "hazard" }),
    /** What an import did not understand, as it came. */
    original: plainText(),
  },
  ...CAMPAIGN_ITEMS,
  ...NET_ITEMS,
  rangeTable: { ...ITEM_BASICS, bands: list(group({ metres: count(), dv: count() })) },
  /** A number looked up by another: the lowest row that reaches far enough, or else the highest. */
  lookupTable: { ...ITEM_BASICS, rows: list(group({ upTo: count(), value: integer(0) })) },
};
