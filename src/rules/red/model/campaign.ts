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

const INTERNAL = { internal: true };

export const ROLES = [
  "none",
  "solo",
  "exec",
  "fixer",
  "lawman",
  "media",
  "medtech",
  "netrunner",
  "nomad",
  "rockerboy",
  "tech",
] as const;

export const MAKER_SPECIALTIES = ["field", "upgrade", "fabrication", "invention"] as const;
export const MEDICINE_SPECIALTIES = ["surgery", "pharmaceuticals", "cryosystem"] as const;
export const JOBS = ["none", "bodyguard", "covertOperative", "driver", "netrunner", "technician"] as const;
export const ACCOUNTS = ["money", "ip", "humanity"] as const;
export const PROJECT_KINDS = ["fabrication", "upgrade", "invention"] as const;
export const BILLS = ["food", "housing", "traumaTeam", "extras"] as const;

/** What a Tech can do to an item, once. */
export const TECH_UPGRADES = [
  "none",
  "lessHumanityLoss",
  "extraSlot",
  "fastRepair",
  "concealable",
  "excellent",
  "specialAmmo",
  "extraSp",
  "invented",
] as const;

export const LIFEPATH = [
  "culturalOrigin",
  "personality",
  "clothingStyle",
  "hairstyle",
  "affectation",
  "valuedMost",
  "viewOfPeople",
  "valuedPerson",
  "valuedPossession",
  "familyBackground",
  "childhoodEnvironment",
  "familyCrisis",
  "lifeGoal",
  "friends",
  "enemies",
  "loveAffairs",
  "roleLifepath",
] as const;

/** Why a ledger line was written. A `note` is only its own text, such as a line of an imported ledger. */
export const CAUSES = [
  "note",
  "adjusted",
  "paid",
  "awarded",
  "gave",
  "received",
  "looted",
  "bought",
  "sold",
  "installed",
  "surgery",
  "therapy",
  "trauma",
  "drug",
  "improved",
  "hustle",
  "materials",
  "bills",
  "hospital",
  "hired",
  "repair",
  "creation",
] as const;

/** What a Fixer's Haggle can win. */
export const DEALS = [
  "none",
  "tenPercent",
  "oneFree",
  "betterPay",
  "halfLater",
  "twentyPercent",
  "doublePay",
] as const;

export type Deal = (typeof DEALS)[number];
export type Role = (typeof ROLES)[number];
export type Account = (typeof ACCOUNTS)[number];
export type Cause = (typeof CAUSES)[number];

export const MOST_RANK = 10;

const ROLE = choice(ROLES, "none", "red.role");
const POINTS = count(0, { max: MOST_RANK });

export const LEDGER_LINE = {
  amount: integer(0),
  balance: integer(0),
  cause: choice(CAUSES, "note", "red.cause"),
  /** What it was for, or with whom. */
  reason: plainText(),
  /** The game time in seconds, or null if it is not known. */
  time: optionalInteger(),
};

/**
 * A card stores the whole of any list that it changes, and every shot copies the fighters. So only the latest
 * `lines` are a list, and the rest are put by in `older`, a page of JSON at a time.
 */
const LEDGER = group({ lines: list(group(LEDGER_LINE)), older: list(plainText()) });

export const PURSE = { money: integer(0), ledgers: keyed(ACCOUNTS, LEDGER, "red.account", INTERNAL) };

/** The first role is `role` and `rank`. Read them all with `rolesOf`. */
export const ROLE_FIELDS = {
  role: ROLE,
  rank: count(4, { max: MOST_RANK }),
  otherRoles: list(group({ role: ROLE, rank: count(1, { max: MOST_RANK }) })),
  maker: keyed(MAKER_SPECIALTIES, POINTS, "red.specialty"),
  medicine: keyed(MEDICINE_SPECIALTIES, POINTS, "red.specialty"),
  /** The drugs that points in Pharmaceuticals have unlocked. */
  pharmaceuticals: list(plainText("", { keyOf: "drug" })),
  /** A Nomad's picks, by the keys of family vehicles and their upgrades, and the vehicle that is out. */
  motorPool: group({ picks: list(plainText()), out: plainText() }, INTERNAL),
  /** An Exec's team members, and how many have been lost and not yet replaced. */
  team: group({ members: list(group({ id: plainText(), name: plainText() })), lost: count() }, INTERNAL),
  /** The favours that a Rockerboy has been refused, and by whom. */
  refusedFavours: list(group({ fans: plainText(), favour: plainText(), until: integer(0) }), INTERNAL),
  /** The deal that a Haggle has won, until it is used. */
  deal: choice(DEALS, "none", "red.deal", INTERNAL),
  /** Backup on its way to a fight. */
  backup: group({ fight: plainText(), round: count(), tier: plainText(), groups: count() }, INTERNAL),
};

/** What a mook in an Exec's team has. `gained` is whether Loyalty has risen in this game session. */
export const TEAM_MEMBER = {
  employer: plainText("", INTERNAL),
  job: choice(JOBS, "none", "red.job"),
  loyalty: integer(0),
  gained: flag(false, INTERNAL),
};

export const PROJECT = {
  name: plainText(),
  kind: choice(PROJECT_KINDS, "fabrication", "red.specialty"),
  /** `<type>:<key>` of what is fabricated, or the id of the item that is upgraded. */
  subject: plainText(),
  upgrade: choice(TECH_UPGRADES, "none", "red.upgrade"),
  /** The variety of ammunition that an upgrade lets an exotic load. */
  ammo: plainText(),
  skill: plainText("basicTech"),
  dv: count(),
  minutes: count(),
  worked: count(),
  /** Whether its check has been made. */
  passed: flag(),
};

export const LIFE = {
  ip: integer(0),
  lifepath: keyed(LIFEPATH, plainText(), "red.lifepath"),
  lifestyle: group({
    bills: keyed(BILLS, group({ name: plainText(), cost: count() }), "red.bill"),
    fashion: plainText(),
    /** The game time at which the bills next fall due, or null if they have never been paid. */
    paidUntil: optionalInteger(INTERNAL),
  }),
  projects: list(group(PROJECT), INTERNAL),
  /** How many languages a Fixer has gained from their rank. */
  operatorLanguages: count(0, INTERNAL),
  /** Purchases of which a Fixer has paid half. */
  debts: list(group({ name: plainText(), amount: count(), due: integer(0) }), INTERNAL),
  /** Where the making of a character stands, so that it can be resumed. `step` is "" once it is done. */
  creation: group(
    {
      step: plainText(),
      statPoints: count(62),
      originLanguage: plainText(),
      basket: list(group({ goods: plainText(), quantity: count(1, { min: 1 }), skill: plainText() })),
    },
    INTERNAL,
  ),
};

/** An item or a vehicle that a Tech has patched up for a while, with the damage that it goes back to. */
export const JURY_RIG = group(
  { used: flag(), until: optionalInteger(), head: count(), body: count(), hp: count() },
  INTERNAL,
);
