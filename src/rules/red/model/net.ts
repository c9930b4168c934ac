import { ACTOR_BASICS, ITEM_BASICS } from "../../core/fighter.ts";
import {
  choice,
  count,
  flag,
  formula,
  group,
  list,
  optionalInteger,
  plainText,
  type DataOf,
  type Field,
} from "../../core/shape.ts";
import { GOODS } from "./goods.ts";

const INTERNAL = { internal: true };

export const PROGRAM_CLASSES = ["booster", "defender", "antiProgram", "antiPersonnel"] as const;
export const FLOOR_KINDS = ["password", "file", "node", "ice"] as const;
export const NET_DIFFICULTIES = ["basic", "standard", "uncommon", "advanced"] as const;
export const VIRUS_KINDS = ["cosmetic", "disable", "spoil", "erase"] as const;
export const DEEDS = ["backdoor", "control", "copyFile"] as const;

/** The checks that a Booster can add to. */
export const NET_CHECKS = [
  "backdoor",
  "cloak",
  "control",
  "eyeDee",
  "pathfinder",
  "scanner",
  "slide",
  "speed",
  "virus",
  "zap",
] as const;

/** The first four work while their program is rezzed. The rest land with a hit, in the order listed. */
const NET_EFFECT_KINDS = [
  "boost",
  "armor",
  "flak",
  "shield",
  "brain",
  "rez",
  "destroy",
  "ignite",
  "drain",
  "slow",
  "pin",
  "eject",
  "wipe",
  "strip",
  "mark",
] as const;

const DRAINED_STATS = ["int", "ref", "dex", "tech", "cool", "move"] as const;

/** `on` names the checks of a `boost`, the stats of a `drain`, or all that a `rez` or a `wipe` works on. */
const NET_EFFECTS = list(
  group({
    kind: choice(NET_EFFECT_KINDS, "brain", "red.net.effect"),
    amount: { ...formula(), label: "red.net.field.amount" },
    on: list(choice([...NET_CHECKS, ...DRAINED_STATS, "ice", "programs"], "backdoor", "red.net.on"), {
      label: "red.net.field.on",
    }),
  }),
);

export type NetEffect = (typeof NET_EFFECTS.initial)[number];
export type NetCheck = (typeof NET_CHECKS)[number];
export type NetDifficulty = (typeof NET_DIFFICULTIES)[number];

function rez(points: number): Field<{ readonly value: number; readonly max: number }> {
  return group({ value: count(points), max: count(points) });
}

/** What anything in a deck's slots stores. */
const SLOTTED = {
  /** The id of the deck that it is installed in. */
  host: plainText("", INTERNAL),
};

/** What a program and Black ICE share. One that is `on` with no REZ left is derezzed. */
const SOFTWARE = {
  ...SLOTTED,
  atk: count(),
  def: count(),
  netEffects: NET_EFFECTS,
  on: flag(false, INTERNAL),
  /** The Round in which it was last switched on. */
  switchedOn: plainText("", INTERNAL),
};

export const NET_ITEMS = {
  cyberdeck: {
    ...GOODS,
    slots: count(7),
    reach: count(6),
    /** Of several decks, the one that is plugged in. */
    plugged: flag(),
    builtIn: flag(),
    disabledUntil: optionalInteger(INTERNAL),
  },
  hardware: {
    ...GOODS,
    ...SLOTTED,
    size: count(1),
    feature: choice(
      ["none", "backup", "lock", "hardened", "insulated", "barrier", "range"],
      "none",
      "red.net.feature",
    ),
    /** The DV of a lock, or the metres of a range upgrade. */
    rating: count(),
    /** Those whom a lock lets in. */
    keyedTo: list(plainText(), INTERNAL),
  },
  program: {
    ...GOODS,
    programClass: choice(PROGRAM_CLASSES, "booster", "red.net.class"),
    size: count(1),
    rez: rez(7),
    ...SOFTWARE,
    oncePerRun: flag(),
    /** It has served on this run. */
    used: flag(false, INTERNAL),
    /** It was destroyed, and waits on a Backup Drive. */
    backedUp: flag(false, INTERNAL),
  },
  /** It sits in a runner's deck, or on a floor of the architecture that owns it. */
  blackIce: {
    ...GOODS,
    programClass: choice(["antiPersonnel", "antiProgram"], "antiPersonnel", "red.net.class"),
    size: count(2),
    rez: rez(15),
    per: count(),
    spd: count(),
    ...SOFTWARE,
    /** The id of the floor where an architecture keeps it. */
    floor: plainText("", INTERNAL),
    /** Where it has got to on this run, or "" if it has not stirred. */
    at: plainText("", INTERNAL),
    /** The runner whom it follows. With an `item`, it is after that ICE or Demon of theirs. */
    prey: group({ fighter: plainText(), item: plainText() }, INTERNAL),
    marked: list(plainText(), INTERNAL),
  },
  demon: {
    ...GOODS,
    rez: rez(15),
    interface: count(3, { max: 10 }),
    netActions: count(2, { max: 10 }),
    combatNumber: count(14),
    spent: group({ stamp: plainText(), actions: count() }, INTERNAL),
  },
  /** What the generator rolls a floor on. A row with no DV of its own takes the table's. */
  floorTable: {
    ...ITEM_BASICS,
    dice: formula("3d6"),
    dv: count(),
    rows: list(
      group({
        roll: count(0, { label: "red.net.field.roll" }),
        holds: choice(FLOOR_KINDS, "password", "red.net.floor", { label: "red.net.field.holds" }),
        dv: optionalInteger({ min: 0 }),
        ice: list(plainText("", { keyOf: "blackIce" })),
      }),
    ),
  },
};

