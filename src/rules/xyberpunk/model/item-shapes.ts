import { ITEM_BASICS } from "../../core/fighter.ts";
import {
  choice,
  count,
  decimal,
  flag,
  formula,
  group,
  integer,
  keyed,
  list,
  plainText,
} from "../../core/shape.ts";
import {
  AMMO,
  BANDS,
  BARRELS,
  CIRCUMSTANCES,
  FIREARM_SKILLS,
  FUMBLES,
  LOCATIONS,
  MELEE_SKILLS,
  RELIABILITIES,
} from "./vocabulary.ts";

/** All that decides what a bullet does. A firearm holds it, and so does a zone that it suppresses. */
export const LOAD = {
  calibre: plainText("9mm", { keyOf: "xyberCalibre" }),
  damageBonus: count(0, { max: 3 }),
  ammo: choice(AMMO, "standard", "xyberpunk.ammo"),
};

const PENETRATION = group({ armorDivisor: decimal(1, { min: 0.1 }), halved: flag() });

const TABLES = {
  pointBlankReach: decimal(0, { min: 0 }),
  bands: keyed(
    BANDS,
    group({ difficulty: count(), reach: decimal(0, { min: 0 }), burst: integer(0), fullAuto: integer(0) }),
    "xyberpunk.band",
  ),
  penetration: keyed(["d6", "d6Ap", "d10", "d10Ap"], PENETRATION, "xyberpunk.penetration"),
  shotgun: keyed(
    BANDS,
    group({ armorDivisor: decimal(1, { min: 0.1 }), diceLost: count(), pattern: decimal(0, { min: 0 }) }),
    "xyberpunk.band",
  ),
  barrels: keyed(BARRELS, group({ accuracy: integer(0), range: count() }), "xyberpunk.barrel"),
  modifiers: keyed([...CIRCUMSTANCES, "calledShot"], integer(0), "xyberpunk.modifier"),
  unarmed: keyed(["strike", "kick", "throw", "choke"], formula(), "xyberpunk.action"),
  locations: list(choice(LOCATIONS, "torso", "xyberpunk.location")),
  fumbles: list(choice(FUMBLES, "miss", "xyberpunk.fumble")),
  failsOn: keyed(RELIABILITIES, count(), "xyberpunk.reliability"),
};

export const ITEMS = {
  xyberWeapon: {
    ...ITEM_BASICS,
    skill: choice(FIREARM_SKILLS, "handgun", "xyberpunk.skill"),
    ...LOAD,
    accuracy: integer(0),
    range: count(50),
    magazine: count(1),
    loaded: count(),
    rof: count(1, { min: 1 }),
    automatic: flag(),
    reliability: choice(RELIABILITIES, "standard", "xyberpunk.reliability"),
    barrel: choice(BARRELS, "normal", "xyberpunk.barrel"),
    inHand: flag(true),
    jammed: flag(),
  },
  xyberMelee: {
    ...ITEM_BASICS,
    skill: choice(MELEE_SKILLS, "melee", "xyberpunk.skill"),
    damage: formula("1d6"),
    accuracy: integer(0),
    edged: flag(),
    inHand: flag(true),
  },
  xyberArmor: {
    ...ITEM_BASICS,
    sp: keyed(LOCATIONS, count(), "xyberpunk.location"),
    ablation: keyed(LOCATIONS, count(), "xyberpunk.location"),
    ev: count(),
    layer: count(1),
    hard: flag(),
    worn: flag(true),
  },
  xyberAmmo: {
    ...ITEM_BASICS,
    ammo: LOAD.ammo,
    onlyFor: plainText("", { keyOf: "xyberCalibre" }),
    quantity: count(),
  },
  xyberCalibre: {
    ...ITEM_BASICS,
    family: choice(["handgun", "rifle", "shotgun"], "handgun", "xyberpunk.family"),
    damage: formula("1d6"),
  },
  xyberGear: { ...ITEM_BASICS, quantity: count(1) },
  xyberTables: { ...ITEM_BASICS, ...TABLES },
};
