import { ACTOR_BASICS } from "../../core/fighter.ts";
import { namesFor } from "../../core/helpers/names.ts";
import {
  choice,
  count,
  flag,
  group,
  integer,
  keyed,
  list,
  optionalInteger,
  plainText,
} from "../../core/shape.ts";
import { JURY_RIG, LIFE, PURSE, ROLE_FIELDS, TEAM_MEMBER } from "./campaign.ts";
import { GOODS_TYPES } from "./goods.ts";
import { NET_ACTORS } from "./net.ts";
import { NETRUNNER } from "./netrunner.ts";
import { BASIC_SKILLS, perSkill, SKILL_NAMES, STATS } from "./skills.ts";
import { TETHER } from "../../core/helpers/links.ts";

export { ROLES } from "./campaign.ts";

export const ABILITIES = [
  "damageDeflection",
  "fumbleRecovery",
  "initiativeReaction",
  "precisionAttack",
  "spotWeakness",
  "threatDetection",
] as const;

/** What to do about a shot without being asked. `best` takes a shield, or dodges when that beats the range DV. */
export const STANDING_DEFENCES = ["ask", "best", "dodge", "never"] as const;

export const MOST_AIM = 3;

const INTERNAL = { internal: true };
const SKILL_NAME = plainText("", { names: SKILL_NAMES, invents: true });

const BLOWS = ["brawling", "martialArts", "weapon"] as const;

export type Blow = (typeof BLOWS)[number];

/** What a fight leaves on a person. A stamp names a Round, so what is stamped goes stale by itself. */
const COMBAT_STATE = {
  turn: group(
    {
      stamp: plainText(),
      acted: flag(),
      attacks: count(),
      extraMove: flag(),
      moveSpent: flag(),
      blows: list(group({ target: plainText(), blow: choice(BLOWS, "weapon", "red.blow") })),
      specialMoves: list(plainText()),
    },
    INTERNAL,
  ),
  stamps: group(
    {
      deflected: plainText(),
      spotted: plainText(),
      noAction: plainText(),
      noMove: plainText(),
      saved: plainText(),
    },
    INTERNAL,
  ),
  held: group(
    {
      fight: plainText(),
      round: count(),
      action: plainText(),
      item: plainText(),
      mode: plainText(),
      aim: plainText(),
      target: plainText(),
      trigger: plainText(),
      /** The Turn in which a held ROF 2 attack may still make its second. */
      firedIn: plainText(),
    },
    INTERNAL,
  ),
  grapple: group(
    {
      holding: plainText(),
      heldBy: plainText(),
      shield: flag(),
      ironGrip: flag(),
      chokes: count(),
      chokeRound: count(),
      tether: TETHER,
    },
    INTERNAL,
  ),
  /** The melee attackers dodged since the last own Turn, and whether any hit. Kept only for martial artists. */
  evaded: group({ stamp: plainText(), attackers: list(plainText()), struck: flag() }, INTERNAL),
  seat: group(
    { vehicle: plainText(), driving: flag(), started: flag(), glassDamage: count(), tether: TETHER },
    INTERNAL,
  ),
  aim: count(0, { ...INTERNAL, max: MOST_AIM }),
  wakesAt: optionalInteger(INTERNAL),
  /** The same in real milliseconds, for someone knocked out outside a combat. */
  wakesBy: optionalInteger(INTERNAL),
  initiativeLuck: count(0, INTERNAL),
  /** Those who won a Facedown against this person, and have not been beaten since. */
  cowedBy: list(group({ id: plainText(), name: plainText() }), INTERNAL),
};

const PERSON = {
  ...ACTOR_BASICS,
  stats: keyed(STATS, count(6), "red.stat"),
  hp: group({ value: count(40), max: count(40, { derived: true }) }),
  /** Replaces the formula. */
  maxHp: optionalInteger({ min: 1 }),
  luckSpent: count(),
  humanityLoss: count(),
  /** The part of the Death Save penalty that stabilizing clears. */
  deathSaves: count(),
  stable: flag(),
  ...ROLE_FIELDS,
  awareness: keyed(ABILITIES, count(0, { max: 10 }), "red.ability"),
  reputation: group({ level: count(0, { max: 10 }), cowardice: flag() }),
  ...PURSE,
  ...COMBAT_STATE,
  ...NETRUNNER,
};

export const ACTORS = {
  character: {
    ...PERSON,
    defence: choice(STANDING_DEFENCES, "ask", "red.standing"),
    skills: group(perSkill((id) => count(BASIC_SKILLS.includes(id) ? 2 : 0, { label: `red.skill.${id}` }))),
    customSkills: list(group({ name: SKILL_NAME, stat: choice(STATS, "int", "red.stat"), level: count() })),
    /** The skills that the sheet and the HUD put first. */
    favouriteSkills: list(plainText(), INTERNAL),
    ...LIFE,
  },
  mook: {
    ...PERSON,
    defence: choice(STANDING_DEFENCES, "best", "red.standing"),
    /** Stat and level together, before armor and wounds, under any name. */
    totals: list(group({ name: SKILL_NAME, total: integer(10) })),
    /** Stands in for every attack, Brawling and Evasion total that is not typed. */
    combatNumber: optionalInteger(),
    /** Replaces REF and every bonus to initiative. */
    initiative: optionalInteger(),
    ...TEAM_MEMBER,
  },
  cover: {
    ...ACTOR_BASICS,
    hp: group({ value: count(20), max: count(20) }),
    material: choice(
      ["steel", "stone", "glass", "concrete", "wood", "plaster", "smoke"],
      "wood",
      "red.material",
    ),
    thin: flag(),
    /** Used only by the house rule for shooting through thin cover. */
    sp: count(),
    /** Cover with no HP at all blocks sight until something breaks it. */
    broken: flag(false, INTERNAL),
    until: optionalInteger(INTERNAL),
  },
  vehicle: {
    ...ACTOR_BASICS,
    hp: group({ value: count(50), max: count(50) }, { label: "red.sheet.sdp" }),
    sp: count(),
    ablation: count(),
    seats: count(4, { min: 1 }),
    move: count(20),
    topSpeed: count(161),
    control: choice(
      ["driveLandVehicle", "pilotSeaVehicle", "pilotAirVehicle"],
      "driveLandVehicle",
      "red.skill",
    ),
    open: flag(),
    /** The HP of each bulletproof window, or 0 for ordinary glass. */
    glass: count(),
    plow: flag(),
    nos: flag(),
    nosReadyAt: optionalInteger(INTERNAL),
    running: flag(),
    cost: count(),
    juryRig: JURY_RIG,
  },
  /** Anyone may take from `loot`, put into or take from a `stash`, and trade with a `shop`, unless it is locked. */
  container: {
    ...ACTOR_BASICS,
    hp: group({ value: count(10), max: count(10) }),
    use: choice(["loot", "stash", "shop"], "loot", "red.use"),
    locked: flag(),
    ...PURSE,
    shop: group({
      /** Its stock and its cash never run out. */
      endless: flag(),
      /** It also sells everything in the packs and the Items directory. */
      sellsEverything: flag(),
      pricePercent: count(100),
      buys: flag(true),
      /** Replaces the world's selling rate. */
      buyPercent: optionalInteger({ min: 0 }),
      /** A rate for one item type, where 0 means that the shop will not buy it. */
      rates: list(
        group({
          type: plainText("weapon", { names: namesFor(GOODS_TYPES, "red.goods") }),
          percent: count(100),
        }),
      ),
    }),
  },
  ...NET_ACTORS,
};