export const VIRUS_CHANGES = list(choice(VIRUS_KINDS, "cosmetic", "red.net.virus"));

const FLOOR = {
  id: plainText(),
  /** The floor above. The entrance has none. */
  parent: plainText(),
  kind: choice(FLOOR_KINDS, "password", "red.net.floor"),
  label: plainText(),
  dv: count(),
  /** What a File says, once it is identified. */
  contents: plainText(),
  /** For the GM alone. */
  notes: plainText(),
  /** The runners who know a Password. */
  knownTo: list(plainText()),
  /** The devices, doors and lights that a Control Node works, by UUID. */
  links: list(group({ id: plainText(), name: plainText() })),
};

export const BLANK_FLOOR = group(FLOOR).initial;

export type Floor = DataOf<typeof FLOOR>;

export const NET_ACTORS = {
  /** Its tokens are its access points, and its items are its ICE and Demons. Its own editor writes the floors. */
  architecture: {
    ...ACTOR_BASICS,
    hp: group({ value: count(10), max: count(10) }, INTERNAL),
    difficulty: choice(NET_DIFFICULTIES, "standard", "red.net.difficulty", INTERNAL),
    /** The size that the generator is asked for. What is left empty is rolled. */
    wanted: group(
      { floors: optionalInteger({ min: 1, max: 40 }), branches: optionalInteger({ min: 0, max: 10 }) },
      INTERNAL,
    ),
    floors: list(group(FLOOR), INTERNAL),
    /** The highest id that a floor of it has had. */
    floorsMade: count(0, INTERNAL),
    /** Its own runners, who know its Passwords and whom its ICE and Demons ignore. */
    staff: list(plainText(), INTERNAL),
    /** The GM plays the Turns of its ICE, Demons and turrets. */
    manual: flag(false, INTERNAL),
    /** Everyone who is jacked in. */
    present: list(plainText(), INTERNAL),
    /** The Passwords that stand open. */
    opened: list(plainText(), INTERNAL),
    /** The nodes that runners have taken, with the Control totals that took them. The rest are a Demon's, if it has one. */
    held: list(group({ floor: plainText(), holder: plainText(), total: count() }), INTERNAL),
    /** What has been done with a node in which Turn, since some things can be done once a Turn. */
    worked: list(plainText(), INTERNAL),
    /** What each runner has left behind, and the Cloak total over it. */
    traces: list(
      group({
        runner: plainText(),
        name: plainText(),
        cloak: optionalInteger(),
        deeds: list(group({ deed: choice(DEEDS, "backdoor", "red.action"), floor: plainText() })),
      }),
      INTERNAL,
    ),
    viruses: list(
      group({
        runner: plainText(),
        dv: count(),
        changes: VIRUS_CHANGES,
        note: plainText(),
        /** The ids of the ICE that it has disabled. */
        disables: list(plainText()),
      }),
      INTERNAL,
    ),
  },
  /** A turret, drone, camera or trap that a Control Node can work. Its weapons are its items. */
  device: {
    ...ACTOR_BASICS,
    hp: group({ value: count(25), max: count(25) }),
    device: choice(["turret", "drone", "camera", "trap"], "turret", "red.net.device"),
    move: count(),
    /** What a fixed weapon fights with when nobody holds its node. */
    combatNumber: count(14),
    bypassDv: count(17),
    bypassed: flag(),
    hazard: plainText("", { keyOf: "hazard" }),
  },
  /** A line in the tracker for an ICE or a Demon, which is an `item` of its `holder`, or for a turret that fights alone. */
  netCombatant: {
    ...ACTOR_BASICS,
    hp: group({ value: count(1), max: count(1) }, INTERNAL),
    architecture: plainText("", INTERNAL),
    holder: plainText("", INTERNAL),
    item: plainText("", INTERNAL),
  },
};
